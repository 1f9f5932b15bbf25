// Checking and merging, which hold only a line of each input.
import { PAUSE, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import type { Context, Input, Output } from "@sandshell/bashkit-core";
import { type KeyedLine, LineComparer, type Ordering } from "./ordering.ts";

export const openInput = (ctx: Context, name: string, problem = "cannot read"): Task<Input> =>
  ctx.require(ctx.openInput(name), () => `${problem}: ${quoteNameIfNeeded(name)}`);

export const reading = <T>(ctx: Context, input: Input, task: Task<T>): Task<T> =>
  ctx.require(task, () => `read failed: ${quoteNameIfNeeded(input.name)}`);

/** The status of `sort -c`. */
export function* checkOrder(ctx: Context, name: string, ordering: Ordering, quiet: boolean): Task<number> {
  const input = yield* openInput(ctx, name, "open failed");
  const comparer = new LineComparer(ordering, ctx.meter);
  let previous: KeyedLine | undefined;
  let number = 0;
  let inOrder = true;
  const checking = input.eachLine((text) => {
    const line = comparer.keyed(text);
    inOrder = !previous || comparer.compare(previous, line) < (ordering.unique ? 0 : 1);
    previous = line;
    number++;
    return inOrder;
  }, ordering.terminator);
  yield* reading(ctx, input, checking);
  if (inOrder) return 0;
  if (!quiet) yield* ctx.writeError(`sort: ${name}:${number}: disorder: ${previous!.text}${ordering.terminator}`);
  return 1;
}

interface Source {
  readonly input: Input;
  line: KeyedLine;
}

export function* merge(ctx: Context, inputs: readonly Input[], ordering: Ordering, output: Output): Task<void> {
  const { terminator, unique } = ordering;
  const comparer = new LineComparer(ordering, ctx.meter);
  const sources: Source[] = [];
  for (const input of inputs) {
    const text = yield* reading(ctx, input, input.readLine(terminator));
    if (text !== undefined) sources.push({ input, line: comparer.keyed(text) });
  }
  let previous: KeyedLine | undefined;
  while (sources.length > 0) {
    const least = sources.reduce((best, source) => (comparer.compare(source.line, best.line) < 0 ? source : best));
    const { input, line } = least;
    if (!unique || !previous || comparer.compare(previous, line) !== 0) yield* output.write(line.text + terminator);
    previous = line;
    if (ctx.meter.step(sources.length)) yield PAUSE;
    const text = yield* input.readLine(terminator);
    if (text === undefined) sources.splice(sources.indexOf(least), 1);
    else least.line = comparer.keyed(text);
  }
}
