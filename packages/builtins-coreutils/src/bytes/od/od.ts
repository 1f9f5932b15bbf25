import { append, Failure, PAUSE, parseSize, readInteger, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context } from "@sandshell/bashkit-core";
import { JoinedInputs } from "../../text/joined-inputs.ts";
import { type OutputType, parseTypes } from "./types.ts";

const MAX_WIDTH = 1 << 20;

interface Shorthand {
  readonly short: string;
  readonly long: false;
  readonly type: string;
  readonly help: string;
}

const shorthand = (short: string, type: string): Shorthand => ({
  short,
  long: false,
  type,
  help: `the same as -t ${type}`,
});

const OPTIONS = {
  addressRadix: {
    short: "A",
    value: "RADIX",
    help: "print offsets in decimal, octal or hex, or not at all (d, o, x, n)",
  },
  endian: { value: "ORDER", choices: ["big", "little"], help: "the order of the bytes in a number" },
  skipBytes: { short: "j", value: "BYTES", help: "skip the first BYTES" },
  readBytes: { short: "N", value: "BYTES", help: "read at most BYTES" },
  strings: { short: "S", value: "BYTES", help: "print only the strings of at least BYTES that end with NUL" },
  format: { short: "t", value: "TYPE", help: "print in this format; may be repeated" },
  outputDuplicates: { short: "v", help: "print repeated lines, instead of *" },
  width: {
    short: "w",
    value: "BYTES",
    optional: true,
    help: "print BYTES on a line: 16 without this option, 32 without a value",
  },
  traditional: { unsupported: true, help: "accept an offset and a label as operands" },
  a: shorthand("a", "a"),
  b: shorthand("b", "o1"),
  c: shorthand("c", "c"),
  d: shorthand("d", "u2"),
  D: shorthand("D", "u4"),
  f: shorthand("f", "f4"),
  F: shorthand("Fe", "f8"),
  i: shorthand("i", "d4"),
  l: shorthand("lIL", "d8"),
  o: shorthand("oB", "o2"),
  O: shorthand("O", "o4"),
  s: shorthand("s", "d2"),
  x: shorthand("xh", "x2"),
  X: shorthand("XH", "x4"),
} as const;

export const od = builtin({
  name: "od",
  summary: "print bytes in octal and other formats",
  options: OPTIONS,
  notes:
    "TYPE is a (names), c (characters), or one of d, u, o, x and f with a size in bytes, as in x1.\nA final z adds the line as text.",
  *run(ctx, args) {
    const { options, operands } = args;
    const types = typesOf(args);
    const address = addressFormat(options.addressRadix ?? "o");
    const skipped = parseBytes(options.skipBytes ?? "0", "-j");
    const limit = options.readBytes === undefined ? Number.POSITIVE_INFINITY : parseBytes(options.readBytes, "-N");
    if (options.strings !== undefined && types.length > 0)
      throw new Failure("no type may be specified when dumping strings");
    if (types.length === 0) types.push(...parseTypes("o2"));
    const width = yield* lineWidth(ctx, options.width, Math.max(...types.map(({ size }) => size)));
    const source = new JoinedInputs(ctx, operands);
    if (!(yield* source.open())) return;
    if ((yield* source.skip(skipped)) < skipped) throw new Failure("cannot skip past end of combined input");
    const span: Span = { source, start: skipped, end: skipped + limit, address };
    if (options.strings !== undefined) return yield* printStrings(ctx, span, parseBytes(options.strings, "-S"));
    yield* dump(ctx, span, { types, width, bigEndian: options.endian === "big", elides: !options.outputDuplicates });
  },
});

interface Span {
  readonly source: JoinedInputs;
  readonly start: number;
  readonly end: number;
  address(offset: number): string;
}

interface Layout {
  readonly types: readonly OutputType[];
  readonly width: number;
  readonly bigEndian: boolean;
  readonly elides: boolean;
}

function typesOf({ given }: Arguments<typeof OPTIONS>): OutputType[] {
  return given.flatMap(({ name, value }) => {
    const option = OPTIONS[name];
    return name === "format" ? parseTypes(value!) : "type" in option ? parseTypes(option.type) : [];
  });
}

