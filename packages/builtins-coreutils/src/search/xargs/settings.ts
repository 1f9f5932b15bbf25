import { decodeEscapes, Failure, type Task } from "@sandshell/bashkit-base";
import { type Arguments, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";

export const OPTIONS = {
  null: { short: "0", help: "items end with NUL, and quotes mean nothing" },
  argFile: { short: "a", value: "FILE", help: "read the items from FILE" },
  delimiter: { short: "d", value: "CHARACTER", help: "items end with CHARACTER, and quotes mean nothing" },
  E: { short: "E", long: false, value: "END", help: "stop reading at the item END" },
  eof: { short: "e", value: "END", optional: true, help: "the same as -E" },
  I: { short: "I", long: false, value: "R", help: "run once for each line, with the line in place of R" },
  replace: { short: "i", value: "R", optional: true, help: "the same as -I, where R defaults to {}" },
  L: { short: "L", long: false, value: "COUNT", help: "use at most COUNT lines for each command" },
  maxLines: { short: "l", value: "COUNT", optional: true, help: "the same as -L, where COUNT defaults to 1" },
  maxArgs: { short: "n", value: "COUNT", help: "use at most COUNT items for each command" },
  openTty: { short: "o", unsupported: true, help: "give the command the terminal" },
  maxProcs: { short: "P", value: "COUNT", help: "run up to COUNT commands side by side; 0 for as many as possible" },
  interactive: { short: "p", unsupported: true, help: "ask on the terminal before each command" },
  processSlotVar: { value: "NAME", help: "give each running command a different number in this variable" },
  noRunIfEmpty: { short: "r", help: "run nothing if there are no items" },
  maxChars: { short: "s", value: "BYTES", help: "keep each command line to this size" },
  showLimits: { help: "describe the limits on a command line" },
  verbose: { short: "t", help: "print each command on standard error" },
  exit: { short: "x", help: "fail if the items for -n do not fit on a command line" },
} as const;

export type XargsArguments = Arguments<typeof OPTIONS>;

/** How much of the input one command gets. */
export type Portion =
  | { readonly kind: "--max-args" | "--max-lines"; readonly count: number }
  | { readonly kind: "--replace"; readonly mark: string };

const SPELLINGS = {
  I: "--replace/-I/-i",
  replace: "--replace/-I/-i",
  L: "-L",
  maxLines: "--max-lines/-l",
  maxArgs: "--max-args/-n",
};

export function* readPortion(ctx: Context, { given }: XargsArguments): Task<Portion | undefined> {
  let portion: Portion | undefined;
  for (const { name, value } of given) {
    let next: Portion;
    if (name === "I" || name === "replace") next = { kind: "--replace", mark: value ?? "{}" };
    else if (name === "maxArgs") next = { kind: "--max-args", count: readCount(value!, "n", 1) };
    else if (name === "L" || name === "maxLines")
      next = { kind: "--max-lines", count: readCount(value ?? "1", OPTIONS[name].short, 1) };
    else continue;
    if (portion?.kind === "--replace" && next.kind === "--max-args" && next.count === 1) continue;
    if (portion && portion.kind !== next.kind) {
      const rivals = `${portion.kind} and ${SPELLINGS[name]}`;
      yield* ctx.warn(`warning: options ${rivals} are mutually exclusive, ignoring previous ${portion.kind} value`);
    }
    portion = next;
  }
  return portion;
}

export function readCount(text: string, letter: string, least: number): number {
  if (!/^ *[-+]?\d+$/.test(text)) throw new UsageError(`invalid number "${text}" for -${letter} option`);
  if (Number(text) < least) throw new UsageError(`value ${text} for -${letter} option should be >= ${least}`);
  return Number(text);
}

export function readDelimiter(args: XargsArguments): string | undefined {
  const text = lastGiven(args, "null", "delimiter") === "null" ? "\0" : args.options.delimiter;
  if (text === undefined || text.length === 1) return text;
  if (text[0] !== "\\") {
    const rule = "the delimiter must be either a single character or an escape sequence starting with \\.";
    throw new Failure(`Invalid input delimiter specification ${text}: ${rule}`);
  }
  const delimiter = decodeEscapes(text, "printf-format").text;
  if (delimiter.length !== 1) throw new Failure(`Invalid escape sequence ${text} in input delimiter specification.`);
  return delimiter;
}
