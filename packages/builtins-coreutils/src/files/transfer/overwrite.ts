// Whether a source may take the place of what is at its target, and clearing the way if so.
import { formatPermissions, quoteName, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, baseName, dirName, type Files, isSameFile, type Stat, WRITE } from "@sandshell/bashkit-vfs";
import { confirm } from "../confirm.ts";
import { describeMode, octalMode } from "../describe.ts";
import { type Backups, backUp } from "./backup.ts";

export interface OverwriteSettings {
  readonly method: "copy" | "move" | "link" | "symlink";
  readonly backups: Backups | undefined;
  readonly clobber?: "noClobber" | "interactive" | "force" | undefined;
  /** Only replace older files. */
  readonly update?: boolean | undefined;
  /** Remove the old file, rather than write into it. */
  readonly removeFirst?: boolean | undefined;
}

export interface Transfer {
  readonly source: string;
  readonly stat: Stat;
  readonly target: string;
}

/** The way is clear. */
export interface Clearance {
  /** What is still at the target. */
  readonly existing?: Stat | undefined;
  readonly backup?: string | undefined;
}

export const VACANT: Clearance = {};

/** `'a' -> 'b' (backup: 'b~')` */
export const describeTransfer = ({ source, target }: Transfer, { backup }: Clearance): string =>
  `${quoteName(source)} -> ${quoteName(target)}${backup === undefined ? "" : ` (backup: ${quoteName(backup)})`}\n`;

/** Whether two paths are one entry of one folder, and not just links to one file. */
export function* isSameEntry(fs: Files, first: string, second: string): Task<boolean> {
  if (baseName(first) !== baseName(second)) return false;
  const folder = yield* fs.find(dirName(first));
  const other = yield* fs.find(dirName(second));
  return folder !== undefined && other !== undefined && isSameFile(folder, other);
}

export class OverwriteGuard {
  /** The targets of this command's operands so far. */
  readonly created = new Set<string>();

  constructor(
    private readonly ctx: Context,
    private readonly settings: OverwriteSettings,
  ) {}

  /** Undefined if the source is to be left, whether by choice or after a failure. */
  *clear(transfer: Transfer): Task<Clearance | undefined> {
    const { ctx } = this;
    const { method, backups, clobber, update } = this.settings;
    const { stat, target } = transfer;
    let existing: Stat;
    try {
      existing = yield* ctx.fs.stat(target, this.writesThrough(stat));
    } catch (thrown) {
      const { code, message } = asSystemError(thrown);
      if (code === "ENOENT") return VACANT;
      yield* ctx.fail(`cannot stat ${quoteName(target)}: ${message}`);
      return undefined;
    }
    const isFolder = stat.kind === "directory";
    const replaces = method === "move" || !isFolder;
    if (replaces && clobber === "noClobber") return undefined;
    if (method === "link" && !isFolder && isSameFile(stat, existing)) return undefined;
    if (yield* this.destroysSource(transfer)) {
      yield* ctx.fail(`${quoteName(transfer.source)} and ${quoteName(target)} are the same file`);
      return undefined;
    }
    if (update && !isFolder && existing.mtime >= stat.mtime) return undefined;
    if (replaces && clobber === "interactive" && !(yield* this.ask(target, existing))) return undefined;
    const objection = yield* this.objection(transfer, existing);
    if (objection) {
      yield* ctx.fail(objection);
      return undefined;
    }
    if (!backups || !replaces) return { existing };
    const backup = yield* backUp(ctx, target, backups);
    return backup === undefined ? undefined : { backup };
  }

  /** Whether a symlink at the target leads to the file to change, rather than being replaced itself. */
  private writesThrough({ kind }: Stat): boolean {
    const { method, backups, removeFirst } = this.settings;
    return method === "copy" && !backups && !removeFirst && kind !== "directory" && kind !== "symlink";
  }

  private *destroysSource({ source, stat, target }: Transfer): Task<boolean> {
    const { fs } = this.ctx;
    const { method, backups, removeFirst } = this.settings;
    const from = yield* fs.find(source, false);
    const to = yield* fs.find(target, false);
    if (!from || !to) return false;
    if (isSameFile(from, to)) {
      const isOtherLink = from.kind !== "directory" && !(yield* isSameEntry(fs, source, target));
      return !(isOtherLink && (backups || removeFirst || (stat.kind === "symlink" && method !== "move")));
    }
    if (to.kind === "symlink" && !this.writesThrough(stat)) return false;
    if (from.kind !== "symlink" && to.kind !== "symlink") return false;
    const read = yield* fs.find(source);
    const written = yield* fs.find(target);
    return !!read && !!written && isSameFile(read, written) && !(backups && stat.kind === "symlink");
  }

  private *objection({ source, stat, target }: Transfer, existing: Stat): Task<string | undefined> {
    const { method, backups } = this.settings;
    const isFolder = stat.kind === "directory";
    if (isFolder !== (existing.kind === "directory") && !(method === "move" && backups)) {
      return isFolder
        ? `cannot overwrite non-directory ${quoteName(target)} with directory ${quoteName(source)}`
        : `cannot overwrite directory ${quoteName(target)} with non-directory`;
    }
    if (backups?.control === "numbered") return undefined;
    if (!isFolder && this.created.has(target))
      return `will not overwrite just-created ${quoteName(target)} with ${quoteName(source)}`;
    if (backups && (yield* isSameEntry(this.ctx.fs, source, target + backups.suffix))) {
      const verb = method === "move" ? "moved" : "copied";
      return `backing up ${quoteName(target)} might destroy source;  ${quoteName(source)} not ${verb}`;
    }
    return undefined;
  }

  private *ask(target: string, { kind, mode }: Stat): Task<boolean> {
    const { ctx, settings } = this;
    const name = quoteName(target);
    if (kind === "symlink" || (yield* ctx.fs.allows(target, WRITE)))
      return yield* confirm(ctx, `${ctx.name}: overwrite ${name}? `);
    const question =
      settings.method === "move"
        ? `replace ${name}, overriding mode ${describeMode(mode)}`
        : `unwritable ${name} (mode ${octalMode(mode)}, ${formatPermissions(mode)}); try anyway`;
    return yield* confirm(ctx, `${ctx.name}: ${question}? `);
  }
}
