import { ENTRY_BYTES, Failure, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, FOR_READING, type Input, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { asSystemError, fileKey, isSameFile, joinPath, type Stat, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import type { Sink } from "../streams.ts";
import { formatHeader, type Member, paddingFor } from "./header.ts";
import { Listing } from "./listing.ts";
import { Naming } from "./naming.ts";
import type { TarOptions } from "./options.ts";
import { dateOption, Recording } from "./recording.ts";
import type { Operand, Selection } from "./selection.ts";
import { mustOpen, shown } from "./trouble.ts";

const CHANGED = 1;

/** Turns files into members. */
export class Packer {
  /** For `-u`: the time of each member that the archive has already. */
  readonly archived = new Map<string, number>();
  private readonly naming: Naming;
  private readonly listing: Listing;
  private readonly firstLinks = new Map<string, string>();
  private readonly packed: WalkEntry[] = [];
  private sink!: Sink;
  private archive: Stat | undefined;

  private constructor(
    private readonly ctx: Context,
    private readonly options: TarOptions,
    private readonly selection: Selection,
    private readonly recording: Recording,
    private readonly oldest: number,
  ) {
    this.naming = new Naming(ctx, options, false);
    this.listing = new Listing(ctx, options, (options.file ?? "-") === "-");
  }

  /** Checks the options, before any archive is touched. */
  static *prepare(ctx: Context, options: TarOptions, selection: Selection): Task<Packer> {
    const recording = new Recording(ctx, options, yield* dateOption(ctx, options.mtime));
    const oldest = (yield* dateOption(ctx, options.newerMtime)) ?? Number.NEGATIVE_INFINITY;
    return new Packer(ctx, options, selection, recording, oldest);
  }

  *pack(sink: Sink, archive: Stat | undefined): Task<void> {
    const { fs } = this.ctx;
    const home = fs.cwd;
    this.sink = sink;
    this.archive = archive;
    for (const operand of this.selection.operands) {
      yield* mustOpen(operand.folder, fs.changeFolder(operand.folder));
      yield* walk(fs, stripTrailingSlashes(operand.name), {
        follow: this.options.dereference ? "all" : "none",
        enter: (entry) => this.visit(entry, operand),
        error: (path, error, stage) => this.unreadable(path, stage === "stat" ? "stat" : "open", error),
        loop: ({ path }) => this.ctx.fail(`${shown(path)}: Cannot stat: Too many levels of symbolic links`),
      });
      fs.cwd = home;
    }
  }

  /** For `--remove-files`, once the archive is whole. */
  *removePacked(): Task<void> {
    const { ctx } = this;
    for (const { at, path, stat } of this.packed.reverse()) {
      const isFolder = stat.kind === "directory";
      yield* ctx.attempt(
        isFolder ? ctx.fs.rmdir(at) : ctx.fs.unlink(at),
        () => `${shown(path)}: Cannot ${isFolder ? "rmdir" : "unlink"}`,
      );
    }
  }

  private *visit(entry: WalkEntry, { exclusions, rules }: Operand): Task<"skip" | undefined> {
    const { path, stat } = entry;
    if (exclusions > 0 && (yield* this.selection.excludes(path, exclusions))) return "skip";
    if (stat.kind === "file" && this.archive && isSameFile(stat, this.archive))
      yield* this.ctx.warn(`${shown(path)}: file is the archive; not dumped`);
    else if (stat.kind === "directory" || stat.mtime >= this.oldest * 1000) yield* this.add(entry);
    return rules.recursion ? undefined : "skip";
  }

  private *add(entry: WalkEntry): Task<void> {
    const { ctx, options } = this;
    const { path, at, stat } = entry;
    const original = this.describe(entry);
    const member = yield* this.naming.rename(original);
    if (Math.floor(stat.mtime / 1000) <= (this.archived.get(member.name) ?? Number.NEGATIVE_INFINITY)) return;
    let header: string;
    let input: Input | undefined;
    try {
      header = formatHeader(member, options.format ?? (options.posix ? "pax" : "gnu"));
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      return yield* ctx.fail(thrown.message);
    }
    try {
      if (member.size > 0) input = ctx.inputFrom(yield* ctx.fs.open(at, FOR_READING), path);
    } catch (thrown) {
      return yield* this.unreadable(path, "open", asSystemError(thrown));
    }
    yield* this.listing.show(original, member);
    yield* this.sink.write(header);
    if (input) yield* this.copyContents(input, member.size);
    if (member.kind === "file" && stat.links > 1 && !options.hardDereference) {
      ctx.meter.hold(path.length + ENTRY_BYTES);
      this.firstLinks.set(fileKey(stat), path);
    }
    if (options.removeFiles && entry.name !== ".") {
      ctx.meter.hold(path.length + 4 * ENTRY_BYTES);
      this.packed.push(
        typeof at === "string" ? { ...entry, at: { base: yield* ctx.fs.locate("."), relative: at } } : entry,
      );
    }
  }

  private describe({ path, stat }: WalkEntry): Member {
    const { recording } = this;
    if (stat.kind === "directory") return recording.describe("directory", joinPath(path, ""), "", stat);
    if (stat.kind === "device") return recording.describe("character", path, "", stat);
    const first = stat.links > 1 ? this.firstLinks.get(fileKey(stat)) : undefined;
    if (first !== undefined) return recording.describe("hardlink", path, first, stat);
    return recording.describe(stat.kind, path, stat.kind === "symlink" ? stat.target! : "", stat);
  }

  /** Exactly the size that the header gave, whatever has happened to the file since. */
  private *copyContents(input: Input, size: number): Task<void> {
    const { ctx, sink } = this;
    let hasShrunk = false;
    for (let left = size; left > 0;) {
      const length = Math.min(left, CHUNK_SIZE);
      let chunk = yield* input.read(length);
      if (chunk === "" && !hasShrunk) {
        hasShrunk = true;
        ctx.status ||= CHANGED;
        yield* ctx.warn(`${shown(input.name)}: File shrank by ${left} bytes; padding with zeros`);
      }
      if (hasShrunk) chunk = "\0".repeat(length);
      left -= chunk.length;
      yield* sink.write(chunk);
    }
    yield* sink.write(paddingFor(size));
    yield* ctx.close(input);
  }

  private unreadable(path: string, verb: string, { message }: Failure): Task<void> {
    return this.options.ignoreFailedRead
      ? this.ctx.warn(`${shown(path)}: Warning: Cannot ${verb}: ${message}`)
      : this.ctx.fail(`${shown(path)}: Cannot ${verb}: ${message}`);
  }
}
