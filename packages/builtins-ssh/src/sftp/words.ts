import { escapeGlob } from "@sandshell/bashkit-base";
import { FileTrouble } from "../files/copy.ts";

const PIECE = /([ \t\r]+)|"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(\\.|[^ \t\r"'\\#]+)|(#.*)|./gs;
const MAX_LINE = 8192;

/** The words of one line, each as a glob: what was quoted is escaped. */
export function wordsOf(line: string): string[] {
  if (line.length > MAX_LINE) throw new FileTrouble("string too long");
  const words: (string | undefined)[] = [undefined];
  for (const [, space, double, single, plain, comment] of line.matchAll(PIECE)) {
    if (space || comment) {
      words.push(undefined);
      continue;
    }
    const quoted = double ?? single;
    if (quoted === undefined && !plain) throw new FileTrouble("Unterminated quoted argument");
    words.push((words.pop() ?? "") + (plain ?? escapeGlob(quoted!.replace(/\\(["'])/g, "$1"))));
  }
  return words.filter((word) => word !== undefined);
}
