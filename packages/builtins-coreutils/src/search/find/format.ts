// -printf.
import {
  type Directive,
  directiveOf,
  Failure,
  formatFloat,
  formatInteger,
  formatString,
  instantOf,
  parseFormat,
  type Task,
} from "@sandshell/bashkit-base";
import type { Context, Output, WalkEntry } from "@sandshell/bashkit-core";
import { asSystemError, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { kindLetter, modeText, ownerName } from "../../files/describe.ts";
import { FILESYSTEM_TYPE } from "../../files/filesystem.ts";
import { showTime } from "../../files/time-style.ts";
import type { Primary } from "./expression.ts";
import type { Search } from "./search.ts";

type Field = (file: WalkEntry, ctx: Context) => string | number;
type Piece = string | Directive;

const FIELDS: Readonly<Record<string, Field>> = {
  a: ({ stat }, ctx) => showTimeField(ctx, "", stat.atime),
  b: ({ stat }) => stat.blocks,
  c: ({ stat }, ctx) => showTimeField(ctx, "", stat.ctime),
  D: ({ stat }) => stat.device,
  f: ({ path, name }) => (path.endsWith("/") && name !== "/" ? `${name}/` : name),
  F: () => FILESYSTEM_TYPE,
  g: ({ stat }, ctx) => ownerName(ctx, stat.owner),
  G: ({ stat }) => stat.owner,
  h: ({ path }) => leadingFolders(stripTrailingSlashes(path)),
  H: (file) => startOf(file).path,
  i: ({ stat }) => stat.inode,
  k: ({ stat }) => stat.blocks / 2,
  l: ({ stat }) => (stat.kind === "symlink" ? stat.target! : ""),
  M: ({ stat }) => modeText(stat),
  n: ({ stat }) => stat.links,
  p: ({ path }) => path,
  P: (file) => file.path.slice(startOf(file).path.length).replace(/^\//, ""),
  s: ({ stat }) => stat.size,
  S: ({ stat }, { meter }) => formatFloat(directiveOf("%g"), stat.size ? (stat.blocks * 512) / stat.size : 1, meter),
  t: ({ stat }, ctx) => showTimeField(ctx, "", stat.mtime),
  u: ({ stat }, ctx) => ownerName(ctx, stat.owner),
  U: ({ stat }) => stat.owner,
  y: ({ stat }) => kindLetter(stat),
};

/** Wherever these show seconds, find adds ten decimals. */
const TIME_FORMATS: Readonly<Record<string, string>> = {
  "": "%a %b %e %H:%M:%S.%N0 %Y",
  "+": "%Y-%m-%d+%H:%M:%S.%N0",
  S: "%S.%N0",
  T: "%T.%N0",
  X: "%X.%N0",
};
const TIME_FIELDS = { A: "atime", C: "ctime", T: "mtime" } as const;

export function* readFormat({ ctx }: Search, format: string, output: Output): Task<Primary> {
  const pieces: Piece[] = [];
  for (const piece of parseFormat(format, "find")) {
    const problem = piece.kind === "text" ? piece.problem : problemWith(piece);
    if (problem) yield* ctx.warn(problem);
    pieces.push(piece.kind === "text" ? piece.text : problem ? piece.source : piece);
    if (piece.kind === "text" && piece.stopped) break;
  }
  return (file) => print(ctx, pieces, file, output);
}

function problemWith({ conversion }: Directive): string | undefined {
  if (conversion === "") throw new Failure("error: % at end of format string");
  if (/^[BZ]./.test(conversion) || conversion === "Z")
    throw new Failure(`%${conversion} is not supported in this sandbox`);
  if (conversion.length === 2 || conversion in FIELDS || "dmY".includes(conversion)) return undefined;
  return "ABCT".includes(conversion)
    ? `warning: format directive \`%${conversion}' should be followed by another character`
    : `warning: unrecognized format directive \`%${conversion}'`;
}

function* print(ctx: Context, pieces: readonly Piece[], file: WalkEntry, output: Output): Task<boolean> {
  for (const piece of pieces) {
    if (typeof piece === "string") output.add(piece);
    else if (piece.conversion === "Y") output.add(formatString(piece, yield* kindBehind(ctx, file), ctx.meter));
    else output.add(expand(ctx, piece, file));
  }
  ctx.meter.step(pieces.length);
  if (output.isFull) yield* output.flush();
  return true;
}

function expand(ctx: Context, directive: Directive, file: WalkEntry): string {
  const { conversion } = directive;
  if (conversion === "d") return formatInteger(directive, file.depth, ctx.meter);
  if (conversion === "m") return formatInteger({ ...directive, conversion: "o" }, file.stat.mode, ctx.meter);
  const value =
    conversion.length === 2
      ? showTimeField(ctx, conversion[1]!, file.stat[TIME_FIELDS[conversion[0] as keyof typeof TIME_FIELDS]])
      : FIELDS[conversion]!(file, ctx);
  return formatString(directive, `${value}`, ctx.meter);
}

function showTimeField(ctx: Context, letter: string, time: number): string {
  ctx.meter.step(10);
  if (letter !== "@") return showTime(ctx, TIME_FORMATS[letter] ?? `%${letter}`, time);
  const { seconds, nanoseconds } = instantOf(time);
  return `${seconds}.${`${nanoseconds}`.padStart(9, "0")}0`;
}

function* kindBehind({ fs }: Context, { at }: WalkEntry): Task<string> {
  try {
    return kindLetter(yield* fs.stat(at));
  } catch (thrown) {
    const { code } = asSystemError(thrown);
    return code === "ELOOP" ? "L" : code === "ENOENT" || code === "ENOTDIR" ? "N" : "?";
  }
}

const leadingFolders = (path: string): string => (path.includes("/") ? path.slice(0, path.lastIndexOf("/")) : ".");

function startOf(file: WalkEntry): WalkEntry {
  let start = file;
  while (start.parent) start = start.parent;
  return start;
}
