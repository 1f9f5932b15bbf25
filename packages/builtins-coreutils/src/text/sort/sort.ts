import { Failure, PAUSE, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, type Input, type Output } from "@sandshell/bashkit-core";
import { terminatorOf, ZERO_TERMINATED } from "../lines.ts";
import { FILES0_FROM, readNameList } from "../name-list.ts";
import { overwrite } from "../overwrite.ts";
import { lineEncoder } from "./encode.ts";
import { parseKey, wholeLineKey } from "./keys.ts";
import { type Ordering, parseSeparator } from "./ordering.ts";
import { Pile } from "./pile.ts";
import { checkOrder, merge, openInput, reading } from "./streams.ts";

const ORDERINGS = {
  ignoreLeadingBlanks: { short: "b", help: "skip the blanks before a key" },
  dictionaryOrder: { short: "d", help: "compare only letters, digits and blanks" },
  ignoreCase: { short: "f", help: "compare lower case as upper case" },
  generalNumericSort: { short: "g", help: "compare floating-point numbers, such as 1e3" },
  ignoreNonprinting: { short: "i", help: "compare only printable characters" },
  monthSort: { short: "M", help: "compare the names of months" },
  humanNumericSort: { short: "h", help: "compare sizes, such as 2K and 1G" },
  numericSort: { short: "n", help: "compare decimal numbers" },
  randomSort: { short: "R", help: "shuffle, keeping equal keys together" },
  reverse: { short: "r", help: "reverse the order" },
  versionSort: { short: "V", help: "compare version numbers" },
} as const;

const SORT_LETTERS = {
  "general-numeric": "g",
  "human-numeric": "h",
  month: "M",
  numeric: "n",
  random: "R",
  version: "V",
};

const OPTIONS = {
  ...ORDERINGS,
  sort: {
    value: "WORD",
    choices: ["general-numeric", "human-numeric", "month", "numeric", "random", "version"],
    help: "choose an ordering by name",
  },
  randomSource: { value: "FILE", help: "seed -R from FILE" },
  check: {
    short: "c",
    value: "HOW",
    optional: "long",
    choices: ["quiet", "silent", "diagnose-first"],
    help: "only check that the input is sorted",
  },
  C: { short: "C", long: false, help: "the same as --check=quiet" },
  files0From: FILES0_FROM,
  key: { short: "k", value: "KEY", repeats: true, help: "sort by this part of each line" },
  merge: { short: "m", help: "merge files that are sorted already" },
  output: { short: "o", value: "FILE", help: "write to FILE, which may be an input" },
  stable: { short: "s", help: "keep lines with equal keys in their order" },
  fieldSeparator: { short: "t", value: "BYTE", repeats: true, help: "what separates fields, instead of blanks" },
  unique: { short: "u", help: "print only the first of the lines with equal keys" },
  zeroTerminated: ZERO_TERMINATED,
  batchSize: { value: "N", help: "ignored" },
  bufferSize: { short: "S", value: "SIZE", help: "ignored" },
  compressProgram: { value: "PROGRAM", help: "ignored" },
  parallel: { value: "N", help: "ignored" },
  temporaryDirectory: { short: "T", value: "FOLDER", help: "ignored" },
  debug: { unsupported: true, help: "underline the keys" },
} as const;

type SortArguments = Arguments<typeof OPTIONS>;

export const sort = builtin({
  name: "sort",
  summary: "sort lines",
  options: OPTIONS,
  troubleStatus: 2,
  notes:
    "KEY is FIELD[.BYTE][LETTERS][,FIELD[.BYTE][LETTERS]]: its start and its end, counted from 1.\nLETTERS are ordering options (bdfgiMhnRrV) for this key alone.",
  *run(ctx, args) {
    const { options } = args;
    const seed = options.randomSource === undefined ? undefined : yield* saltFrom(ctx, options.randomSource);
    const ordering = orderingOf(args, () => seed ?? ctx.machine.random.uint32());
    const names =
      options.files0From === undefined ? args.operands : yield* listedNames(ctx, options.files0From, args.operands);
    if (options.check || options.C) return yield* check(ctx, args, names, ordering);
    const path = options.output;
    const sources = names.length > 0 ? names : ["-"];
    const print = yield* options.merge
      ? prepareMerge(ctx, sources, ordering, path)
      : prepareSort(ctx, sources, ordering);
    if (path === undefined) return yield* print(ctx.stdout);
    return yield* overwrite(ctx, path, print, () => `open failed: ${quoteNameIfNeeded(path)}`);
  },
});

