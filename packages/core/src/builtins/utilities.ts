import type { ShellBuiltin } from "../state/interpreter.ts";
import { alias, unalias } from "./alias.ts";
import { bind } from "./bind.ts";
import { caller } from "./caller.ts";
import { compgen } from "./completion/compgen.ts";
import { complete, compopt } from "./completion/complete.ts";
import { echo } from "./echo.ts";
import { enable } from "./enable.ts";
import { cd } from "./folders/cd.ts";
import { pwd } from "./folders/pwd.ts";
import { dirs, popd, pushd } from "./folders/stack.ts";
import { getopts } from "./getopts.ts";
import { hash } from "./hash.ts";
import { help } from "./help.ts";
import { fc } from "./history/fc.ts";
import { history } from "./history/history.ts";
import { bg, disown, fg, jobs, logout, suspend } from "./jobs/jobs.ts";
import { kill } from "./jobs/kill.ts";
import { wait } from "./jobs/wait.ts";
import { printf } from "./printf.ts";
import { mapfile, readarray } from "./read/mapfile.ts";
import { read } from "./read/read.ts";
import { shopt } from "./shopt.ts";
import { bracket, test } from "./test/bash.ts";
import { times } from "./times.ts";
import { type } from "./type.ts";
import { ulimit } from "./ulimit.ts";
import { umask } from "./umask.ts";

/** The builtins that are tools, as opposed to parts of the language. */
// biome-ignore format: a table
export const UTILITY_BUILTINS: readonly ShellBuiltin[] = [
  alias, bg, bind, bracket, caller, cd, compgen, complete, compopt, dirs, disown, echo, enable, fc, fg, getopts, hash,
  help, history, jobs, kill, logout, mapfile, popd, printf, pushd, pwd, read, readarray, shopt, suspend, test, times,
  type, ulimit, umask, unalias, wait,
];
