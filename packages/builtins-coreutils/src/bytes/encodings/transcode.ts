// Streams a file through an encoding, either way.
import { Failure, PAUSE, quoteNameIfNeeded, quoteValue, type Task } from "@sandshell/bashkit-base";
import type { Context, Input, OptionValues } from "@sandshell/bashkit-core";
import type { Encoding } from "./encodings.ts";

export const TRANSCODE_OPTIONS = {
  decode: { short: "d", help: "decode" },
  ignoreGarbage: { short: "i", help: "when decoding, skip characters that are not of the encoding" },
  wrap: { short: "w", value: "COLS", help: "break lines at this width (76); 0 for never" },
} as const;

/** Whole groups, in every encoding. */
const BLOCK_SIZE = 61_440;

export function* transcode(
  ctx: Context,
  encoding: Encoding,
  { decode, ignoreGarbage, wrap = "76" }: OptionValues<typeof TRANSCODE_OPTIONS>,
  name = "-",
): Task<void> {
  if (!/^[ \t]*\+?\d+$/.test(wrap)) throw new Failure(`invalid wrap size: ${quoteValue(wrap)}`);
  const input = yield* ctx.require(ctx.openInput(name), () => quoteNameIfNeeded(name));
  const work = decode ? decodeAll(ctx, input, encoding, ignoreGarbage) : encodeAll(ctx, input, encoding, Number(wrap));
  yield* ctx.require(work, () => "read error");
}

function* encodeAll(ctx: Context, input: Input, encoding: Encoding, width: number): Task<void> {
  const { groupBytes, groupChars } = encoding;
  let column = 0;
  for (let bytes = yield* input.readExactly(BLOCK_SIZE); bytes; bytes = yield* input.readExactly(BLOCK_SIZE)) {
    const text = encoding.encode(bytes).padEnd(Math.ceil(bytes.length / groupBytes) * groupChars, "=");
    ctx.meter.step(text.length >> 3);
    yield* ctx.write(width === 0 ? text : wrapped(text, column, width));
    if (width > 0) column = (column + text.length) % width;
  }
  if (column > 0) yield* ctx.write("\n");
}

function wrapped(text: string, column: number, width: number): string {
  const lines: string[] = [];
  let start = 0;
  for (let end = width - column; end <= text.length; start = end, end += width) lines.push(text.slice(start, end));
  lines.push(text.slice(start));
  return lines.join("\n");
}

function* decodeAll(ctx: Context, input: Input, encoding: Encoding, ignoreGarbage?: true): Task<void> {
  const keepPadding = (char: string): string => (char === "=" ? char : "");
  let pending = "";
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    const text =
      pending + (ignoreGarbage ? chunk.replace(encoding.nonDigits, keepPadding) : chunk.replaceAll("\n", ""));
    const end = text.length - (text.length % encoding.groupChars);
    pending = text.slice(end);
    yield* decodeGroups(ctx, text.slice(0, end), encoding);
  }
  if (pending === "") return;
  // Of the encodings, only base 64 gives what it can of a group that is cut short.
  if (encoding.groupBytes === 3) yield* decodeGroups(ctx, pending, encoding);
  throw new Failure("invalid input");
}

/** Padding may come in the middle, where encoded files were joined. What comes before a fault is still printed. */
function* decodeGroups(ctx: Context, text: string, encoding: Encoding): Task<void> {
  const { groupBytes, groupChars, nonDigits } = encoding;
  for (let rest = text; rest !== "";) {
    const found = rest.search(nonDigits);
    const end = found < 0 ? rest.length : found;
    if (ctx.meter.step(10 + (end >> 3))) yield PAUSE;
    yield* ctx.write(encoding.decode(rest.slice(0, end)));
    if (found < 0) return;
    const digits = end % groupChars;
    const bytes = Math.floor((digits * groupBytes) / groupChars);
    const padding = "=".repeat(groupChars - digits);
    const isWhole = bytes > 0 && Math.ceil((bytes * groupChars) / groupBytes) === digits;
    if (!isWhole || !rest.startsWith(padding, end)) throw new Failure("invalid input");
    rest = rest.slice(end + padding.length);
  }
}
