import { Failure, isSpace, PAUSE, parseSize, type Task, trim } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context } from "@sandshell/bashkit-core";
import { JoinedInputs } from "../../text/joined-inputs.ts";
import { bytesTakenBy, type Format, readFormat, stretch, type Unit } from "./format.ts";

const OPTIONS = {
  oneByteOctal: { short: "b", help: "show bytes in octal" },
  oneByteChar: { short: "c", help: "show bytes as characters" },
  canonical: { short: "C", help: "show bytes in hexadecimal and as text" },
  twoBytesDecimal: { short: "d", help: "show pairs of bytes in decimal" },
  twoBytesOctal: { short: "o", help: "show pairs of bytes in octal" },
  twoBytesHex: { short: "x", help: "show pairs of bytes in hexadecimal" },
  color: { short: "L", value: "MODE", optional: true, unsupported: true, help: "use the colours of a format" },
  format: { short: "e", value: "FORMAT", help: `show bytes by a format, such as '16/1 "%02x " "\\n"'` },
  formatFile: { short: "f", value: "FILE", help: "read formats from a file, one on each line" },
  length: { short: "n", value: "BYTES", help: "read only so many bytes" },
  skip: { short: "s", value: "BYTES", help: "pass over so many bytes first" },
  noSqueezing: { short: "v", help: "print repeated lines, rather than *" },
  help: { short: "h", help: "show this help and exit" },
  version: { short: "V", help: "show the version and exit" },
} as const;

const withOffsets = (units: string): string[] => ['"%07.7_Ax\n"', `"%07.7_ax " ${units} "\n"`];
const PRESETS: Partial<Record<keyof typeof OPTIONS, readonly string[]>> = {
  oneByteOctal: withOffsets('16/1 "%03o "'),
  oneByteChar: withOffsets('16/1 "%3_c "'),
  canonical: ['"%08.8_Ax\n"', '"%08.8_ax  " 8/1 "%02x " "  " 8/1 "%02x "', '"  |" 16/1 "%_p" "|\n"'],
  twoBytesDecimal: withOffsets('8/2 "  %05u "'),
  twoBytesOctal: withOffsets('8/2 " %06o "'),
  twoBytesHex: withOffsets('8/2 "   %04x "'),
};
const DEFAULT_FORMATS = withOffsets('8/2 "%04x "');

const SHARED = { matches: "util-linux 2.38.1", options: OPTIONS, run } as const;

export const hexdump = builtin({ ...SHARED, name: "hexdump", summary: "show the bytes of files" });

export const hd = builtin({ ...SHARED, name: "hd", summary: "show the bytes of files, as hexdump -C does" });

function* run(ctx: Context, args: Arguments<typeof OPTIONS>): Task<void> {
  const { length, skip = "0", noSqueezing } = args.options;
  const limit = length === undefined ? Number.POSITIVE_INFINITY : readSize(length, "length");
  const start = readSize(skip, "offset");
  const given = (yield* sourcesOf(ctx, args)).map((source) => readFormat(source, ctx.meter));
  const blockSize = given.reduce((most, format) => Math.max(most, bytesTakenBy(format)), 0);
  ctx.meter.admit(blockSize);
  const formats = given.map((format) => stretch(format, blockSize));
  const inputs = new JoinedInputs(ctx, args.operands);
  if (!(yield* inputs.open())) throw new Failure("all input file arguments failed");

  let address = limit === 0 ? 0 : yield* inputs.skip(start);
  let previous = "";
  let squeezing = false;
  for (;;) {
    const block = yield* inputs.readExactly(Math.min(blockSize, start + limit - address));
    if (block === "") break;
    const repeats = block === previous && !noSqueezing;
    if (!repeats) for (const format of formats) yield* printBlock(ctx, format, block, blockSize, address);
    else if (!squeezing) yield* ctx.write("*\n");
    squeezing = repeats;
    previous = block;
    address += block.length;
  }
  const final = formats.flat().findLast(isFinal);
  if (!final || address === 0) return;
  for (const piece of final.pieces)
    yield* ctx.write(typeof piece === "string" ? piece : piece.size === 0 ? piece.format("", 0, address) : "");
}

function readSize(text: string, what: string): number {
  const size = /^0x[\da-fA-F]+$/.test(text)
    ? Number(text)
    : /^0[0-7]+$/.test(text)
      ? Number(`0o${text}`)
      : parseSize(text, "kKmMgGtTpP");
  if (size === undefined || !/^\d/.test(text))
    throw new Failure(`failed to parse ${what}: '${text}': Invalid argument`);
  return size;
}

function* sourcesOf(ctx: Context, { given }: Arguments<typeof OPTIONS>): Task<readonly string[]> {
  let sources = ctx.name === "hd" ? PRESETS.canonical! : [];
  for (const { name, value = "" } of given) {
    if (name === "formatFile") {
      const text = yield* ctx.require(ctx.readFile(value), () => `can't read ${value}`);
      ctx.meter.admit(text.length * 32);
      sources = sources.concat(
        text
          .split("\n")
          .map(trim)
          .filter((line) => line !== "" && line[0] !== "#"),
      );
    } else sources = sources.concat(name === "format" ? value : (PRESETS[name] ?? []));
  }
  return sources.length > 0 ? sources : DEFAULT_FORMATS;
}

const isFinal = ({ pieces }: Unit): boolean => pieces.some((piece) => typeof piece !== "string" && piece.isFinal);

function* printBlock(ctx: Context, format: Format, block: string, blockSize: number, address: number): Task<void> {
  const { stdout, meter } = ctx;
  const bytes = block.padEnd(blockSize, "\0");
  const end = block.length < blockSize ? block.length : Number.POSITIVE_INFINITY;
  let at = 0;
  for (const unit of format) {
    if (isFinal(unit)) break;
    const { count = 1, pieces } = unit;
    // A blank that separates the turns does not follow the last.
    const ending = pieces.at(-1);
    const dropsBlank = count > 1 && typeof ending === "string" && isSpace(ending.charCodeAt(ending.length - 1));
    for (let turn = 1; turn <= count; turn++) {
      for (let index = 0; index < pieces.length; index++) {
        const piece = pieces[index]!;
        if (typeof piece === "string")
          stdout.add(dropsBlank && turn === count && index === pieces.length - 1 ? piece.slice(0, -1) : piece);
        else {
          stdout.add(at < end ? piece.format(bytes, at, address + at) : piece.blank());
          at += piece.size;
        }
      }
      if (stdout.isFull) yield* stdout.flush();
      if (meter.step(pieces.length + 1)) yield PAUSE;
    }
  }
}
