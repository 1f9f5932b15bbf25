import { ENTRY_BYTES, Failure, type Meter, PAUSE, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input } from "@sandshell/bashkit-core";
import { openOrFail } from "./lines.ts";
import { sortTexts } from "./sort/sort-lines.ts";

export const tsort = builtin({
  name: "tsort",
  summary: "order words so that the first of each pair comes before the second",
  usage: "[OPTION] [FILE]",
  options: {},
  operands: [0, 1],
  *run(ctx, { operands: [name = "-"] }) {
    const subject = quoteNameIfNeeded(name);
    const graph = yield* ctx.require(
      readGraph(yield* openOrFail(ctx, name), ctx.meter),
      () => `${subject}: read error`,
    );
    const words = yield* sortTexts([...graph.keys()], ctx.meter);
    let left = words.map((word) => graph.get(word)!);
    for (;;) {
      yield* printFree(ctx, left);
      left = left.filter(({ printed }) => !printed);
      if (left.length === 0) return;
      yield* ctx.fail(`${subject}: input contains a loop:`);
      for (const { word } of yield* breakLoop(left, ctx.meter)) yield* ctx.warn(word);
    }
  },
});

interface Item {
  readonly word: string;
  readonly successors: Item[];
  /** How many predecessors are yet to be printed. */
  waiting: number;
  printed: boolean;
}

function* readGraph(input: Input, meter: Meter): Task<Map<string, Item>> {
  const graph = new Map<string, Item>();
  let first: Item | undefined;
  for (let block = yield* input.readBlock(); block; block = yield* input.readBlock()) {
    meter.hold(block.length);
    for (const [word] of block.matchAll(/[^ \t\n]+/g)) {
      if (meter.step(4)) yield PAUSE;
      meter.hold(graph.has(word) ? 8 : 4 * ENTRY_BYTES);
      const item = graph.getOrInsert(word, { word, successors: [], waiting: 0, printed: false });
      if (first && first !== item) {
        first.successors.push(item);
        item.waiting++;
      }
      first = first ? undefined : item;
    }
  }
  if (first) throw new Failure(`${quoteNameIfNeeded(input.name)}: input contains an odd number of tokens`);
  return graph;
}

/** Prints the items that wait for nothing, and those that this frees. */
function* printFree(ctx: Context, items: readonly Item[]): Task<void> {
  const free = items.filter(({ waiting }) => waiting === 0);
  for (const item of free) {
    item.printed = true;
    yield* ctx.write(`${item.word}\n`);
    for (const successor of item.successors.toReversed()) if (--successor.waiting === 0) free.push(successor);
    if (ctx.meter.step(2 + item.successors.length)) yield PAUSE;
  }
}

/** Walks from item to predecessor until one comes again, and removes the pair that closed the loop. */
function* breakLoop(items: readonly Item[], meter: Meter): Task<Item[]> {
  const path = [items[0]!];
  const passed = new Set<Item>();
  for (let index = 1; ; index++) {
    const item = items[index % items.length]!;
    const at = item.successors.lastIndexOf(path.at(-1)!);
    if (meter.step(1 + (item.successors.length >> 4))) yield PAUSE;
    if (at < 0) continue;
    if (passed.has(item)) {
      item.successors.splice(at, 1)[0]!.waiting--;
      return path.slice(path.lastIndexOf(item)).reverse();
    }
    passed.add(item);
    path.push(item);
  }
}
