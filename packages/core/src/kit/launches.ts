// How a command tells `analyze` what else it would run, from a command line that may be only partly known.
import { Failure } from "@sandshell/bashkit-base";
import type { Arguments } from "./options.ts";

/** Stands in a word for a stretch that only running the script would tell. No byte can be mistaken for it. */
export const UNKNOWN = "\u0100";
/** Ends a word that may become any number of words, each beginning as it does. */
export const SEVERAL = "\u0101";
export const ANY_WORDS = UNKNOWN + SEVERAL;

export const isKnown = (word: string): boolean => !word.includes(UNKNOWN);

/** Whether a word could turn out to be `text`. */
export const mayBe = (word: string, text: string): boolean =>
  isKnown(word) ? word === text : text.startsWith(word.slice(0, word.indexOf(UNKNOWN)));

/** A command that another would run. */
export interface Launch {
  readonly argv: readonly string[];
  /** The names of the variables that are set or removed for it. */
  readonly variables?: readonly string[];
}

/** Undefined if there is no telling. */
export type Launches = readonly Launch[] | undefined;

/** For a command such as `nohup`, whose operands are the command to run. */
export const runsOperands = ({ operands }: { readonly operands: readonly string[] }): Launches => [{ argv: operands }];

/** Undefined if the line is wrong, or if its unknown parts could change which words are options. */
export function parsePartlyKnown<Table>(
  words: readonly string[],
  parse: (words: readonly string[]) => Arguments<Table>,
): Arguments<Table> | undefined {
  try {
    // Where a word could be an option, the parser now meets one that does not exist.
    parse(words.map((word) => (word.startsWith(UNKNOWN) ? `--${word}` : word)));
    const args = parse(words);
    // After `-F"$empty"`, the next word is the value.
    const mayVanish = (value: string): boolean =>
      value.startsWith(UNKNOWN) &&
      value.replaceAll(UNKNOWN, "") === "" &&
      words.some((word) => /^-[^-]/.test(word) && word.endsWith(value) && !args.operands.includes(word));
    return args.given.some(({ value = "" }) => value.endsWith(SEVERAL) || mayVanish(value)) ? undefined : args;
  } catch (thrown) {
    if (thrown instanceof Failure) return undefined;
    throw thrown;
  }
}