function orderingOf({ options, given }: SortArguments, salt: () => number): Ordering {
  let letters = options.sort ? SORT_LETTERS[options.sort] : "";
  for (const { name } of given) if (name in ORDERINGS) letters += ORDERINGS[name as keyof typeof ORDERINGS].short;
  const separator = parseSeparator(options.fieldSeparator);
  const keys =
    options.key?.map((spec) => parseKey(spec, letters)) ?? (/[^r]/.test(letters) ? [wholeLineKey(letters)] : undefined);
  const unique = options.unique === true;
  return {
    encode: keys && lineEncoder(keys, separator, salt),
    lastResort: keys && (unique || options.stable) ? 0 : options.reverse ? -1 : 1,
    unique,
    terminator: terminatorOf(options),
  };
}

function* saltFrom(ctx: Context, name: string): Task<number> {
  const input = yield* openInput(ctx, name, "open failed");
  const seed = yield* reading(ctx, input, input.readExactly(16));
  return [...seed].reduce((salt, byte) => Math.imul(salt, 31) + byte.charCodeAt(0), 0);
}

function* listedNames(ctx: Context, list: string, operands: readonly string[]): Task<string[]> {
  const names = yield* readNameList(ctx, list, operands, `open failed: ${quoteNameIfNeeded(list)}`);
  if (names.length === 0) throw new Failure(`no input from ${quoteName(list)}`);
  if (names.includes(""))
    throw new Failure(`${quoteNameIfNeeded(list)}:${names.indexOf("") + 1}: invalid zero-length file name`);
  return names;
}

function check(ctx: Context, { options }: SortArguments, names: readonly string[], ordering: Ordering): Task<number> {
  const loud = options.check === true || options.check === "diagnose-first";
  const letter = loud ? "c" : "C";
  if (loud && options.C) throw new Failure("options '-cC' are incompatible");
  if (names.length > 1) throw new Failure(`extra operand ${quoteName(names[1]!)} not allowed with -${letter}`);
  if (options.output !== undefined) throw new Failure(`options '-${letter}o' are incompatible`);
  return checkOrder(ctx, names[0] ?? "-", ordering, !loud);
}

type Print = (output: Output) => Task<void>;

function* prepareSort(ctx: Context, names: readonly string[], ordering: Ordering): Task<Print> {
  const lines = new Pile(ordering, ctx.meter);
  for (const name of names) {
    const input = yield* openInput(ctx, name);
    yield* reading(ctx, input, collect(ctx, input, ordering.terminator, lines));
    yield* ctx.close(input);
  }
  return (output) => lines.print(output);
}

function* collect(ctx: Context, input: Input, terminator: string, lines: Pile): Task<void> {
  for (let block = yield* input.readBlock(terminator); block; block = yield* input.readBlock(terminator)) {
    ctx.meter.admit(block.length);
    lines.add(block.endsWith(terminator) ? block : block + terminator);
    if (ctx.meter.step(block.length >> 5)) yield PAUSE;
  }
}

function* prepareMerge(ctx: Context, names: readonly string[], ordering: Ordering, path?: string): Task<Print> {
  const inputs: Input[] = [];
  for (const name of names) {
    const input = yield* openInput(ctx, name);
    // The output may be one of the inputs.
    if (path !== undefined) input.unread(yield* reading(ctx, input, input.readAll()));
    inputs.push(input);
  }
  return (output) => merge(ctx, inputs, ordering, output);
}
