import {
  detach,
  ENTRY_BYTES,
  Failure,
  type Meter,
  PAUSE,
  parseSize,
  quoteNameIfNeeded,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, type Output, UsageError } from "@sandshell/bashkit-core";
import { openOrFail, terminatorOf, ZERO_TERMINATED } from "../lines.ts";
import { overwrite } from "../overwrite.ts";
import { type Dice, diceFor } from "./dice.ts";

export const shuf = builtin({
  name: "shuf",
  summary: "print lines in a random order",
  usage: "[OPTION]... [FILE]",
  options: {
    echo: { short: "e", help: "the operands are the lines" },
    inputRange: { short: "i", value: "LOW-HIGH", help: "these numbers are the lines" },
    headCount: { short: "n", value: "N", repeats: true, help: "print at most N lines" },
    output: { short: "o", value: "FILE", help: "write to FILE, which may be the input" },
    randomSource: { value: "FILE", help: "take the randomness from FILE" },
    repeat: { short: "r", help: "a line may come again; without -n, for ever" },
    zeroTerminated: ZERO_TERMINATED,
  },
  *run(ctx, { options, operands }) {
    const { echo, inputRange, output: path, repeat } = options;
    const range = inputRange === undefined ? undefined : parseRange(inputRange);
    const most = (options.headCount ?? []).map(parseLimit).reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
    if (echo && range) throw new UsageError("cannot combine -e and -i options");
    const extra = echo ? undefined : operands[range ? 0 : 1];
    if (extra !== undefined) throw new UsageError(`extra operand ${quoteValue(extra)}`);
    const terminator = terminatorOf(options);
    const dice = yield* diceFor(ctx, options.randomSource);
    const kept = repeat ? Number.POSITIVE_INFINITY : most;
    const lines =
      range ?? (echo || most === 0 ? operands : yield* readLines(ctx, operands[0] ?? "-", terminator, kept, dice));
    if (repeat && most > 0 && lines.length === 0) throw new Failure("no lines to repeat");
    const print = (output: Output): Task<void> => draw({ lines, most, repeat, terminator }, dice, output, ctx.meter);
    yield* path === undefined ? print(ctx.stdout) : overwrite(ctx, path, print, () => quoteNameIfNeeded(path));
  },
});

/** An array is one. */
interface Lines {
  readonly length: number;
  at(index: number): string | undefined;
}

interface Lottery {
  readonly lines: Lines;
  readonly most: number;
  readonly repeat: true | undefined;
  readonly terminator: string;
}

/** GNU samples a larger file as it is read, which spends the randomness differently. */
const LARGEST_READ_WHOLE = 8 << 20;

function parseLimit(text: string): number {
  const count = parseSize(text, "");
  if (count === undefined) throw new Failure(`invalid line count: ${quoteValue(text)}`);
  return count;
}

function parseRange(text: string): Lines {
  const [, from, to] = /^(\d{1,20})-(\d{1,20})$/.exec(text) ?? [];
  const low = BigInt(from ?? 0);
  const length = to ? Number(BigInt(to) - low + 1n) : -1;
  if (length < 0) throw new Failure(`invalid input range: ${quoteValue(text)}`);
  return { length, at: (index) => `${low + BigInt(index)}` };
}

function* readLines(ctx: Context, name: string, terminator: string, most: number, dice: Dice): Task<string[]> {
  const input = yield* openOrFail(ctx, name);
  const { kind, size } = yield* input.stat();
  const samples = Number.isFinite(most) && (kind !== "file" || size > LARGEST_READ_WHOLE);
  const reading = samples ? sample(input, terminator, most, dice, ctx.meter) : input.readLines(terminator);
  return yield* ctx.require(reading, () => "read error");
}

/** Keeps `count` lines, each as likely as any other, without holding the rest. */
function* sample(input: Input, terminator: string, count: number, dice: Dice, meter: Meter): Task<string[]> {
  const lines: string[] = [];
  for (let seen = 0; ; seen++) {
    const place = seen < count ? seen : yield* dice.roll(seen + 1);
    const line = yield* input.readLine(terminator);
    if (line === undefined) return lines;
    if (place >= count) continue;
    meter.hold(line.length + ENTRY_BYTES);
    if (seen >= count) meter.release(lines[place]!.length + ENTRY_BYTES);
    lines[place] = detach(line);
  }
}

/** Which line has moved to each place of a shuffle. */
interface Moves {
  get(place: number): number | undefined;
  set(place: number, line: number): unknown;
}

/** A few draws from a vast range note only the places that they disturb. */
function movesFor(draws: number, places: number, meter: Meter): Moves {
  meter.hold(Math.min(draws * ENTRY_BYTES, places * 8));
  if (draws * ENTRY_BYTES < places * 8) return new Map<number, number>();
  const lines = new Float64Array(places).fill(-1);
  return {
    get: (place) => (lines[place]! < 0 ? undefined : lines[place]),
    set: (place, line) => (lines[place] = line),
  };
}

/** A Fisher-Yates shuffle. */
function* draw({ lines, most, repeat, terminator }: Lottery, dice: Dice, output: Output, meter: Meter): Task<void> {
  const count = repeat ? most : Math.min(most, lines.length);
  const moved = movesFor(repeat ? 0 : count, lines.length, meter);
  for (let drawn = 0; drawn < count; drawn++) {
    const place = repeat ? yield* dice.roll(lines.length) : drawn + (yield* dice.roll(lines.length - drawn));
    yield* output.write(lines.at(moved.get(place) ?? place) + terminator);
    if (!repeat) moved.set(place, moved.get(drawn) ?? drawn);
    if (meter.step(3)) yield PAUSE;
  }
}
