import { ENTRY_BYTES, PAUSE, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile, joinPath, type Path, type Stat } from "@sandshell/bashkit-vfs";
import { showSize } from "../block-size.ts";
import { type Column, columnsFor, prefixesOf } from "./columns.ts";
import type { Cell, Entry } from "./entry.ts";
import { flow, grid } from "./grid.ts";
import { alignmentFor, nameCell, quoted, showName } from "./names.ts";
import { sorted } from "./order.ts";
import type { Settings } from "./settings.ts";

/** A folder whose turn is yet to come. */
interface Folder {
  readonly path: string;
  readonly stat: Stat;
  readonly parent: Folder | undefined;
}

const MINOR_TROUBLE = 1;
const SERIOUS_TROUBLE = 2;

export class Lister {
  private readonly columns: readonly Column[];
  private readonly needsStats: boolean;
  private hasPrinted = false;

  constructor(
    private readonly ctx: Context,
    private readonly settings: Settings,
  ) {
    const { options, order, indicators, palette } = settings;
    this.columns = columnsFor(ctx, settings);
    const sortsByStat = order === "time" || order === "size" || options.groupDirectoriesFirst;
    this.needsStats =
      this.columns.length > 0 || indicators !== "none" || !!(sortsByStat || palette || options.recursive);
  }

  *list(operands: readonly string[]): Task<void> {
    const { ctx, settings } = this;
    const found: Entry[] = [];
    for (const name of operands) {
      const entry = yield* this.lookAtOperand(name);
      if (entry.stat) found.push(entry);
    }
    const entries = yield* sorted(found, settings, ctx.meter);
    const isOpened = ({ stat }: Entry): boolean => stat!.kind === "directory" && !settings.options.directory;
    const files = entries.filter((entry) => !isOpened(entry));
    const folders = entries.filter(isOpened);
    if (files.length > 0) yield* this.print(files, folders);
    this.hasPrinted = files.length > 0;

    const pending: Folder[] = folders
      .reverse()
      .map(({ name, stat }) => ({ path: name, stat: stat!, parent: undefined }));
    const hasHeadings = operands.length > 1 || settings.options.recursive === true;
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const inside = yield* this.listFolder(folder, hasHeadings);
      if (!settings.options.recursive) continue;
      for (const { name, stat } of inside.reverse())
        if (stat?.kind === "directory" && name !== "." && name !== "..")
          pending.push({ path: joinPath(folder.path, name), stat, parent: folder });
    }
  }

  private *listFolder(folder: Folder, hasHeading: boolean): Task<Entry[]> {
    const { ctx, settings } = this;
    const { layout, options, blockUnit, lineEnd } = settings;
    for (let above = folder.parent; above; above = above.parent) {
      if (!isSameFile(above.stat, folder.stat)) continue;
      yield* this.report(`${quoteNameIfNeeded(folder.path)}: not listing already-listed directory`, SERIOUS_TROUBLE);
      return [];
    }
    let names: string[];
    try {
      names = yield* ctx.fs.list(folder.path);
    } catch (thrown) {
      const message = `cannot open directory ${quoteName(folder.path)}: ${asSystemError(thrown).message}`;
      yield* this.report(message, folder.parent ? MINOR_TROUBLE : SERIOUS_TROUBLE);
      return [];
    }
    if (hasHeading) ctx.stdout.add(`${this.hasPrinted ? "\n" : ""}${quoted(folder.path, settings, true)}:\n`);
    this.hasPrinted = true;
    const charge = names.length * (this.needsStats ? 6 : 2) * ENTRY_BYTES;
    ctx.meter.admit(charge);
    const entries = yield* sorted(yield* this.entriesIn(folder.path, names), settings, ctx.meter);
    if (layout === "verbose" || options.size) {
      const blocks = entries.reduce((sum, { stat }) => sum + (stat?.blocks ?? 0), 0);
      ctx.stdout.add(`total ${showSize(blocks * 512, blockUnit)}${lineEnd}`);
    }
    yield* entries.length > 0 ? this.print(entries) : ctx.write("");
    return entries;
  }

  private *entriesIn(folder: string, names: readonly string[]): Task<Entry[]> {
    const { ctx } = this;
    const { hidden, ignored, follow } = this.settings;
    const base = this.needsStats ? yield* ctx.fs.locate(folder) : undefined;
    const entries: Entry[] = [];
    for (const name of hidden === "all" || hidden === "f" ? [".", "..", ...names] : names) {
      if ((!hidden && name[0] === ".") || (ignored.length > 0 && (yield* this.isIgnored(name)))) continue;
      if (!base) entries.push({ name });
      else {
        const path = folder === "." ? name : joinPath(folder, name);
        entries.push(yield* this.lookAt(name, { base, relative: name }, follow === "all", path));
      }
    }
    return entries;
  }

  private *isIgnored(name: string): Task<boolean> {
    for (const glob of this.settings.ignored) if (yield* glob.matches(name, this.ctx.meter)) return true;
    return false;
  }

  private *lookAtOperand(name: string): Task<Entry> {
    const { follow } = this.settings;
    const entry = yield* this.lookAt(name, name, follow === "all" || follow === "operands");
    return follow === "operand folders" && entry.behind?.kind === "directory" ? { name, stat: entry.behind } : entry;
  }

  /** `pathInFolder` is given for a file that is not an operand, whose absence is less serious. */
  private *lookAt(name: string, at: Path, follow: boolean, pathInFolder?: string): Task<Entry> {
    const { fs } = this.ctx;
    try {
      const stat = yield* fs.stat(at, follow);
      return { name, stat, behind: stat.kind === "symlink" ? yield* fs.find(at) : undefined };
    } catch (thrown) {
      const message = `cannot access ${quoteName(pathInFolder ?? name)}: ${asSystemError(thrown).message}`;
      yield* this.report(message, pathInFolder === undefined ? SERIOUS_TROUBLE : MINOR_TROUBLE);
      return { name };
    }
  }

  /** The fields of `others` are not shown, but they count towards the columns' widths. */
  private *print(entries: readonly Entry[], others: readonly Entry[] = []): Task<void> {
    const { ctx, settings, columns } = this;
    const { layout, lineEnd, palette } = settings;
    const prefixes = columns.length > 0 ? yield* prefixesOf(ctx, [...entries, ...others], columns) : [];
    const alignment = alignmentFor(entries, settings);
    const isOnePerLine = layout === "verbose" || layout === "single-column";
    const cells: Cell[] = [];
    let text = "";
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index]!;
      const prefix = (prefixes[index] ?? "") + alignment(entry);
      if (isOnePerLine) text += prefix + showName(entry, settings) + lineEnd;
      else {
        const name = nameCell(entry, settings);
        cells.push({ text: prefix + name.text, width: prefix.length + name.width });
      }
      if (ctx.meter.step()) yield PAUSE;
    }
    if (!isOnePerLine)
      text = layout === "commas" ? flow(cells, ",", settings) : yield* grid(cells, settings, ctx.meter);
    yield* ctx.write(palette ? palette.begin(text) : text);
  }

  private report(message: string, status: number): Task<void> {
    this.ctx.status = Math.max(this.ctx.status, status);
    return this.ctx.warn(message);
  }
}
