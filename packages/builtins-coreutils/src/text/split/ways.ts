// The ways to cut an input into pieces.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { type Amount, passFirst } from "../ends.ts";
import type { Piece, PieceMaker } from "./pieces.ts";

export interface Job {
  readonly ctx: Context;
  readonly input: Input;
  readonly pieces: PieceMaker;
  readonly terminator: string;
}

/** The value of `-n`. */
export interface Shares {
  readonly way: "bytes" | "lines" | "turns";
  readonly count: number;
  /** Counted from 0: the one share to print, instead of writing them all. */
  readonly only: number | undefined;
  readonly elidesEmpty: boolean;
}

function* hasMore(input: Input): Task<boolean> {
  const chunk = yield* input.read();
  input.unread(chunk);
  return chunk !== "";
}

export function* splitEvery({ input, pieces }: Job, amount: Pick<Amount, "count" | "terminator">): Task<void> {
  while (yield* hasMore(input)) {
    const piece = yield* pieces.open();
    yield* passFirst(input, amount, piece);
    yield* piece.close();
  }
}

/** As many whole lines as fit in `size` bytes; a longer line is cut. */
export function* splitLinesUpTo({ input, pieces, terminator }: Job, size: number): Task<void> {
  for (let text = yield* input.readExactly(size); text;) {
    const end = text.length < size ? text.length : text.lastIndexOf(terminator) + 1 || size;
    const piece = yield* pieces.open();
    yield* piece.write(text.slice(0, end));
    yield* piece.close();
    text = text.slice(end) + (yield* input.readExactly(size - (text.length - end)));
  }
}

/** Shares of about the same size. The last takes what is left over. */
export function* splitInShares(job: Job, size: number, { way, count, only, elidesEmpty }: Shares): Task<void> {
  const { ctx, input, pieces, terminator } = job;
  const share = Math.max(1, Math.floor(size / count));
  let offset = 0;
  for (let index = 0; index <= (only ?? count - 1); index++) {
    if (offset >= size && (elidesEmpty || only !== undefined)) return;
    if (ctx.meter.step(4)) yield PAUSE;
    const end = index === count - 1 ? size : Math.min(size, (index + 1) * share);
    if (end <= offset && elidesEmpty) continue;
    const piece = only === undefined ? yield* pieces.open() : undefined;
    const target = index === only ? ctx.stdout : piece;
    if (end > offset)
      offset += yield* passFirst(
        input,
        { count: end - offset - Number(way === "lines"), terminator: undefined },
        target,
      );
    if (way === "lines" && end > offset) offset += yield* passFirst(input, { count: 1, terminator }, target);
    if (piece) yield* piece.close();
  }
}

/** Lines are dealt like cards. */
export function* dealLines({ ctx, input, pieces, terminator }: Job, { count, only, elidesEmpty }: Shares): Task<void> {
  const hands: Piece[] = [];
  for (let index = 0; ; index = (index + 1) % count) {
    const line = yield* input.readLine(terminator);
    if (line === undefined) break;
    if (only === undefined) hands[index] ??= yield* pieces.open();
    const target = index === only ? ctx.stdout : hands[index];
    if (target) yield* target.write(input.terminated ? line + terminator : line);
  }
  for (const hand of hands) yield* hand.close();
  if (only === undefined && !elidesEmpty)
    for (let index = hands.length; index < count; index++) yield* (yield* pieces.open()).close();
}
