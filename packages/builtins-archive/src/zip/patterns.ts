import { compileGlob, type Glob, type GlobOptions, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";

/** Patterns for the names of entries, in which a wildcard matches a slash too. They remember what they have matched. */
export class Patterns {
  private readonly globs: readonly Glob[];
  private readonly used = new Set<number>();

  constructor(
    private readonly texts: readonly string[],
    private readonly meter: Meter,
    options?: GlobOptions,
  ) {
    this.globs = texts.map((text) => compileGlob(text, options));
  }

  get isEmpty(): boolean {
    return this.texts.length === 0;
  }

  get unused(): string[] {
    return this.texts.filter((_, index) => !this.used.has(index));
  }

  *match(name: string): Task<boolean> {
    let isMatch = false;
    for (const [index, glob] of this.globs.entries()) {
      if (this.meter.step()) yield PAUSE;
      if (name !== this.texts[index] && !(yield* glob.matches(name, this.meter))) continue;
      this.used.add(index);
      isMatch = true;
    }
    return isMatch;
  }
}

/** What zip's and unzip's lists of names to take and to leave come to. */
export function* isChosen(name: string, included: Patterns, excluded: Patterns): Task<boolean> {
  return (included.isEmpty || (yield* included.match(name))) && !(yield* excluded.match(name));
}

/** `-x a b` takes every word up to the next option. This spells it `-x a -x b`. */
export function spreadLists(args: readonly string[], listOption: RegExp): string[] {
  const words: string[] = [];
  let option: string | undefined;
  for (const word of args) {
    if (/^-./s.test(word)) option = listOption.test(word) ? (word[1] === "-" ? word : `-${word.at(-1)}`) : undefined;
    else if (option && !listOption.test(words.at(-1)!)) words.push(option);
    words.push(word);
  }
  return words;
}
