import { andThen, isReady, ready, type Task } from "@sandshell/bashkit-base";
import type { Address, Pattern, RangeEnd } from "./tree.ts";

const YES = ready(true);
const NO = ready(false);
const verdict = (selected: boolean): Task<boolean> => (selected ? YES : NO);

/** What an address can ask about the current line. */
export interface Position {
  readonly lineNumber: number;
  isLast(): Task<boolean>;
  matches(pattern: Pattern): Task<boolean>;
}

/** A command's address, or its range with the state that a range has. */
export class Selector {
  private state: "waiting" | "open" | "closed" = "waiting";
  /** Where the open range ends, if that is a number. */
  private lastLine = 0;

  constructor(
    private readonly start: Address,
    private readonly end: RangeEnd | undefined,
  ) {
    this.reset();
  }

  /** Whether a range goes on past the current line. */
  get isOpen(): boolean {
    return this.state === "open";
  }

  /** `0,/re/` is open before the first line, so that it can end there. */
  reset(): void {
    this.state = this.start.kind === "line" && this.start.line === 0 ? "open" : "waiting";
  }

  selects(position: Position): Task<boolean> {
    const { start, end } = this;
    if (!end) return isAt(start, position);
    if (this.state === "open") return this.goOn(end, position);
    if (start.kind === "line") {
      // The first line may have been passed over, by `n` or a branch.
      const { lineNumber } = position;
      if (this.state === "closed" || lineNumber < start.line) return NO;
      return end.kind === "line" && lineNumber > Math.max(start.line, end.line) ? NO : this.open(end, position);
    }
    const starts = isAt(start, position);
    return isReady(starts) && !starts.value ? NO : andThen(starts, (yes) => (yes ? this.open(end, position) : NO));
  }

  private open(end: RangeEnd, position: Position): Task<boolean> {
    const { lineNumber } = position;
    this.state = "open";
    if (end.kind === "line") this.lastLine = Math.max(end.line, lineNumber);
    if (end.kind === "following") this.lastLine = lineNumber + end.count;
    if (end.kind === "multiple") this.lastLine = lineNumber + (end.count && end.count - (lineNumber % end.count));
    return end.kind === "match" ? YES : this.goOn(end, position);
  }

  private goOn(end: RangeEnd, position: Position): Task<boolean> {
    if (end.kind === "line" || end.kind === "following" || end.kind === "multiple") {
      this.closeIf(position.lineNumber >= this.lastLine);
      return verdict(end.kind !== "line" || position.lineNumber <= this.lastLine);
    }
    const ends = isAt(end, position);
    return isReady(ends) ? this.closeIf(ends.value) : andThen(ends, (yes) => this.closeIf(yes));
  }

  private closeIf(ends: boolean): Task<boolean> {
    if (ends) this.state = "closed";
    return YES;
  }
}

function isAt(address: Address, position: Position): Task<boolean> {
  switch (address.kind) {
    case "line":
      return verdict(position.lineNumber === address.line);
    case "every":
      return verdict(
        position.lineNumber >= address.first && (position.lineNumber - address.first) % address.step === 0,
      );
    case "last":
      return position.isLast();
    case "match":
      return position.matches(address.pattern);
  }
}
