import { Failure, type Meter, quoteName, quoteNameIfNeeded, quoteValue, type Task } from "@sandshell/bashkit-base";
import {
  type Arguments,
  builtin,
  lastGiven,
  type OptionValues,
  RegularFile,
  UsageError,
} from "@sandshell/bashkit-core";
import { POSITIVE, parseCount, WITH_UNITS } from "../counts.ts";
import { parseSeparatorByte } from "../lines.ts";
import { ALPHABETS, firstSuffix, type Naming, pieceNames } from "./names.ts";
import { PieceFiles, PieceFilters } from "./pieces.ts";
import { dealLines, type Job, type Shares, splitEvery, splitInShares, splitLinesUpTo } from "./ways.ts";

const OPTIONS = {
  suffixLength: { short: "a", value: "N", help: "make suffixes N characters long (2)" },
  additionalSuffix: { value: "TEXT", help: "end each name with TEXT" },
  bytes: { short: "b", value: "SIZE", help: "put SIZE bytes in each piece" },
  lineBytes: { short: "C", value: "SIZE", help: "put as many lines in each piece as fit in SIZE bytes" },
  numericSuffixes: { short: "d", value: "FROM", optional: "long", help: "count in decimal, instead of letters" },
  hexSuffixes: { short: "x", value: "FROM", optional: "long", help: "count in hexadecimal" },
  elideEmptyFiles: { short: "e", help: "with -n, make no empty pieces" },
  filter: { value: "COMMAND", help: "give each piece to COMMAND, with its name in $FILE" },
  lines: { short: "l", value: "N", help: "put N lines in each piece (1000)" },
  number: { short: "n", value: "SHARES", help: "make a fixed number of pieces" },
  separator: { short: "t", value: "BYTE", help: "lines end with BYTE, not newline" },
  unbuffered: { short: "u", help: "ignored" },
  verbose: { help: "name each piece as it is made" },
} as const;

const WAYS = ["bytes", "lineBytes", "lines", "number"];
const SIZE = { ...WITH_UNITS, ...POSITIVE };

export const split = builtin({
  name: "split",
  summary: "cut a file into pieces named xaa, xab and so on",
  usage: "[OPTION]... [FILE [PREFIX]]",
  options: OPTIONS,
  numeric: "lines",
  operands: [0, 2],
  notes:
    "SHARES is N (of equal size), l/N (the same, in whole lines) or r/N (lines dealt in turn).\nWith K/N in place of N, only piece K is printed.",
  runs: ({ options: { filter } }) =>
    filter === undefined ? [] : [{ argv: ["/bin/bash", "-c", filter], variables: ["FILE"] }],
  *run(ctx, args) {
    const { options, operands, given } = args;
    const { filter, verbose = false, separator = "\n" } = options;
    const [name = "-", prefix = "x"] = operands;
    if (given.filter((option) => WAYS.includes(option.name)).length > 1)
      throw new UsageError("cannot split in more than one way");
    if (separator === "") throw new Failure("empty record separator");
    const terminator = parseSeparatorByte(separator, "separator");
    const shares = options.number === undefined ? undefined : parseShares(options.number, !!options.elideEmptyFiles);
    if (shares?.only !== undefined && filter !== undefined)
      throw new UsageError("--filter does not process a chunk extracted to stdout");
    const cut = shares ? (job: Job) => cutInShares(job, shares) : cutterFor(options);
    const names = pieceNames(namingOf(args, prefix, shares, ctx.meter));
    const input = yield* ctx.require(ctx.openInput(name), () => `cannot open ${quoteName(name)} for reading`);
    const pieces =
      filter === undefined
        ? new PieceFiles(ctx, names, yield* input.stat(), verbose)
        : new PieceFilters(ctx, names, filter, verbose);
    yield* ctx.require(cut({ ctx, input, pieces, terminator }), () => quoteNameIfNeeded(name));
  },
});

function cutterFor({ bytes, lineBytes, lines = "1000" }: OptionValues<typeof OPTIONS>): (job: Job) => Task<void> {
  const size = bytes ?? lineBytes;
  const count =
    size === undefined
      ? parseCount(lines, "invalid number of lines", POSITIVE)
      : parseCount(size, "invalid number of bytes", SIZE);
  if (lineBytes !== undefined) return (job) => splitLinesUpTo(job, count);
  return (job) => splitEvery(job, { count, terminator: size === undefined ? job.terminator : undefined });
}

function* cutInShares(job: Job, shares: Shares): Task<void> {
  if (shares.way === "turns") return yield* dealLines(job, shares);
  const { file } = job.input;
  if (file instanceof RegularFile) return yield* splitInShares(job, (yield* file.stat()).size - file.offset, shares);
  const text = yield* job.input.readAll();
  job.input.unread(text);
  yield* splitInShares(job, text.length, shares);
}

function parseShares(text: string, elidesEmpty: boolean): Shares {
  const [, letter, chosen, total = ""] = /^(?:([lr])\/)?(?:([^/]*)\/)?(.*)/s.exec(text)!;
  const count = parseCount(total, "invalid number of chunks", POSITIVE);
  const only = chosen ? parseCount(chosen, "invalid chunk number", { min: 1, max: count }) - 1 : undefined;
  return { way: letter === "l" ? "lines" : letter === "r" ? "turns" : "bytes", count, only, elidesEmpty };
}

function namingOf(args: Arguments<typeof OPTIONS>, prefix: string, shares: Shares | undefined, meter: Meter): Naming {
  const { suffixLength = "0", additionalSuffix: ending = "" } = args.options;
  if (ending.includes("/")) throw new UsageError(`invalid suffix ${quoteValue(ending)}, contains directory separator`);
  const kind = lastGiven(args, "numericSuffixes", "hexSuffixes");
  const alphabet = ALPHABETS[kind ? (kind === "hexSuffixes" ? "hex" : "decimal") : "letters"];
  const from = args.given.findLast(({ name, value }) => name.endsWith("Suffixes") && value !== undefined)?.value;
  if (from && [...from].some((digit) => !alphabet.includes(digit)))
    throw new UsageError(
      `${quoteValue(from)}: invalid start value for ${kind === "hexSuffixes" ? "hexadecimal" : "numerical"} suffix`,
    );
  const length = parseCount(suffixLength, "invalid suffix length");
  const first = firstSuffix(alphabet, from ?? "", length, shares?.count, meter);
  return { prefix, alphabet, first, grows: length === 0 && from === undefined && !shares, ending };
}
