/** `$1` and those after it. `shift` copies nothing, so a loop over many costs no more than their number. */
export class Positional {
  constructor(
    private readonly words: readonly string[],
    private readonly skipped = 0,
  ) {}

  get count(): number {
    return this.words.length - this.skipped;
  }

  /** From 1. */
  at(position: number): string | undefined {
    return this.words[this.skipped + position - 1];
  }

  all(): readonly string[] {
    return this.skipped === 0 ? this.words : this.words.slice(this.skipped);
  }

  shifted(count: number): Positional {
    return new Positional(this.words, this.skipped + count);
  }
}
