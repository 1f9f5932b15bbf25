import { compareBytes, ENTRY_BYTES, Failure, parseSize, type Task } from "@sandshell/bashkit-base";
import { type Context, type Visitor, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { componentsOf, isWithin, relativePath, SystemError } from "@sandshell/bashkit-vfs";
import { complain, describeError } from "./complaints.ts";
import { typeRules } from "./file-types.ts";
import { Ignores, type Scope } from "./ignores.ts";
import type { Options, RgArguments } from "./options.ts";
import { Rules } from "./rules.ts";
import { numberOf } from "./settings.ts";

const TIMES = { accessed: "atime", created: "ctime", modified: "mtime" } as const;

/** A file to search. Standard input has no entry. */
export interface Subject {
  readonly name: string;
  readonly entry: WalkEntry | undefined;
}

/** Returns true to stop. */
export type Visit = (subject: Subject) => Task<boolean>;

/** Walks the operands, and chooses the files that the globs, ignore files, types and limits leave. */
export class Chooser implements Visitor {
  readonly follow: "start" | "all";
  chosenAny = false;
  private readonly globs: Rules;
  private readonly types: Rules;
  private readonly ignores: Ignores;
  private readonly maxDepth: number;
  private readonly maxSize: number;
  /** For each folder that is open, by its depth. */
  private readonly scopes: Scope[] = [];
  /** With no operand "." is searched, and "./" is left out of the names. */
  private impliedFolder = false;
  /** The files so far, if they have to be sorted before they are visited. */
  private readonly waiting: WalkEntry[] | undefined;

  constructor(
    private readonly ctx: Context,
    args: RgArguments,
    private readonly options: Options,
    private readonly visit: Visit,
  ) {
    this.follow = options.follow ? "all" : "start";
    this.globs = new Rules(ctx.meter);
    for (const glob of options.glob ?? []) this.globs.add(glob, options.globCaseInsensitive === true);
    for (const glob of options.iglob ?? []) this.globs.add(glob, true);
    this.types = typeRules(args, ctx.meter);
    this.ignores = new Ignores(ctx, options);
    this.maxDepth = numberOf(options.maxDepth, "max-depth") ?? Number.POSITIVE_INFINITY;
    this.maxSize = sizeOf(options.maxFilesize);
    const { sort = "path", sortr = "none" } = options;
    this.waiting = sort in TIMES || sortr !== "none" ? [] : undefined;
  }

  *visitAll(operands: readonly string[]): Task<void> {
    this.impliedFolder = operands.length === 0;
    yield* this.ignores.load();
    for (const operand of this.impliedFolder ? ["./"] : operands) {
      if (
        operand === "-"
          ? yield* this.visit({ name: "<stdin>", entry: undefined })
          : !(yield* walk(this.ctx.fs, operand, this))
      )
        return;
      if (!this.waiting) continue;
      for (const entry of this.waiting.splice(0).sort((a, b) => this.compare(a, b))) {
        if (yield* this.visit({ name: this.nameOf(entry.path), entry })) return;
      }
    }
  }

  *enter(entry: WalkEntry): Task<"skip" | "stop" | undefined> {
    const { depth, path, stat } = entry;
    const isFolder = stat.kind === "directory";
    if (stat.kind === "symlink" && (depth === 0 || this.follow === "all")) {
      yield* this.error(path, new SystemError("ENOENT"));
      return "skip";
    }
    if (depth > 0 && !((isFolder || stat.kind === "file") && (yield* this.admits(entry, isFolder)))) return "skip";
    if (isFolder) {
      if (depth >= this.maxDepth) return "skip";
      const outer = depth === 0 ? yield* this.ignores.above(path) : this.scopes[depth - 1]!;
      this.scopes[depth] = yield* this.ignores.within(outer, path);
      return undefined;
    }
    this.chosenAny = true;
    if (!this.waiting) return (yield* this.visit({ name: this.nameOf(path), entry })) ? "stop" : undefined;
    this.ctx.meter.hold(4 * ENTRY_BYTES + path.length);
    this.waiting.push(entry);
    return undefined;
  }

  error(path: string, error: SystemError): Task<void> {
    // The walker that ripgrep uses with a single thread names the path twice.
    const { sort, sortr, sortFiles, threads } = this.options;
    const isSerial = (sort ?? sortr ?? "none") !== "none" || sortFiles || threads === "1";
    const subject = isSerial ? `${path}: IO error for operation on ${path}` : path;
    return complain(this.ctx, this.options, describeError(subject, error));
  }

  loop(entry: WalkEntry, ancestor: WalkEntry): Task<void> {
    return complain(
      this.ctx,
      this.options,
      `File system loop found: ${entry.path} points to an ancestor ${ancestor.path}`,
    );
  }

  /** A `-g` has the last word. A type or an ignore file's `!` can let a hidden file in. */
  private *admits({ name, path, stat, depth, parent }: WalkEntry, isFolder: boolean): Task<boolean> {
    const { globs, types, options } = this;
    if (isFolder ? options.oneFileSystem && stat.device !== parent!.stat.device : stat.size > this.maxSize)
      return false;
    if (!globs.isEmpty) {
      const cwd = this.ctx.fs.workingFolder;
      const wanted = yield* globs.verdict(componentsOf(isWithin(path, cwd) ? relativePath(cwd, path) : path), isFolder);
      if (wanted !== undefined) return wanted;
      if (globs.hasPlain && !isFolder) return false;
    }
    const scope = this.scopes[depth - 1]!;
    const ignored =
      scope.files.length > 0 ? yield* this.ignores.verdict(scope, componentsOf(path), isFolder) : undefined;
    if (ignored) return false;
    if (!types.isEmpty && !isFolder) {
      const wanted = yield* types.verdict([name], false);
      if (wanted !== undefined || types.hasPlain) return wanted === true;
    }
    return ignored === false || !name.startsWith(".") || options.hidden === true || (options.unrestricted ?? 0) >= 2;
  }

  /** ripgrep 13 sorts the entries of each folder, so two files are ordered by the entries where their paths part. */
  private compare(a: WalkEntry, b: WalkEntry): number {
    const { sort, sortr } = this.options;
    const key = sort ?? sortr;
    let [left, right] = sortr ? [b, a] : [a, b];
    while (left.parent !== right.parent) {
      if (left.depth >= right.depth) left = left.parent!;
      else right = right.parent!;
    }
    this.ctx.meter.step();
    if (key === undefined || key === "path" || key === "none") return compareBytes(left.name, right.name);
    return left.stat[TIMES[key]] - right.stat[TIMES[key]];
  }

  private nameOf(path: string): string {
    return this.impliedFolder ? path.slice(2) : path;
  }
}

function sizeOf(text: string | undefined): number {
  if (text === undefined) return Number.POSITIVE_INFINITY;
  if (/^[0-9]+[KMG]?$/.test(text)) return parseSize(text)!;
  throw new Failure(
    `invalid format for size '${text}', which should be a sequence of digits followed by an optional 'K', 'M' or 'G' suffix`,
  );
}
