import type { Match } from "./types.ts";

/** A match known by the start and end of each group. */
export class SpanMatch implements Match {
  readonly start: number;
  readonly end: number;

  constructor(
    private readonly subject: string,
    private readonly spans: readonly number[],
  ) {
    this.start = spans[0]!;
    this.end = spans[1]!;
  }

  group(index: number): string | undefined {
    const start = this.groupStart(index);
    return start < 0 ? undefined : this.subject.slice(start, this.spans[2 * index + 1]);
  }

  groupStart(index: number): number {
    return this.spans[2 * index] ?? -1;
  }
}
