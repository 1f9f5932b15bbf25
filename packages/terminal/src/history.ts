const MAX_ENTRIES = 1000;

/** The lines entered so far, and a place among them. */
export class History {
  readonly entries: string[];
  private place: number;
  /** What was being typed before the user went back. */
  private draft = "";

  constructor(entries: readonly string[]) {
    this.entries = entries.slice(-MAX_ENTRIES);
    this.place = this.entries.length;
  }

  /** Ends a visit. Blank lines and repeats are not kept. */
  add(line: string): void {
    if (line.trim() !== "" && line !== this.entries.at(-1)) this.entries.push(line);
    if (this.entries.length > MAX_ENTRIES) this.entries.shift();
    this.place = this.entries.length;
  }

  /** The line to show in place of `current`. */
  move(direction: -1 | 1, current: string): string {
    const place = this.place + direction;
    if (place < 0 || place > this.entries.length) return current;
    if (this.place === this.entries.length) this.draft = current;
    this.place = place;
    return this.entries[place] ?? this.draft;
  }
}
