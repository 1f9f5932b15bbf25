import { Failure, PAUSE, readInteger, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, lastGiven } from "@sandshell/bashkit-core";

export const strings = builtin({
  name: "strings",
  summary: "print the runs of text in files",
  matches: "GNU Binutils 2.40",
  options: {
    all: { short: "a", help: "ignored: the whole file is always read" },
    data: { short: "d", help: "ignored" },
    printFileName: { short: "f", help: "start each line with the file's name" },
    bytes: { short: "n", value: "N", help: "print runs of at least N characters (4)" },
    radix: { short: "t", value: "RADIX", choices: ["o", "d", "x"], help: "start each line with its offset" },
    o: { short: "o", long: false, help: "the same as -t o" },
    includeAllWhitespace: { short: "w", help: "count newlines and returns as text" },
    encoding: {
      short: "e",
      value: "KIND",
      choices: ["s", "S", "b", "l", "B", "L"],
      help: "characters have 7 or 8 bits, or 16 or 32 in big- or little-endian order",
    },
    outputSeparator: { short: "s", value: "TEXT", help: "print TEXT after each run, instead of a newline" },
    target: { short: "T", value: "FORMAT", unsupported: true, help: "the format of an object file" },
    unicode: { short: "U", value: "HOW", unsupported: true, help: "how to show UTF-8" },
  },
  numeric: "bytes",
  *run(ctx, args) {
    const { options, operands } = args;
    const { bytes = "4", encoding = "s", outputSeparator = "\n" } = options;
    const { value, end } = readInteger(bytes, true);
    if (end < bytes.length) throw new Failure(`invalid integer argument ${bytes}`);
    if (value < 1n) throw new Failure(`invalid minimum string length ${value}`);
    const text = `\\t -~${options.includeAllWhitespace ? "\\n-\\r" : ""}${encoding === "S" ? "\\x80-\\xff" : ""}`;
    const radix = RADIXES[lastGiven(args, "radix", "o") === "o" ? "o" : (options.radix ?? "none")];
    const search: Search = { ...ENCODINGS[encoding], isText: tableOf(new RegExp(`[${text}]`)), least: Number(value) };
    for (const name of operands.length > 0 ? operands : ["-"]) {
      const input = yield* open(ctx, name);
      if (!input) continue;
      const label = options.printFileName ? `${name === "-" ? "{standard input}" : name}: ` : "";
      const show = (run: string, offset: number): string =>
        label + (radix ? `${offset.toString(radix).padStart(7)} ` : "") + run + outputSeparator;
      yield* printRuns(ctx, input, search, show);
      yield* ctx.close(input);
    }
  },
});

const RADIXES = { o: 8, d: 10, x: 16, none: undefined };

/** A character takes `size` bytes, which are zero but for the one at `place`. */
const ENCODINGS = {
  s: { size: 1, place: 0 },
  S: { size: 1, place: 0 },
  b: { size: 2, place: 1 },
  l: { size: 2, place: 0 },
  B: { size: 4, place: 3 },
  L: { size: 4, place: 0 },
};

interface Search {
  readonly size: number;
  readonly place: number;
  readonly isText: readonly boolean[];
  readonly least: number;
}

const tableOf = (pattern: RegExp): boolean[] =>
  Array.from({ length: 256 }, (_, byte) => pattern.test(String.fromCharCode(byte)));

function* open(ctx: Context, name: string): Task<Input | undefined> {
  const kind = name === "-" ? "fifo" : (yield* ctx.fs.find(name))?.kind;
  if (kind && kind !== "directory") return yield* ctx.attempt(ctx.openInput(name), () => name);
  yield* ctx.fail(kind ? `Warning: '${name}' is a directory` : `'${name}': No such file`);
  return undefined;
}

function* printRuns(
  ctx: Context,
  input: Input,
  search: Search,
  show: (run: string, offset: number) => string,
): Task<void> {
  const { size, least } = search;
  let run = "";
  let offset = 0;
  let rest = "";
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    const text = rest + chunk;
    let at = 0;
    for (;;) {
      const start = at;
      while (isCharacterAt(text, at, search)) at += size;
      if (at > start) run += size === 1 ? text.slice(start, at) : text.slice(start, at).replaceAll("\0", "");
      if (at + size > text.length) break;
      if (run.length >= least) ctx.stdout.add(show(run, offset + at - run.length * size));
      run = "";
      at++;
    }
    rest = text.slice(at);
    offset += at;
    ctx.meter.admit(run.length);
    if (ctx.meter.step(chunk.length >> 3)) yield PAUSE;
  }
  if (run.length >= least) ctx.stdout.add(show(run, offset - run.length * size));
}

function isCharacterAt(text: string, at: number, { size, place, isText }: Search): boolean {
  if (at + size > text.length || !isText[text.charCodeAt(at + place)]) return false;
  for (let other = 0; other < size; other++) if (other !== place && text.charCodeAt(at + other) !== 0) return false;
  return true;
}
