// Most words are text and plain variables, and expand to one short string. This makes that string with no sink.

import type { Shell } from "../state/shell.ts";
import { isName } from "../syntax/index.ts";
import type { WordPart } from "../syntax/tree.ts";
import { separatorsOf } from "./separators.ts";

/** Has no effects, and gives undefined whenever the general way is needed after all. */
export type Shortcut = (shell: Shell) => string | undefined;

/** Longer text takes the general way, where it is charged. */
const LONGEST = 1024;

/** With `asField`, the string must also come through splitting and globbing as it is. */
export function compileShortcut(parts: readonly WordPart[], asField: boolean, quoted = false): Shortcut | undefined {
  const pieces: Shortcut[] = [];
  for (const part of parts) {
    const piece = shortcutOf(part, asField, quoted);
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

function shortcutOf(part: WordPart, asField: boolean, quoted: boolean): Shortcut | undefined {
  if (part.kind === "double-quoted") return compileShortcut(part.parts, false, true);
  if (part.kind === "quoted" || part.kind === "literal") {
    const { text } = part;
    const mayExpand = part.kind === "literal" && !quoted && (asField ? /[*?[({~]/.test(text) : text.includes("~"));
    return mayExpand ? undefined : () => text;
  }
  if (part.kind !== "parameter" || part.operator || part.prefix || part.subscript) return undefined;
  const read = readerOf(part.name);
  if (!read || !asField) return read;
  return (shell) => {
    const text = read(shell);
    return text && separatorsOf(shell).leavesAlone(text) ? text : undefined;
  };
}

function readerOf(name: string): Shortcut | undefined {
  if (isName(name)) return (shell) => short(shell.variables.find(name)?.plainText);
  const position = Number(name);
  return position > 0 ? (shell) => short(shell.positional[position - 1]) : undefined;
}

const short = (text: string | undefined): string | undefined =>
  text !== undefined && text.length <= LONGEST ? text : undefined;
