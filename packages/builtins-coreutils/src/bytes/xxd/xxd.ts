import { Failure, readInteger, type Task, toUpperCase } from "@sandshell/bashkit-base";
import {
  type Arguments,
  builtin,
  type Context,
  FOR_WRITING,
  type Input,
  lastGiven,
  type OptionValues,
  RegularFile,
} from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { skipBytes } from "../seek.ts";
import { dump } from "./dump.ts";
import { columnLayout, includeLayout, type Layout, plainLayout } from "./layouts.ts";
import { revert } from "./revert.ts";

const OPTIONS = {
  autoskip: { short: "a", repeats: true, help: "print * for a run of lines of zeros" },
  bits: { short: "b", help: "print binary digits" },
  capitalize: { short: "C", help: "with -i, name the variables in capitals" },
  cols: { short: "c", value: "COLS", help: "bytes on each line (16; -i: 12, -p: 30, -b: 6)" },
  decimal: { short: "d", long: false, help: "print offsets in decimal" },
  ebcdic: { short: "E", long: "EBCDIC", help: "read the text column as EBCDIC" },
  littleEndian: { short: "e", long: false, help: "print groups as little-endian words" },
  groupsize: { short: "g", value: "BYTES", help: "bytes in each group (2; -e: 4, -b: 1)" },
  help: { short: "h", help: "show this help and exit" },
  include: { short: "i", help: "print an array in C" },
  len: { short: "l", value: "BYTES", help: "stop after so many bytes" },
  name: { short: "n", value: "NAME", help: "with -i, the name of the variable" },
  offset: { short: "o", value: "BYTES", help: "add this to the offsets that are printed" },
  plain: { short: "p", help: "print nothing but the digits; also -ps" },
  revert: { short: "r", help: "turn a dump back into bytes, or patch a file with one" },
  seek: { short: "s", value: "[+][-]BYTES", help: "start here; - counts from the end, + from the present place" },
  uppercase: { short: "u", help: "print digits in capitals" },
  version: { short: "v", help: "show the version and exit" },
} as const;

const VALUE_OPTION = /^-(?:c(?:ols)?|g(?:roup(?:size)?)?|l(?:en)?|n(?:ame)?|o(?:ffset)?|s(?:eek|kip)?)$/;
const DEFAULT_COLUMNS = { hex: 16, littleEndian: 16, bits: 6, include: 12, plain: 30 } as const;
const DEFAULT_GROUPS = { hex: 2, littleEndian: 4, bits: 1 } as const;
const MAX_COLUMNS = 256;

type Options = OptionValues<typeof OPTIONS>;
type Style = keyof typeof DEFAULT_COLUMNS;

export const xxd = builtin({
  name: "xxd",
  summary: "make a hex dump, or turn one back into bytes",
  usage: "[OPTION]... [INFILE [OUTFILE]]",
  matches: "Vim 2022-01-14",
  options: OPTIONS,
  optionsFirst: true,
  operands: [0, 2],
  rewrite: shortenOptions,
  run,
});

/** xxd knows an option by its first letter, and has no bundles: `-ps`, `-plain` and `--p` are all `-p`. */
function shortenOptions(args: readonly string[]): string[] {
  const words = [...args];
  for (let at = 0; /^-(?!-?$)/.test(words[at] ?? ""); at++) {
    const word = words[at]!.replace(/^--/, "-");
    const hasValueAttached = /^-[cglnos]/.test(word) && !VALUE_OPTION.test(word);
    words[at] = word === "-capitalize" ? "-C" : hasValueAttached ? word : word.slice(0, 2);
    if (VALUE_OPTION.test(word)) at++;
  }
  return words;
}

function* run(ctx: Context, args: Arguments<typeof OPTIONS>): Task<void> {
  const { options } = args;
  const [source = "-", target = "-"] = args.operands;
  const style = lastGiven(args, "bits", "littleEndian", "include", "plain") ?? "hex";
  const columns = columnsOf(style, options);
  const input = yield* orExit(ctx.openInput(source), `${source}: `, 2);
  const opening = { ...FOR_WRITING, truncate: !options.revert };
  const output = target === "-" ? ctx.stdout : yield* orExit(ctx.openOutput(target, opening), `${target}: `, 3);
  if (options.revert) {
    if (style !== "hex" && style !== "plain") throw new Failure("Sorry, cannot revert this type of hexdump", 255);
    const shift = numberOf(options.seek?.replace(/^\+/, ""));
    return yield* orExit(revert(ctx, input, output, style === "plain" ? undefined : columns, shift), "", 2);
  }
  const start = options.seek === undefined ? 0 : yield* seek(input, options.seek);
  const layout = layoutOf(style, columns, options, source, start + numberOf(options.offset));
  const length = numberOf(options.len ?? "-1");
  yield* orExit(dump(ctx, input, output, layout, length < 0 ? Number.POSITIVE_INFINITY : length), "", 2);
}

const numberOf = (text = ""): number => Number(readInteger(text, true).value);

function columnsOf(style: Style, { cols }: Options): number {
  const given = numberOf(cols);
  if (given < 0 || (given > MAX_COLUMNS && style in DEFAULT_GROUPS))
    throw new Failure(`invalid number of columns (max. ${MAX_COLUMNS}).`);
  return given || (style === "plain" && cols !== undefined ? Number.POSITIVE_INFINITY : DEFAULT_COLUMNS[style]);
}

function layoutOf(style: Style, columns: number, options: Options, source: string, firstOffset: number): Layout {
  const { uppercase = false, decimal = false, ebcdic = false, autoskip = 0 } = options;
  if (style === "plain") return plainLayout(columns, uppercase);
  if (style === "include") {
    const name = (options.name ?? (source === "-" ? undefined : source))?.replace(/[^A-Za-z\d]/g, "_");
    const spell = (text: string): string => (options.capitalize ? toUpperCase(text) : text).replace(/^\d/, "__$&");
    const names = name === undefined ? undefined : { array: spell(name), length: spell(`${name}_len`) };
    return includeLayout(columns, uppercase, names);
  }
  const asked = numberOf(options.groupsize ?? "-1");
  const group = Math.min((asked < 0 ? DEFAULT_GROUPS[style] : asked) || columns, columns);
  if (style === "littleEndian" && !Number.isInteger(Math.log2(group)))
    throw new Failure("number of octets per group must be a power of 2 with -e.");
  return columnLayout({ style, columns, group, uppercase, decimal, ebcdic, firstOffset, autoskip: autoskip % 2 === 1 });
}

/** Gives the offset that it reached. */
function* seek(input: Input, text: string): Task<number> {
  const { file } = input;
  const isRelative = text[0] === "+";
  const distance = numberOf(isRelative ? text.slice(1) : text);
  if (file instanceof RegularFile) {
    const origin = isRelative ? file.offset : distance < 0 ? (yield* file.stat()).size : 0;
    if (origin + distance >= 0) {
      file.offset = origin + distance;
      return file.offset;
    }
  } else if ((yield* skipBytes(input, distance)) === distance) return distance;
  throw new Failure("Sorry, cannot seek.", 4);
}

function* orExit<T>(task: Task<T>, prefix: string, status: number): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw new Failure(prefix + asSystemError(thrown).message, status);
  }
}
