import { Failure, toLowerCase } from "@sandshell/bashkit-base";
import type { Shell } from "../shell/shell.ts";

export interface DotCommand {
  /** What follows the name, in `.help` and in the message for a wrong number of words. */
  readonly usage?: string;
  readonly help: string;
  /** The fewest and the most words after the name. */
  readonly words?: readonly [min: number, max: number];
  /** The length of its shortest abbreviation. */
  readonly shortest?: number;
  /** May give a status. A `Failure`'s message is printed as it is. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most have no return statement
  run(shell: Shell, words: readonly string[]): number | void;
}

export type DotCommands = Readonly<Record<string, DotCommand>>;

export interface Parsed {
  /** By their names, without dashes. */
  readonly options: ReadonlyMap<string, string>;
  readonly operands: readonly string[];
}

/** A name in `known` that ends in `=` takes the next word. `refuse` words the error for any other option. */
export function parseWords(
  words: readonly string[],
  known: readonly string[],
  refuse: (word: string) => string,
): Parsed {
  const options = new Map<string, string>();
  const operands: string[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at]!;
    const name = word.replace(/^--?/, "");
    if (name === word) operands.push(word);
    else if (known.includes(name)) options.set(name, "");
    else if (known.includes(`${name}=`) && at + 1 < words.length) options.set(name, words[++at]!);
    else throw new Failure(refuse(word));
  }
  return { options, operands };
}

export const unknownOption = (word: string): string => `unknown option: ${word}`;

export const integer = (word = ""): number => Number.parseInt(word, 10) | 0;

export function truth(shell: Shell, word: string): boolean {
  const lower = toLowerCase(word, true);
  if (/^\d+$/.test(word)) return Number(word) !== 0;
  if (!/^(?:on|yes|off|no)$/.test(lower)) shell.warn(`ERROR: Not a boolean value: "${word}". Assuming "no".`);
  return lower === "on" || lower === "yes";
}

/** sqlite3 takes `|COMMAND` for a file. Here it starts no other program. */
export function plainPath(path: string): string {
  if (path.startsWith("|"))
    throw new Failure("Error: pipes are not supported here: use the shell's own, with /dev/stdin or /dev/stdout");
  return path;
}
