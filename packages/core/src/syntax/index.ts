export type { ParserSettings } from "./input.ts";
export { isName, parseReference, RESERVED_WORDS } from "./names.ts";
export { ParseError } from "./parse-error.ts";
export { Parser, parseArrayLiteral, parseAssignment, parseExpandable, parseWord } from "./parser.ts";
export { printCommand, printFunction } from "./printer.ts";
export { fixedSettings } from "./settings.ts";
