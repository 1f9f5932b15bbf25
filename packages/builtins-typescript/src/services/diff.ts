import { type Change, diffLines, finish, fromUnicode, indexLines, UNMETERED } from "@sandshell/bashkit-base";

const linesOf = (text: string) => finish(indexLines(fromUnicode(`${text}\n`.replaceAll(",\n", "\n")), UNMETERED));

/** Where two printed values differ. A comma at the end of a line does not count. */
export const diffValues = (first: string, second: string): Change[] =>
  finish(diffLines(linesOf(first), linesOf(second), UNMETERED));