function addressFormat([letter = ""]: string): Span["address"] {
  if (letter === "n") return () => "";
  const radix = letter === "o" ? 8 : letter === "d" ? 10 : letter === "x" ? 16 : undefined;
  if (!radix) throw new Failure(`invalid output address radix '${letter}'; it must be one character from [doxn]`);
  return (offset) => offset.toString(radix).padStart(radix === 16 ? 6 : 7, "0");
}

/** Decimal, `0x` or octal, then perhaps a unit. */
function parseBytes(text: string, option: string): number {
  const { value, end } = readInteger(text, false);
  const count = text[0] === "-" ? undefined : parseSize(end > 0 ? value + text.slice(end) : text);
  if (count !== undefined && count < 2 ** 64) return count;
  if (count !== undefined) throw new Failure(`${option} argument '${text}' too large`);
  throw new Failure(`invalid ${end > 0 && text[0] !== "-" ? "suffix in " : ""}${option} argument '${text}'`);
}

function* lineWidth(ctx: Context, option: string | true | undefined, itemSize: number): Task<number> {
  const width = option === undefined ? 16 : option === true ? 32 : parseBytes(option, "-w");
  if (width > MAX_WIDTH) throw new Failure(`lines of more than ${MAX_WIDTH} bytes are not supported in this sandbox`);
  if (width > 0 && width % itemSize === 0) return width;
  yield* ctx.warn(`warning: invalid width ${width}; using ${itemSize} instead`);
  return itemSize;
}

function* dump(ctx: Context, { source, start, end, address }: Span, layout: Layout): Task<void> {
  const { types, width, elides } = layout;
  const columns = Math.max(...types.map((type) => (type.width + 1) * (width / type.size)));
  let offset = start;
  let previous = "";
  let elided = false;
  for (;;) {
    const bytes = yield* source.readExactly(Math.min(width, end - offset));
    if (bytes === "") break;
    const repeats = elides && bytes === previous;
    if (repeats && !elided) yield* ctx.write("*\n");
    let margin = address(offset);
    for (const type of repeats ? [] : types) {
      yield* ctx.write(`${margin}${formatLine(bytes, type, layout, columns)}\n`);
      margin = " ".repeat(margin.length);
      if (ctx.meter.step(2 * bytes.length)) yield PAUSE;
    }
    if (ctx.meter.step(2)) yield PAUSE;
    elided = repeats;
    previous = bytes;
    offset += bytes.length;
  }
  if (address(offset)) yield* ctx.write(`${address(offset)}\n`);
}

/** Every type's line takes the same `columns`, with the spare ones spread between its items. */
function formatLine(bytes: string, type: OutputType, { width, bigEndian }: Layout, columns: number): string {
  const items = width / type.size;
  let line = "";
  for (let index = 0; index * type.size < bytes.length; index++) {
    const item = bytes.slice(index * type.size, (index + 1) * type.size).padEnd(type.size, "\0");
    const itemEnd = columns - Math.floor((columns * (items - index - 1)) / items);
    line += type.format(bigEndian ? [...item].reverse().join("") : item).padStart(itemEnd - line.length);
  }
  if (!type.showsText) return line;
  const missing = Math.floor((width - bytes.length) / type.size);
  return `${line}${" ".repeat(Math.floor((missing * columns) / items))}  >${bytes.replace(/[^ -~]/g, ".")}<`;
}

function* printStrings(ctx: Context, { source, start, end, address }: Span, least: number): Task<void> {
  let run = "";
  for (let offset = start; offset < end; offset++) {
    const byte = yield* source.read(1);
    if (byte === "") return;
    if (ctx.meter.step()) yield PAUSE;
    if (byte >= " " && byte <= "~") {
      ctx.meter.admit(run.length);
      run = append(run, byte);
      continue;
    }
    const margin = address(offset - run.length);
    if (byte === "\0" && run.length >= least) yield* ctx.write(`${margin}${margin && " "}${run}\n`);
    run = "";
  }
}
