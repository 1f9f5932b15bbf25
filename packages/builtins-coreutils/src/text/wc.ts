import {
  charSize,
  charWidth,
  codePointAt,
  countOf,
  isSpace,
  quoteName,
  quoteNameIfNeeded,
  type Task,
  toBytes,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { readWholeChars } from "./lines.ts";
import { FILES0_FROM, readNameList } from "./name-list.ts";

const MEASURES = ["lines", "words", "chars", "bytes", "maxLineLength"] as const;
type Measure = (typeof MEASURES)[number];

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
const TAB = 9;
const VERTICAL_TAB = 11;
const SPACE = 32;
const DELETE = 127;

/** Beyond ASCII. The no-break spaces count too. */
const isWideSpace = (point: number): boolean =>
  (point >= 0x2000 && point <= 0x200a) || [0xa0, 0x1680, 0x202f, 0x205f, 0x2060, 0x3000].includes(point);

class Counts implements Record<Measure, number> {
  lines = 0;
  words = 0;
  chars = 0;
  bytes = 0;
  maxLineLength = 0;
  private column = 0;
  private inWord = false;

  add(other: Counts): void {
    this.lines += other.lines;
    this.words += other.words;
    this.chars += other.chars;
    this.bytes += other.bytes;
    this.maxLineLength = Math.max(this.maxLineLength, other.maxLineLength);
  }

  /** Counts words, characters and columns. What is not printable neither starts nor ends a word. */
  scan(text: string, asBytes: boolean): void {
    let { column, inWord, words, maxLineLength } = this;
    let chars = text.length;
    const bytes = toBytes(text);
    for (let at = 0; at < bytes.length; at++) {
      const code = bytes[at]!;
      if (code > SPACE && code < DELETE) {
        if (!inWord) words++;
        inWord = true;
        column++;
      } else if (isSpace(code)) {
        inWord = false;
        if (code === SPACE) column++;
        else if (code === TAB) column += 8 - (column % 8);
        else if (code !== VERTICAL_TAB) {
          maxLineLength = Math.max(maxLineLength, column);
          column = 0;
        }
      } else if (code > DELETE && !asBytes) {
        const point = codePointAt(text, at);
        const size = charSize(text, at);
        at += size - 1;
        chars -= point < 0 ? 1 : size - 1;
        const width = point < 0 ? -1 : charWidth(point);
        if (width < 0) continue;
        column += width;
        const isLetter = !isWideSpace(point);
        if (isLetter && !inWord) words++;
        inWord = isLetter;
      }
    }
    this.column = column;
    this.inWord = inWord;
    this.words = words;
    this.chars += chars;
    this.maxLineLength = Math.max(maxLineLength, column);
  }
}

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
  const countsLines = measures.includes("lines");
  const scans = measures.some((measure) => measure !== "lines" && measure !== "bytes");
  if (!countsLines && !scans && file instanceof RegularFile && file.place.node.kind === "file") {
    counts.bytes = Math.max(0, (yield* file.stat()).size - file.offset);
    file.offset += counts.bytes;
  }
  for (;;) {
    const chunk = yield* scans ? readWholeChars(input) : input.read();
    if (chunk === "") return;
    counts.bytes += chunk.length;
    if (countsLines) counts.lines += countOf(chunk, "\n");
    if (scans) counts.scan(chunk, ctx.byteLocale);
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
