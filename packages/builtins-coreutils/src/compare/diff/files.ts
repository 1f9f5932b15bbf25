// Compares the contents of two files.
import {
  diffLines,
  escapeInOctal,
  indexLines,
  instantOf,
  type Lines,
  quoteInStyle,
  strftime,
  type Task,
  timeZone,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { findIgnorable, lineKey } from "./ignoring.ts";
import { showsCommonLines } from "./merged.ts";
import { printChanges, printHunks } from "./report.ts";
import type { Settings } from "./settings.ts";

export interface Operand {
  readonly path: string;
  /** Undefined for a missing file that is read as empty. */
  readonly stat: Stat | undefined;
  readonly label: string | undefined;
}

export interface LoadedFile extends Operand {
  readonly text: string;
}

/** How much of a file is searched for the NUL that makes it binary. */
const SNIFF_LENGTH = 4096;

export const looksBinary = (text: string): boolean => text.slice(0, SNIFF_LENGTH).includes("\0");

export const nameOf = ({ label, path }: Operand): string => label ?? path;

/** Whether identical files give output too. */
export function printsEverything({ style, options }: Settings): boolean {
  if (options.brief) return false;
  return style === "merged" ? showsCommonLines(options) : style === "columns" && !options.suppressCommonLines;
}

/** Prints how two files differ, and tells whether they do. `command` heads the output for files found in folders. */
export function* compareFiles(
  ctx: Context,
  old: LoadedFile,
  fresh: LoadedFile,
  settings: Settings,
  command: string | undefined,
): Task<boolean> {
  const { options, style, horizon } = settings;
  const { meter } = ctx;
  const isBinary = !options.text && (looksBinary(old.text) || looksBinary(fresh.text));
  if (old.text === fresh.text && (isBinary || !(printsEverything(settings) || lacksNeededNewline(old, settings))))
    return false;
  const keyOf = lineKey(settings, meter);
  const forgives = keyOf || options.ignoreBlankLines || options.stripTrailingCr || settings.ignoredPattern;
  const verdict = `${options.brief ? "Files" : "Binary files"} ${nameOf(old)} and ${nameOf(fresh)} differ\n`;
  if (isBinary || (options.brief && !forgives)) {
    yield* ctx.write(verdict);
    return true;
  }

  const before = yield* linesOf(ctx, old, settings);
  const after = yield* linesOf(ctx, fresh, settings);
  const all = yield* diffLines(before, after, meter, { keyOf, horizon, minimal: options.minimal });
  const ignorable = yield* findIgnorable(all, before, after, settings, meter);
  const differ = all.length > ignorable.size;
  if (options.brief) {
    if (differ) yield* ctx.write(verdict);
  } else if (differ || printsEverything(settings)) {
    if (command) ctx.stdout.add(`${command} ${old.label ?? quoted(old.path)} ${fresh.label ?? quoted(fresh.path)}\n`);
    if (style === "unified" || style === "context") {
      ctx.stdout.add(header(ctx, style === "unified" ? "---" : "***", old, settings));
      ctx.stdout.add(header(ctx, style === "unified" ? "+++" : "---", fresh, settings));
      yield* printHunks(ctx, { before, after, changes: all }, ignorable, settings);
    } else yield* printChanges(ctx, { before, after, changes: all.filter((it) => !ignorable.has(it)) }, settings);
  }
  for (const file of [old, fresh])
    if (lacksNeededNewline(file, settings)) yield* ctx.fail(`${nameOf(file)}: No newline at end of file\n`);
  before.release(meter);
  after.release(meter);
  return differ;
}

/** An ed script has no way to say that the last newline is missing. */
const lacksNeededNewline = ({ text }: LoadedFile, { style }: Settings): boolean =>
  (style === "ed" || style === "forward-ed") && text !== "" && !text.endsWith("\n");

function linesOf(ctx: Context, file: LoadedFile, settings: Settings): Task<Lines> {
  const text = settings.options.stripTrailingCr ? file.text.replaceAll("\r\n", "\n") : file.text;
  return indexLines(lacksNeededNewline(file, settings) ? `${text}\n` : text, ctx.meter);
}

function header(ctx: Context, mark: string, { path, stat, label }: Operand, { style, pen }: Settings): string {
  const format = style === "context" && ctx.byteLocale ? "%a %b %e %T %Y" : "%F %T.%N %z";
  const title =
    label ??
    `${quoted(path)}\t${strftime(format, instantOf(stat?.kind === "fifo" ? ctx.machine.clock.now() : (stat?.mtime ?? 0)), timeZone(ctx.env.get("TZ")))}`;
  return `${pen.paint("hd", `${mark} ${title}`)}\n`;
}

/** So that patch can read the name back. */
function quoted(path: string): string {
  if (!/[^!-\x7f]|["\\]/.test(path)) return path;
  return quoteInStyle(path, "c").replace(/[\x80-\xff]/g, escapeInOctal);
}
