import { Failure, quoteValue } from "@sandshell/bashkit-base";
import {
  type Arguments,
  type Choice,
  type GivenOption,
  longNamesOf,
  type Option,
  type OptionTable,
} from "./options.ts";
import { OptionError, UsageError } from "./usage-error.ts";

export interface OptionSyntax<Table> {
  /** Options end at the first operand, as for a command that runs another. */
  readonly optionsFirst?: boolean;
  /** The option that a bare number such as `-5` sets. */
  readonly numeric?: keyof Table;
  /** Words that look like options and are operands, such as seq's `-1` and chmod's `-w`. */
  readonly isOperand?: (word: string) => boolean;
  /** `+x` is an option too, and shows in `given` as negated. */
  readonly plus?: boolean;
  /** A long option cannot be shortened: for a tool with many that we lack, one of which a prefix might be. */
  readonly wholeNames?: boolean;
}

interface Entry {
  readonly name: string;
  readonly option: Option;
}

interface Progress {
  readonly words: readonly string[];
  /** The next word to read. */
  at: number;
  readonly options: Record<string, unknown>;
  readonly operands: string[];
  readonly given: GivenOption<string>[];
}

/** GNU's getopt_long, driven by a table. */
export class OptionParser<Table extends OptionTable> {
  private readonly shorts = new Map<string, Entry>();
  private readonly longs = new Map<string, Entry>();

  constructor(
    private readonly table: Table,
    private readonly syntax: OptionSyntax<Table>,
  ) {
    for (const [name, option] of Object.entries(table)) {
      const entry = { name, option };
      for (const letter of option.short ?? "") this.shorts.set(letter, entry);
      for (const long of longNamesOf(name, option)) this.longs.set(long, entry);
    }
  }

  parse(words: readonly string[]): Arguments<Table> {
    const progress: Progress = { words, at: 0, options: {}, operands: [], given: [] };
    const { operands } = progress;
    let optionsEnded = false;
    while (progress.at < words.length) {
      const word = words[progress.at++]!;
      if (optionsEnded || !this.looksLikeOption(word)) {
        operands.push(word);
        optionsEnded ||= this.syntax.optionsFirst === true;
      } else if (word === "--") optionsEnded = true;
      else if (word.startsWith("--")) this.readLong(word, progress);
      else this.readBundle(word, progress);
      // GNU tools answer these at once, whatever follows.
      if (progress.options.help === true || progress.options.version === true) break;
    }
    return progress as unknown as Arguments<Table>;
  }

  private looksLikeOption(word: string): boolean {
    const hasSign = word[0] === "-" || (word[0] === "+" && this.syntax.plus === true);
    return hasSign && word.length > 1 && !this.syntax.isOperand?.(word);
  }

  private readBundle(word: string, progress: Progress): void {
    const negated = word[0] === "+";
    for (let at = 1; at < word.length;) {
      const digits = this.syntax.numeric && /^[0-9]+/.exec(word.slice(at))?.[0];
      if (digits) {
        const name = this.syntax.numeric as string;
        record({ name, option: this.table[name]! }, `-${digits}`, digits, progress);
        at += digits.length;
        continue;
      }
      const letter = word[at++]!;
      const spelling = word[0] + letter;
      const entry = this.shorts.get(letter);
      if (!entry) throw new OptionError(`invalid option -- '${letter}'`, "unknown", spelling);
      const { value, optional } = entry.option;
      if (value === undefined || optional === "long") {
        record(entry, spelling, undefined, progress, negated);
        continue;
      }
      const text = word.slice(at) || (optional ? undefined : progress.words[progress.at++]);
      if (text === undefined && !optional) {
        throw new OptionError(`option requires an argument -- '${letter}'`, "missing value", spelling);
      }
      record(entry, spelling, text, progress, negated);
      return;
    }
  }

  private readLong(word: string, progress: Progress): void {
    const equals = word.indexOf("=");
    const long = this.complete(word.slice(2, equals < 0 ? undefined : equals), word);
    const entry = this.longs.get(long)!;
    const spelling = `--${long}`;
    const { value, optional } = entry.option;
    let text = equals < 0 ? undefined : word.slice(equals + 1);
    if (value === undefined && text !== undefined)
      throw new UsageError(`option '${spelling}' doesn't allow an argument`);
    if (value !== undefined && !optional) {
      text ??= progress.words[progress.at++];
      if (text === undefined) throw new OptionError(`option '${spelling}' requires an argument`, "missing value", word);
    }
    record(entry, spelling, text, progress);
  }

  private complete(prefix: string, word: string): string {
    if (this.longs.has(prefix)) return prefix;
    const matches = this.syntax.wholeNames ? [] : [...this.longs.keys()].filter((long) => long.startsWith(prefix));
    const [first] = matches;
    if (first === undefined) throw new OptionError(`unrecognized option '${word}'`, "unknown", word);
    if (matches.every((long) => this.longs.get(long) === this.longs.get(first))) return first;
    throw new UsageError(
      `option '${word}' is ambiguous; possibilities: ${matches.map((long) => `'--${long}'`).join(" ")}`,
    );
  }
}

function record(
  { name, option }: Entry,
  spelling: string,
  text: string | undefined,
  progress: Progress,
  negated = false,
): void {
  if (option.unsupported) throw new Failure(`option '${spelling}' is not supported in this sandbox`);
  const { options, given, operands } = progress;
  const value =
    text !== undefined && option.choices ? choose(text, option.choices, `--${longNamesOf(name, option)[0]}`) : text;
  given.push({ name, value, position: operands.length, negated });
  if (negated) return;
  if (!option.repeats) options[name] = value ?? true;
  else if (option.value === undefined) options[name] = ((options[name] as number | undefined) ?? 0) + 1;
  else if (options[name]) (options[name] as unknown[]).push(value ?? true);
  else options[name] = [value ?? true];
}

/** GNU's argmatch: the one choice that `text` is, or begins. */
export function choose<Meaning extends string>(
  text: string,
  choices: readonly Choice<Meaning>[],
  subject: string,
): Meaning {
  const groups = choices.map((choice) => (typeof choice === "string" ? ([choice] as const) : choice));
  const exact = groups.find((spellings) => spellings.some((spelling) => spelling === text));
  const matches = exact ? [exact] : groups.filter((spellings) => spellings.some((it) => it.startsWith(text)));
  if (matches.length === 1) return matches[0]![0];
  const problem = `${matches.length > 0 ? "ambiguous" : "invalid"} argument ${quoteValue(text)} for ${quoteValue(subject)}`;
  const lines = groups.map((spellings) => `\n  - ${spellings.map(quoteValue).join(", ")}`);
  throw new UsageError(`${problem}\nValid arguments are:${lines.join("")}`, 1);
}
