import type { Argument, Assignment, Respelling, WordPart } from "./tree.ts";

/** Every word is made here, so that all have one shape. */
export function makeWord(
  parts: readonly WordPart[],
  text: string,
  respellings?: readonly Respelling[],
  assignment?: Assignment,
): Argument {
  return { parts, text, respellings, assignment };
}

export const literalWord = (text: string): Argument => makeWord([{ kind: "literal", text }], text);

export const EMPTY_WORD = makeWord([], "");

/** Adds text to a word, as more of its last part if that is of the same kind. */
export function addText(parts: WordPart[], kind: "literal" | "quoted", text: string): void {
  const last = parts.at(-1);
  if (last?.kind === kind) parts[parts.length - 1] = { kind, text: last.text + text };
  else parts.push({ kind, text });
}

export function addParts(parts: WordPart[], more: readonly WordPart[]): void {
  for (const part of more) {
    if (part.kind === "literal") addText(parts, "literal", part.text);
    else parts.push(part);
  }
}

/** The text of a word that has no quoting or expansion, as a reserved word or an alias must. */
export function plainText(parts: readonly WordPart[]): string | undefined {
  if (parts.length !== 1) return undefined;
  const part = parts[0]!;
  return part.kind === "literal" ? part.text : undefined;
}
