// Most words are text and plain variables, and expand to one short string. This makes that string with no sink.

import type { Shell } from "../state/shell.ts";
import { isName } from "../syntax/index.ts";
import type { Operator, Parameter, Word, WordPart } from "../syntax/tree.ts";
import type { WordCompiler } from "./compiler.ts";
import { compileApply } from "./parameter.ts";
import { separatorsOf } from "./separators.ts";

/** Has no effects, and gives undefined whenever the general way is needed after all. */
export type Shortcut = (shell: Shell) => string | undefined;

/** Longer text takes the general way, where it is charged. */
const LONGEST = 1024;

/** With `asField`, the string must also come through splitting and globbing as it is. */
export function compileShortcut(
  parts: readonly WordPart[],
  asField: boolean,
  words: WordCompiler,
  quoted = false,
): Shortcut | undefined {
  const pieces: Shortcut[] = [];
  for (const part of parts) {
    const piece = shortcutOf(part, asField, words, quoted);
    if (!piece) return undefined;
    pieces.push(piece);
  }
  if (pieces.length === 1) return pieces[0];
  return (shell) => {
    let text = "";
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index]!(shell);
      if (piece === undefined || text.length + piece.length > LONGEST) return undefined;
      text += piece;
    }
    return text;
  };
}

function shortcutOf(part: WordPart, asField: boolean, words: WordCompiler, quoted: boolean): Shortcut | undefined {
  if (part.kind === "double-quoted") return compileShortcut(part.parts, false, words, true);
  if (part.kind === "quoted" || part.kind === "literal") {
    const { text } = part;
    const mayExpand = part.kind === "literal" && !quoted && (asField ? /[*?[({~]/.test(text) : text.includes("~"));
    return mayExpand ? undefined : () => text;
  }
  if (part.kind !== "parameter" || part.prefix === "!" || part.subscript) return undefined;
  const plain = readerOf(part.name);
  const read = plain && (part.operator || part.prefix) ? withOperator(plain, part, words) : plain;
  if (!read || !asField) return read;
  return (shell) => {
    const text = read(shell);
    return text && separatorsOf(shell).leavesAlone(text) ? text : undefined;
  };
}

function withOperator(read: Shortcut, parameter: Parameter, words: WordCompiler): Shortcut | undefined {
  const { name, operator } = parameter;
  if (operator && !operandsOf(operator)?.every(({ parts }) => parts.every(isSimple))) return undefined;
  const apply = compileApply(parameter, words)!;
  return (shell) => {
    const value = read(shell);
    if (value === undefined) return undefined;
    // It has no effects, so if it wants to pause it can be dropped.
    const step = apply(shell, { name, all: undefined, value, key: undefined }).next();
    return step.done ? short(step.value as string) : undefined;
  };
}

function isSimple(part: WordPart): boolean {
  if (part.kind === "double-quoted") return part.parts.every(isSimple);
  if (part.kind === "parameter") return !(part.operator || part.prefix || part.subscript);
  return part.kind === "literal" || part.kind === "quoted";
}

/** Undefined for an operator that may have effects. */
function operandsOf(operator: Operator): readonly Word[] | undefined {
  if (operator.kind === "replace") return [operator.pattern, operator.by];
  return operator.kind === "strip" || operator.kind === "case" ? [operator.pattern] : undefined;
}

function readerOf(name: string): Shortcut | undefined {
  if (isName(name)) return (shell) => short(shell.variables.find(name)?.plainText);
  const position = Number(name);
  return position > 0 ? (shell) => short(shell.positional.at(position)) : undefined;
}

const short = (text: string | undefined): string | undefined =>
  text !== undefined && text.length <= LONGEST ? text : undefined;
