import { ENTRY_BYTES, isAscii, isValidUtf8, ready, type Task, timeZone } from "@sandshell/bashkit-base";
import { type Context, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { baseName, isSameFile, joinPath, type Stat } from "@sandshell/bashkit-vfs";
import { littleEndian } from "../streams.ts";
import { DosAttribute, dosTimeOf, Extra, FileType, Flag, UNIX } from "./entry.ts";
import { isChosen, Patterns } from "./patterns.ts";
import type { Description } from "./writer.ts";
import { Status, ZipError, type ZipOptions } from "./zip-options.ts";

export interface Candidate {
  readonly path: string;
  readonly name: string;
  readonly stat: Stat;
}

const ZIP_VERSION = 30;

/** Finds the files that zip is to add, and names their entries. */
export class Gathering {
  readonly found = new Map<string, Candidate>();
  /** The operands that name no file. */
  readonly missing: string[] = [];
  private readonly included: Patterns;
  private readonly excluded: Patterns;

  constructor(
    private readonly ctx: Context,
    private readonly options: ZipOptions,
    patterns: { include: readonly string[]; exclude: readonly string[] },
    private readonly archive: Stat | undefined,
  ) {
    this.included = new Patterns(patterns.include.map(entryNameOf), ctx.meter);
    this.excluded = new Patterns(patterns.exclude.map(entryNameOf), ctx.meter);
  }

  admits(name: string): Task<boolean> {
    return isChosen(name, this.included, this.excluded);
  }

  *add(operand: string): Task<void> {
    const { ctx } = this;
    if (operand === "-") {
      const now = ctx.machine.clock.now();
      this.found.set("-", { path: "-", name: "-", stat: { ...(yield* ctx.stdin.stat()), mtime: now, atime: now } });
      return;
    }
    yield* walk(ctx.fs, operand, {
      follow: this.options.symlinks ? "none" : "all",
      enter: (entry) => this.visit(entry),
      error: (path) => ready(this.missing.push(path)),
      loop: ({ path }) => ready(this.missing.push(path)),
    });
  }

  private *visit({ path, stat }: WalkEntry): Task<"skip" | undefined> {
    const { junkPaths, noDirEntries, symlinks, recursePaths } = this.options;
    const isFolder = stat.kind === "directory";
    const full = entryNameOf(isFolder ? joinPath(path, "") : path);
    const isWanted = isFolder
      ? !junkPaths && !noDirEntries && full !== ""
      : !(this.archive && isSameFile(stat, this.archive));
    if (!isFolder && stat.kind !== "file" && !(stat.kind === "symlink" && symlinks)) this.missing.push(path);
    else if (isWanted && (yield* this.admits(full)))
      this.record({ path, name: junkPaths ? baseName(full) : full, stat });
    return recursePaths ? undefined : "skip";
  }

  private record(candidate: Candidate): void {
    const { name, path, stat } = candidate;
    const rival = this.found.get(name);
    if (rival && !isSameFile(rival.stat, stat))
      throw new ZipError("Invalid command arguments (cannot repeat names in zip file)", Status.BAD_ARGUMENTS);
    this.ctx.meter.hold(name.length + path.length + 4 * ENTRY_BYTES);
    this.found.set(name, candidate);
  }
}

export const entryNameOf = (path: string): string => path.replace(/^(?:\.?\/)+/, "");

/** With the extra field for the local header, which also has the time of access. */
export function describe(ctx: Context, { name, stat }: Candidate, withExtras: boolean): [Description, string] {
  const seconds = (time: number): string => littleEndian(Math.max(0, Math.floor(time / 1000)), 4);
  const id = `\x04${littleEndian(stat.owner, 4)}`;
  const extras = (times: string): string =>
    withExtras ? field(Extra.TIMES, `\x03${times}`) + field(Extra.OWNER, `\x01${id}${id}`) : "";
  const type =
    stat.kind === "directory" ? FileType.DIRECTORY : stat.kind === "symlink" ? FileType.SYMLINK : FileType.FILE;
  const dos =
    (stat.kind === "directory" ? DosAttribute.DIRECTORY : 0) | (stat.mode & 0o200 ? 0 : DosAttribute.READ_ONLY);
  const description = {
    name,
    madeBy: (UNIX << 8) | ZIP_VERSION,
    flags: !isAscii(name) && isValidUtf8(name) ? Flag.UTF8 : 0,
    dosTime: dosTimeOf(Math.floor(stat.mtime / 1000), timeZone(ctx.env.get("TZ"))),
    attributes: (type | stat.mode) * 0x10000 + dos,
    extra: extras(seconds(stat.mtime)),
    comment: "",
  };
  return [description, extras(seconds(stat.mtime) + seconds(stat.atime))];
}

const field = (id: number, data: string): string => littleEndian(id, 2) + littleEndian(data.length, 2) + data;
