import type { ShellBuiltin } from "../state/interpreter.ts";
import { alias, unalias } from "./alias.ts";
import { echo } from "./echo.ts";
import { cd } from "./folders/cd.ts";
import { pwd } from "./folders/pwd.ts";
import { printf } from "./printf.ts";
import { mapfile, readarray } from "./read/mapfile.ts";
import { read } from "./read/read.ts";
import { shopt } from "./shopt.ts";
import { bracket, test } from "./test/bash.ts";
import { type } from "./type.ts";

/** The builtins that are tools, as opposed to parts of the language. */
export const UTILITY_BUILTINS: readonly ShellBuiltin[] = [
  alias,
  bracket,
  cd,
  echo,
  mapfile,
  printf,
  pwd,
  read,
  readarray,
  shopt,
  test,
  type,
  unalias,
];
