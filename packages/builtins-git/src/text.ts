import { displayWidth, escapeByte, trimEnd } from "@sandshell/bashkit-base";

/** "1 file", "2 files". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The lines of a text, without their newlines. */
export const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

export const asLines = (lines: readonly string[], before = ""): string =>
  lines.map((line) => `${before}${line}\n`).join("");

export const withNewline = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

export const isBinary = (contents: string): boolean => contents.slice(0, 8000).includes("\0");

/** In double quotes, with C's escapes, if it needs them. */
export function quotePath(path: string, escapesUtf8 = true): string {
  const special = escapesUtf8 ? /[\0-\x1f"\\\x7f-\xff]/g : /[\0-\x1f"\\\x7f]/g;
  const escaped = path.replace(special, (byte) => ('"\\'.includes(byte) ? `\\${byte}` : escapeByte(byte)));
  return escaped === path ? path : `"${escaped}"`;
}

/** As git stores a message: no trailing blanks, no doubled or outer blank lines, and a newline at the end. */
export function tidyMessage(text: string, dropsComments = false): string {
  const lines = text.split("\n").filter((line) => !(dropsComments && line.startsWith("#")));
  const squeezed = lines.map(trimEnd).filter((line, at, all) => line !== "" || all[at - 1]);
  return asLines(squeezed.at(-1) === "" ? squeezed.slice(0, -1) : squeezed);
}

/** The first paragraph on one line, and what follows it. */
export function splitMessage(message: string): { subject: string; body: string } {
  const lines = message.split("\n");
  const find = (from: number, isBlank: boolean): number => {
    let at = from;
    while (at < lines.length && (trimEnd(lines[at]!) === "") !== isBlank) at++;
    return at;
  };
  const start = find(0, false);
  const end = find(start, true);
  return { subject: lines.slice(start, end).map(trimEnd).join(" "), body: lines.slice(find(end, false)).join("\n") };
}

export const subjectOf = ({ message }: { readonly message: string }): string => splitMessage(message).subject;

/** To a width on the screen. */
export const padded = (text: string, width: number): string =>
  text + " ".repeat(Math.max(0, width - displayWidth(text)));

export const widest = (texts: readonly string[]): number =>
  texts.reduce((most, text) => Math.max(most, displayWidth(text)), 0);
