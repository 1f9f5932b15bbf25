// Building command lines, for find and xargs.
import { type Meter, stepsFor } from "@sandshell/bashkit-base";

/** How much findutils puts on one command line. */
export const COMMAND_LINE_BYTES = 131_072;

/** Each word counts with the NUL that ends it. */
export const sizeOfWords = (words: readonly string[]): number =>
  words.reduce((size, word) => size + word.length + 1, 0);

/** The words, with `text` in place of every `mark`. */
export function substitute(words: readonly string[], mark: string, text: string, meter: Meter): string[] {
  let size = 0;
  return words.map((word) => {
    const pieces = word.split(mark);
    const growth = (pieces.length - 1) * text.length;
    size += word.length + growth;
    meter.admit(size);
    meter.step(stepsFor(word.length + growth));
    return pieces.join(text);
  });
}
