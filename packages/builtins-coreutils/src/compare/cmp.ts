import { countOf, PAUSE, parseSize, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, CHUNK_SIZE, type Context, type Input, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile } from "@sandshell/bashkit-vfs";
import { showByte } from "../text/show-byte.ts";

const OPTIONS = {
  printBytes: { short: "bc", long: ["print-bytes", "print-chars"], help: "show the bytes that differ" },
  ignoreInitial: { short: "i", value: "SKIP[:SKIP2]", help: "skip this many bytes of both files, or of each" },
  verbose: { short: "l", help: "list every byte that differs" },
  bytes: { short: "n", value: "LIMIT", help: "compare no more than LIMIT bytes" },
  quiet: { short: "s", long: ["quiet", "silent"], help: "print nothing" },
  version: { short: "v", help: "show the version and exit" },
} as const;

type Options = Arguments<typeof OPTIONS>["options"];

export const cmp = builtin({
  name: "cmp",
  summary: "compare two files byte by byte",
  usage: "[OPTION]... FILE1 [FILE2 [SKIP1 [SKIP2]]]",
  matches: "GNU diffutils 3.8",
  troubleStatus: 2,
  usageHint: "cmp: Try 'cmp --help' for more information.",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    const [firstName, secondName = "-", firstSkip = "0", secondSkip = "0", extra] = operands;
    if (options.verbose && options.quiet) throw new UsageError("options -l and -s are incompatible");
    if (firstName === undefined) throw new UsageError(`missing operand after '${ctx.args.at(-1) ?? "cmp"}'`);
    const [skipBoth = "0", skipSecond = skipBoth] = options.ignoreInitial?.split(":") ?? [];
    const skips = [largestSkip(skipBoth, firstSkip), largestSkip(skipSecond, secondSkip)] as const;
    const limit = options.bytes === undefined ? Number.POSITIVE_INFINITY : byteCount(options.bytes, "--bytes");
    if (extra !== undefined) throw new UsageError(`extra operand '${extra}'`);

    const first = yield* open(ctx, firstName, options);
    const second = first && (yield* open(ctx, secondName, options));
    if (!first || !second) return 2;
    const stats = [yield* first.stat(), yield* second.stat()] as const;
    if (skips[0] === skips[1] && (first === second || (stats[0].kind === "file" && isSameFile(...stats)))) return 0;
    yield* skip(ctx, first, skips[0]);
    yield* skip(ctx, second, skips[1]);
    const sizes = stats.map(({ kind, size }, side) => (kind === "file" ? Math.max(0, size - skips[side]!) : limit));
    const longest = Math.min(limit, ...sizes);
    return yield* compare(ctx, first, second, limit, longest < 1e19 ? `${longest}`.length : 19, options);
  },
});

const largestSkip = (...texts: string[]): number => Math.max(...texts.map((it) => byteCount(it, "--ignore-initial")));

function byteCount(text: string, option: string): number {
  const decimal = text.replace(/^0[xX][\da-fA-F]+|^0[0-7]+/, (digits) => `${Number(digits.replace(/^0(?=\d)/, "0o"))}`);
  const count = parseSize(decimal, "kKMGTPEZY");
  if (count === undefined) throw new UsageError(`invalid ${option} value '${text}'`);
  return count;
}

function* open(ctx: Context, name: string, { quiet }: Options): Task<Input | undefined> {
  try {
    return yield* ctx.openInput(name);
  } catch (thrown) {
    const { message } = asSystemError(thrown);
    if (!quiet) yield* ctx.warn(`${name}: ${message}`);
    return undefined;
  }
}

const read = (ctx: Context, input: Input, most: number): Task<string> =>
  ctx.require(input.read(Math.min(most, CHUNK_SIZE)), () => input.name);

function* skip(ctx: Context, input: Input, count: number): Task<void> {
  for (let left = count; left > 0;) {
    const chunk = yield* read(ctx, input, left);
    if (chunk === "") return;
    left -= chunk.length;
  }
}

/** `width` is that of the byte numbers that `-l` lists. */
function* compare(
  ctx: Context,
  first: Input,
  second: Input,
  limit: number,
  width: number,
  options: Options,
): Task<number> {
  let status = 0;
  let newlines = 0;
  let endsLine = false;
  for (let offset = 0; offset < limit;) {
    const ahead = yield* read(ctx, first, limit - offset);
    const right = yield* read(ctx, second, ahead.length || 1);
    if (ahead === "" && right === "") break;
    if (ahead === "" || right === "") {
      const line = options.verbose ? "" : endsLine ? `, line ${newlines}` : `, in line ${newlines + 1}`;
      const where = offset === 0 ? "which is empty" : `after byte ${offset}${line}`;
      if (!options.quiet) yield* ctx.warn(`EOF on ${(ahead === "" ? first : second).name} ${where}`);
      return 1;
    }
    const left = ahead.slice(0, right.length);
    first.unread(ahead.slice(right.length));
    if (left !== right) {
      if (options.quiet) return 1;
      if (!options.verbose) {
        const at = nextDifference(left, right, 0);
        const place = `${ctx.byteLocale && !options.printBytes ? "char" : "byte"} ${offset + at + 1}, line ${newlines + countOf(left.slice(0, at), "\n") + 1}`;
        const bytes = options.printBytes
          ? ` is ${octal(left[at]!)} ${showByte(left[at]!)} ${octal(right[at]!)} ${showByte(right[at]!)}`
          : "";
        yield* ctx.write(`${first.name} ${second.name} differ: ${place}${bytes}\n`);
        return 1;
      }
      status = 1;
      yield* listDifferences(ctx, left, right, offset, width, options);
    }
    if (!options.quiet) newlines += countOf(left, "\n");
    endsLine = left.endsWith("\n");
    offset += left.length;
  }
  return status;
}

function* listDifferences(
  ctx: Context,
  left: string,
  right: string,
  offset: number,
  width: number,
  options: Options,
): Task<void> {
  for (let at = nextDifference(left, right, 0); at < left.length; at = nextDifference(left, right, at + 1)) {
    const [a, b] = [left[at]!, right[at]!];
    const bytes = options.printBytes
      ? `${octal(a)} ${showByte(a).padEnd(4)} ${octal(b)} ${showByte(b)}`
      : `${octal(a)} ${octal(b)}`;
    yield* ctx.write(`${`${offset + at + 1}`.padStart(width)} ${bytes}\n`);
    if (ctx.meter.step(2)) yield PAUSE;
  }
}

function nextDifference(left: string, right: string, from: number): number {
  let at = from;
  while (at < left.length && left.charCodeAt(at) === right.charCodeAt(at)) at++;
  return at;
}

const octal = (byte: string): string => byte.charCodeAt(0).toString(8).padStart(3);
