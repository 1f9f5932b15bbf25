// dd's grammar: NAME=VALUE words.
import { Failure, parseSize, quoteValue } from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";

const CONVERSIONS = [
  ...["ascii", "ebcdic", "ibm", "block", "unblock", "lcase", "ucase", "swab", "sync", "sparse"],
  ...["excl", "nocreat", "notrunc", "noerror", "fdatasync", "fsync"],
] as const;
const FLAGS = [
  ...["append", "directory", "fullblock", "nofollow", "count_bytes", "skip_bytes", "seek_bytes"],
  ...["binary", "text", "direct", "dsync", "sync", "nonblock", "noatime", "nocache", "noctty"],
] as const;
const LEVELS = ["none", "noxfer", "progress"] as const;
const RIVALS = [
  [["ascii", "ebcdic", "ibm"], "any two of {ascii,ebcdic,ibm}"],
  [["block", "unblock"], "block and unblock"],
  [["lcase", "ucase"], "lcase and ucase"],
  [["excl", "nocreat"], "excl and nocreat"],
] as const;
const SYNONYMS: ReadonlyMap<string, string> = new Map([
  ["iseek", "skip"],
  ["oseek", "seek"],
]);
const DEFAULT_BLOCK_SIZE = 512;

export type Conversion = (typeof CONVERSIONS)[number];
export type Flag = (typeof FLAGS)[number];

export interface Side {
  readonly path: string | undefined;
  readonly blockSize: number;
  readonly flags: ReadonlySet<Flag>;
  /** The bytes to pass over first. */
  readonly start: number;
}

export interface Plan {
  readonly input: Side;
  readonly output: Side;
  /** `count`, as whole blocks and then bytes. */
  readonly limit: { readonly blocks: number; readonly bytes: number };
  readonly conversions: ReadonlySet<Conversion>;
  /** `cbs`, or 0. */
  readonly recordSize: number;
  /** With `bs`, each block is written as it was read. */
  readonly keepsBlocks: boolean;
  readonly level: (typeof LEVELS)[number] | undefined;
}

interface Amount {
  readonly value: number;
  /** It was written as `100B`, so it counts bytes and not blocks. */
  readonly inBytes: boolean;
}

interface Given {
  readonly paths: Map<string, string>;
  readonly amounts: Map<string, Amount>;
  readonly conversions: Set<Conversion>;
  readonly iflag: Set<Flag>;
  readonly oflag: Set<Flag>;
  level: Plan["level"];
}

export function readPlan(words: readonly string[]): Plan {
  const given: Given = {
    paths: new Map(),
    amounts: new Map(),
    conversions: new Set(),
    iflag: new Set(),
    oflag: new Set(),
    level: undefined,
  };
  for (const word of words) readOperand(word, given);
  const { amounts, conversions, level } = given;
  if (given.oflag.has("fullblock")) throw new UsageError(`invalid output flag: ${quoteValue("fullblock")}`);
  if (conversions.has("ascii")) conversions.add("unblock");
  if (conversions.has("ebcdic") || conversions.has("ibm")) conversions.add("block");
  const recordSize = amounts.get("cbs")?.value ?? 0;
  if (recordSize === 0) for (const name of ["block", "unblock"] as const) conversions.delete(name);
  for (const [names, description] of RIVALS)
    if (names.filter((name) => conversions.has(name)).length > 1) throw new Failure(`cannot combine ${description}`);

  const input = sideOf(given, "i", "skip");
  const { value: count, inBytes } = amounts.get("count") ?? { value: Number.POSITIVE_INFINITY };
  const limit =
    Number.isFinite(count) && (inBytes || input.flags.has("count_bytes"))
      ? { blocks: Math.floor(count / input.blockSize), bytes: count % input.blockSize }
      : { blocks: count, bytes: 0 };
  const output = sideOf(given, "o", "seek");
  return { input, output, limit, conversions, recordSize, keepsBlocks: amounts.has("bs"), level };
}

function sideOf(given: Given, letter: "i" | "o", move: "skip" | "seek"): Side {
  const { amounts, paths } = given;
  const flags = given[`${letter}flag`];
  const blockSize = (amounts.get("bs") ?? amounts.get(`${letter}bs`))?.value ?? DEFAULT_BLOCK_SIZE;
  const { value, inBytes } = amounts.get(move) ?? { value: 0 };
  const start = inBytes || flags.has(`${move}_bytes`) ? value : value * blockSize;
  return { path: paths.get(`${letter}f`), blockSize, flags, start };
}

function readOperand(word: string, given: Given): void {
  const [, name = "", text = ""] = /^([a-z]+)=(.*)$/s.exec(word) ?? [];
  if (name === "if" || name === "of") given.paths.set(name, text);
  else if (name === "conv") for (const it of readList(text, CONVERSIONS, "conversion")) given.conversions.add(it);
  else if (name === "iflag") for (const it of readList(text, FLAGS, "input flag")) given.iflag.add(it);
  else if (name === "oflag") for (const it of readList(text, FLAGS, "output flag")) given.oflag.add(it);
  else if (name === "status") given.level = readList(text, LEVELS, "status level").at(-1);
  else if (/^[ioc]?bs$/.test(name)) given.amounts.set(name, readAmount(text, 1));
  else if (/^(?:count|skip|[io]?seek)$/.test(name)) given.amounts.set(SYNONYMS.get(name) ?? name, readAmount(text, 0));
  else throw new UsageError(`unrecognized operand ${quoteValue(word)}`);
}

function readList<Name extends string>(text: string, names: readonly Name[], kind: string): Name[] {
  return text.split(",").map((item) => {
    const name = names.find((candidate) => candidate === item);
    if (!name) throw new UsageError(`invalid ${kind}: ${quoteValue(item)}`);
    return name;
  });
}

/** `4k`, `2x512`, `100B` */
function readAmount(text: string, least: number): Amount {
  const factors = text.split("x").map((factor) => parseSize(factor.replace(/(\d)B$/, "$1"), "bcEGkKMPTwYZ"));
  const value = factors.reduce<number>((product, factor) => product * (factor ?? Number.NaN), 1);
  if (!(value >= least)) throw new Failure(`invalid number: ${quoteValue(text)}`);
  if (value > 2 ** 63) throw new Failure(`invalid number: ${quoteValue(text)}: Value too large for defined data type`);
  return { value, inBytes: /\dB/.test(text) };
}
