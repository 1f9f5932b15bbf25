import { Fatal } from "../errors.ts";
import { BUILTINS } from "../functions/index.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { fromInput, Pattern } from "../runtime/values.ts";
import { decodeString } from "../syntax/escapes.ts";
import { KEYWORDS } from "../syntax/lexer.ts";

const ASSIGNMENT = /^(?:awk::)?([A-Za-z_]\w*(?:::[A-Za-z_]\w*)?)=(.*)$/s;

/** Carries out `name=value` from the command line. False if the word is not of that form. */
export function assignFromCommandLine(awk: Runtime, word: string): boolean {
  const [, name, spelling = ""] = ASSIGNMENT.exec(word) ?? [];
  if (name === undefined) return false;
  if (BUILTINS.has(name) || KEYWORDS.has(name)) throw new Fatal(`cannot use gawk builtin \`${name}' as variable name`);
  if (awk.program.functions.has(name)) throw new Fatal(`cannot use function \`${name}' as variable name`);
  const regex = /^@\/(.*)\/$/s.exec(spelling)?.[1];
  const value =
    regex === undefined ? fromInput(decodeString(spelling, (message) => awk.warnOnce(message))) : new Pattern(regex);
  awk.variable(name).write(value, awk.meter);
  return true;
}
