import { type Builtin, builtin } from "../kit/builtin.ts";
import { FAILURE, SUCCESS } from "../state/jumps.ts";
import { echoProgram } from "./echo.ts";
import { pwdProgram } from "./folders/pwd.ts";
import { killProgram } from "./jobs/kill.ts";
import { printfProgram } from "./printf.ts";
import { bracketProgram, testProgram } from "./test/gnu.ts";

/** The twins of builtins in /usr/bin, which xargs, env and `find -exec` run. */
export const UTILITY_PROGRAMS: readonly Builtin[] = [
  builtin({ name: "true", summary: "do nothing, and succeed", usage: "[ARGUMENT]...", run: () => SUCCESS }),
  builtin({ name: "false", summary: "do nothing, and fail", usage: "[ARGUMENT]...", run: () => FAILURE }),
  bracketProgram,
  echoProgram,
  killProgram,
  printfProgram,
  pwdProgram,
  testProgram,
];
