import { PAUSE, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { readWholeChars } from "../lines.ts";
import { FILES0_FROM, readNameList } from "../name-list.ts";
import { Counts, MEASURES, type Measure } from "./counts.ts";

export const wc = builtin({
  name: "wc",
  summary: "count lines, words and bytes",
  options: {
    bytes: { short: "c", help: "count bytes" },
    chars: { short: "m", help: "count characters" },
    lines: { short: "l", help: "count newlines" },
    files0From: FILES0_FROM,
    maxLineLength: { short: "L", help: "measure the widest line" },
    words: { short: "w", help: "count words" },
  },
  *run(ctx, { options, operands }) {
    const chosen = MEASURES.filter((measure) => options[measure]);
    const measures: readonly Measure[] = chosen.length > 0 ? chosen : ["lines", "words", "bytes"];
    const list = options.files0From;
    const names =
      list === undefined
        ? operands
        : yield* readNameList(ctx, list, operands, `cannot open ${quoteName(list)} for reading`);
    if (list !== undefined && names.length === 0) return;
    const streamed = list !== undefined && (yield* statOf(ctx, list))?.kind !== "file";
    const width = streamed || (measures.length === 1 && names.length <= 1) ? 1 : yield* widthFor(ctx, names);
    const total = new Counts();
    const report = (counts: Counts, name: string | undefined): Task<void> => {
      const numbers = measures.map((measure) => `${counts[measure]}`.padStart(width)).join(" ");
      if (name === undefined) return ctx.write(`${numbers}\n`);
      return ctx.write(`${numbers} ${name.includes("\n") ? quoteNameIfNeeded(name) : name}\n`);
    };
    for (const name of names.length > 0 ? names : [undefined]) {
      const counts = yield* countFile(ctx, name, measures);
      if (!counts) continue;
      total.add(counts);
      yield* report(counts, name);
    }
    if (names.length > 1) yield* report(total, "total");
  },
});

const STREAM_WIDTH = 7;

/** A file that opens and cannot be read still gets its line of counts. */
function* countFile(ctx: Context, name: string | undefined, measures: readonly Measure[]): Task<Counts | undefined> {
  if (name === "") return void (yield* ctx.fail("invalid zero-length file name"));
  const subject = (): string => quoteNameIfNeeded(name ?? "standard input");
  const input = yield* ctx.attempt(ctx.openInput(name ?? "-"), subject);
  if (!input) return undefined;
  const counts = new Counts();
  yield* ctx.attempt(count(ctx, input, measures, counts), subject);
  yield* ctx.close(input);
  return counts;
}

function* count(ctx: Context, input: Input, measures: readonly Measure[], counts: Counts): Task<void> {
  const { file } = input;
  const scans = measures.some((measure) => measure !== "lines" && measure !== "bytes");
  if (
    measures.length === 1 &&
    measures[0] === "bytes" &&
    file instanceof RegularFile &&
    file.place.node.kind === "file"
  ) {
    counts.bytes = Math.max(0, (yield* file.stat()).size - file.offset);
    file.offset += counts.bytes;
  }
  for (;;) {
    const chunk = yield* scans ? readWholeChars(input) : input.read();
    if (chunk === "") return;
    for (const measure of measures) counts.measure(measure, chunk, scans && ctx.byteLocale);
    if (ctx.meter.step(chunk.length >> 5)) yield PAUSE;
  }
}

/** Wide enough for the size of all the files together. */
function* widthFor(ctx: Context, names: readonly string[]): Task<number> {
  let least = 1;
  let size = 0;
  for (const name of names.length > 0 ? names : ["-"]) {
    const stat = yield* statOf(ctx, name);
    if (stat?.kind === "file") size += stat.size;
    else if (stat) least = STREAM_WIDTH;
  }
  return Math.max(least, `${size}`.length);
}

function statOf(ctx: Context, name: string): Task<Stat | undefined> {
  return ctx.fs.find(name === "-" ? "/dev/stdin" : name);
}
