// Reads a script's command line as getopt_long(3) does. Unlike our commands' own parser, it goes on after a mistake.

export type Argument = "none" | "required" | "optional";

export interface Grammar {
  /** As for getopt(3): `ab:c::`, perhaps after a + or a -. */
  readonly shorts: string;
  readonly longs: ReadonlyMap<string, Argument>;
  /** Long options may start with a single dash. */
  readonly singleDash: boolean;
}

export type Item =
  /** `value` is "" for an optional one that was left out. */
  | { readonly kind: "option"; readonly spelling: string; readonly value: string | undefined }
  /** `inPlace` is for those that stay among the options. */
  | { readonly kind: "operand"; readonly word: string; readonly inPlace: boolean }
  | { readonly kind: "mistake"; readonly message: string };

const mistake = (message: string): Item => ({ kind: "mistake", message });

export class Scanner {
  private at = 0;

  constructor(
    private readonly grammar: Grammar,
    private readonly words: readonly string[],
  ) {}

  *items(): Generator<Item, void> {
    const { shorts } = this.grammar;
    let optionsEnded = false;
    while (this.at < this.words.length) {
      const word = this.words[this.at++]!;
      if (optionsEnded || word[0] !== "-" || word === "-") {
        yield { kind: "operand", word, inPlace: shorts[0] === "-" && !optionsEnded };
        optionsEnded ||= shorts[0] === "+";
      } else if (word === "--") optionsEnded = true;
      else if (word[1] === "-") yield this.long("--", word.slice(2));
      else if (this.isLongWithOneDash(word.slice(1))) yield this.long("-", word.slice(1));
      else yield* this.bundle(word);
    }
  }

  private isLongWithOneDash(text: string): boolean {
    if (!this.grammar.singleDash) return false;
    return this.argumentOf(text[0]!) === undefined || (text.length > 1 && this.completions(text).length > 0);
  }

  private completions(text: string): string[] {
    const [prefix = ""] = text.split("=", 1);
    const { longs } = this.grammar;
    return longs.has(prefix) ? [prefix] : [...longs.keys()].filter((name) => name.startsWith(prefix));
  }

  private long(dashes: string, text: string): Item {
    const names = this.completions(text);
    const [name] = names;
    if (name === undefined) return mistake(`unrecognized option '${dashes}${text}'`);
    if (names.length > 1)
      return mistake(
        `option '${dashes}${text}' is ambiguous; possibilities: ${names.map((it) => `'${dashes}${it}'`).join(" ")}`,
      );
    const argument = this.grammar.longs.get(name);
    const attached = text.includes("=") ? text.slice(text.indexOf("=") + 1) : undefined;
    if (argument === "none" && attached !== undefined)
      return mistake(`option '${dashes}${name}' doesn't allow an argument`);
    const value =
      argument === "none" ? undefined : (attached ?? (argument === "optional" ? "" : this.words[this.at++]));
    if (argument === "required" && value === undefined)
      return mistake(`option '${dashes}${name}' requires an argument`);
    return { kind: "option", spelling: `--${name}`, value };
  }

  private *bundle(word: string): Generator<Item, void> {
    for (let at = 1; at < word.length; at++) {
      const letter = word[at]!;
      const argument = this.argumentOf(letter);
      if (argument === undefined) yield mistake(`invalid option -- '${letter}'`);
      else if (argument === "none") yield { kind: "option", spelling: `-${letter}`, value: undefined };
      else {
        const value = word.slice(at + 1) || (argument === "optional" ? "" : this.words[this.at++]);
        yield value === undefined
          ? mistake(`option requires an argument -- '${letter}'`)
          : { kind: "option", spelling: `-${letter}`, value };
        return;
      }
    }
  }

  private argumentOf(letter: string): Argument | undefined {
    const { shorts } = this.grammar;
    const at = letter === ":" || letter === ";" ? -1 : shorts.indexOf(letter, /^[-+]/.test(shorts) ? 1 : 0);
    return at < 0 ? undefined : shorts[at + 1] !== ":" ? "none" : shorts[at + 2] === ":" ? "optional" : "required";
  }
}
