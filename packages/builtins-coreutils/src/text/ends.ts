// What head and tail share: finding the place that is some lines or bytes from either end of an input.
import { ENTRY_BYTES, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { type Arguments, CHUNK_SIZE, type Input, lastGiven, type Output } from "@sandshell/bashkit-core";
import { parseCount, WITH_UNITS } from "./counts.ts";
import { displayName, terminatorOf, ZERO_TERMINATED } from "./lines.ts";

export const END_OPTIONS = {
  quiet: { short: "q", long: ["quiet", "silent"], help: "never print the files' names" },
  verbose: { short: "v", help: "always print the files' names" },
  zeroTerminated: ZERO_TERMINATED,
} as const;

type EndArguments = Arguments<
  typeof END_OPTIONS & Record<"bytes" | "lines", { value: string }> & Record<string, unknown>
>;

/** So many lines, or so many bytes if there is no terminator. */
export interface Amount {
  readonly count: number;
  readonly terminator: string | undefined;
  readonly sign: string | undefined;
}

export function amountOf(args: EndArguments): Amount {
  const unit = lastGiven(args, "bytes", "lines") ?? "lines";
  const text = args.options[unit] ?? "10";
  return {
    count: parseCount(text[0] === "-" ? text.slice(1) : text, `invalid number of ${unit}`, WITH_UNITS),
    terminator: unit === "lines" ? terminatorOf(args.options) : undefined,
    sign: text[0],
  };
}

/** The `==> name <==` lines. */
export class Headers {
  private readonly wanted: boolean;
  private last: Input | undefined = undefined;

  constructor(args: EndArguments) {
    const choice = lastGiven(args, "quiet", "verbose");
    this.wanted = choice ? choice === "verbose" : args.operands.length > 1;
  }

  /** What to print before text from this input. */
  before(input: Input): string {
    if (!this.wanted || input === this.last) return "";
    const gap = this.last ? "\n" : "";
    this.last = input;
    return `${gap}==> ${displayName(input.name)} <==\n`;
  }
}

/** Reads the first part of an input, and prints it if there is an output. Returns its size. */
export function* passFirst(
  input: Input,
  { count, terminator }: Pick<Amount, "count" | "terminator">,
  output?: Pick<Output, "write">,
): Task<number> {
  let size = 0;
  for (let left = count; left > 0;) {
    let chunk = yield* input.read(terminator ? CHUNK_SIZE : Math.min(left, CHUNK_SIZE));
    if (chunk === "") break;
    if (terminator) {
      let end = chunk.indexOf(terminator);
      while (end >= 0 && --left > 0) end = chunk.indexOf(terminator, end + 1);
      if (end >= 0) input.unread(chunk.slice(end + 1));
      if (end >= 0) chunk = chunk.slice(0, end + 1);
    } else left -= chunk.length;
    size += chunk.length;
    if (output) yield* output.write(chunk);
  }
  return size;
}

/** Walks back from the end of an input, chunk by chunk, to where its last part starts. */
export class BackwardSearch {
  private left: number;
  private atEnd = true;

  constructor(private readonly amount: Amount) {
    this.left = amount.count;
  }

  /** The offset of that place in the chunk, or -1 if it lies further back. */
  startIn(chunk: string): number {
    const { terminator } = this.amount;
    if (!terminator) {
      this.left -= chunk.length;
      return this.left > 0 ? -1 : -this.left;
    }
    if (this.left === 0) return chunk.length;
    // The very last byte ends the last line, whatever it is.
    let at = this.atEnd ? chunk.length - 1 : chunk.length;
    this.atEnd = false;
    while (at > 0) {
      at = chunk.lastIndexOf(terminator, at - 1);
      if (at >= 0 && --this.left === 0) return at + 1;
    }
    return -1;
  }
}

/** Reads all of an input and returns its last part. What comes before that goes to the output, if there is one. */
export function* keepLast(input: Input, amount: Amount, meter: Meter, output?: Output): Task<string[]> {
  const chunks: string[] = [];
  let held = 0;
  let kept = 0;
  for (let ended = false; !ended;) {
    const chunk = yield* input.read();
    ended = chunk === "";
    meter.hold(chunk.length + ENTRY_BYTES);
    held += chunk.length + ENTRY_BYTES;
    if (!ended) chunks.push(chunk);
    // Searching only when the backlog has doubled keeps the work linear.
    if (!ended && held < 2 * kept) continue;
    for (const passed of yield* cutBeforeLast(chunks, amount, meter)) if (output) yield* output.write(passed);
    kept = chunks.reduce((sum, { length }) => sum + length + ENTRY_BYTES, 0);
    meter.release(held - kept);
    held = kept;
  }
  return chunks;
}

/** Removes from `chunks`, and returns, all that comes before the last part. */
function* cutBeforeLast(chunks: string[], amount: Amount, meter: Meter): Task<string[]> {
  const search = new BackwardSearch(amount);
  for (let index = chunks.length - 1; index >= 0; index--) {
    const chunk = chunks[index]!;
    const start = search.startIn(chunk);
    if (start >= 0) return [...chunks.splice(0, index + 1, chunk.slice(start)).slice(0, -1), chunk.slice(0, start)];
    if (meter.step(stepsFor(chunk.length))) yield PAUSE;
  }
  return [];
}
