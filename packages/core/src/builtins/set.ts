import { Failure, quoteForListing, type Task } from "@sandshell/bashkit-base";
import { UsageError } from "../kit/usage-error.ts";
import { describeArray, sortedVariables } from "../state/describe.ts";
import { isOption, OPTION_LETTERS, type Options } from "../state/options.ts";
import { valueIn } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { printFunction } from "../syntax/index.ts";
import { shellBuiltin } from "./define.ts";

export const set = shellBuiltin({
  name: "set",
  usage: "[-abefhkmnptuvxBCEHPT] [-o option-name] [--] [-] [arg ...]",
  summary: "Change shell options and positional parameters, or list the variables.",
  special: true,
  *run(shell, { operands }): Task<number> {
    if (operands.length === 0) {
      yield* listVariables(shell);
      return 0;
    }
    const { changes, listings, rest } = readFlags(operands);
    for (const [name, on] of changes) setOption(shell, name, on);
    for (const sign of listings) yield* shell.print(listOptions(shell, sign === "+"));
    if (rest) shell.setPositional(rest);
    return 0;
  },
});

interface Flags {
  readonly changes: readonly (readonly [name: keyof Options, on: boolean])[];
  /** The sign of each `-o` or `+o` with no name. */
  readonly listings: readonly string[];
  /** Undefined if the positional parameters are to stay. */
  readonly rest: readonly string[] | undefined;
}

/** The grammar that `set` and `bash` share, where `-eo pipefail` takes the next word. `other` may claim more letters. */
export function readFlags(
  words: readonly string[],
  other?: (letter: string, on: boolean, take: () => string | undefined) => boolean,
): Flags {
  const changes: [keyof Options, boolean][] = [];
  const listings: string[] = [];
  let at = 0;
  const take = (): string | undefined => (/^[^-+]/.test(words[at] ?? "") ? words[at++] : undefined);
  while (/^[-+]/.test(words[at] ?? "")) {
    const word = words[at++]!;
    if (word === "--") return { changes, listings, rest: words.slice(at) };
    if (word === "-") {
      if (!other) changes.push(["xtrace", false], ["verbose", false]);
      break;
    }
    const sign = word[0]!;
    for (const letter of word.slice(1)) {
      const name = letter === "o" ? take() : OPTION_LETTERS.get(letter);
      if (name !== undefined && !isOption(name)) throw new Failure(`${name}: invalid option name`, 2);
      if (name !== undefined) changes.push([name, sign === "-"]);
      else if (letter === "o") listings.push(sign);
      else if (!other?.(letter, sign === "-", take)) throw new UsageError(`${sign}${letter}: invalid option`);
    }
  }
  return { changes, listings, rest: at < words.length ? words.slice(at) : undefined };
}

export function setOption(shell: Shell, name: keyof Options, on: boolean): void {
  const rivals = on && (name === "vi" || name === "emacs") ? { vi: false, emacs: false } : undefined;
  shell.options = { ...shell.options, ...rivals, [name]: on };
  if (name === "posix" && on) shell.shopt = { ...shell.shopt, inherit_errexit: true };
}

export function listOptions(shell: Shell, reusable: boolean): string {
  const line = ([name, on]: [string, boolean]): string =>
    reusable ? `set ${on ? "-" : "+"}o ${name}\n` : `${name.padEnd(15)}\t${on ? "on" : "off"}\n`;
  return Object.entries(shell.options).map(line).join("");
}

export function* listVariables(shell: Shell): Task<void> {
  for (const [name, cell] of sortedVariables(shell)) {
    const value = valueIn(shell, cell);
    if (value !== undefined)
      yield* shell.print(
        `${name}=${typeof value === "string" ? value && quoteForListing(value) : describeArray(value)}\n`,
      );
  }
  if (shell.options.posix) return;
  for (const [name, { definition }] of shell.functions.sorted())
    yield* shell.print(`${printFunction(name, definition.body, shell.process)}\n`);
}
