import { createInterpreter } from "../interpreter/interpreter.ts";
import type { Interpreter } from "../state/interpreter.ts";
import * as control from "./control.ts";
import { DECLARATION_BUILTINS } from "./declare/index.ts";
import * as run from "./run.ts";
import { set } from "./set.ts";
import { trap } from "./trap.ts";
import { unset } from "./unset.ts";
import { UTILITY_BUILTINS } from "./utilities.ts";

/** The language with all of its builtins. */
export const INTERPRETER: Interpreter = createInterpreter([
  ...Object.values(control),
  ...Object.values(run),
  ...DECLARATION_BUILTINS,
  ...UTILITY_BUILTINS,
  set,
  trap,
  unset,
]);
