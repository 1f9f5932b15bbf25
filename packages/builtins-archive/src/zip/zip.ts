import { type Task, timeZone } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, replaceFile } from "@sandshell/bashkit-core";
import { asSystemError, baseName } from "@sandshell/bashkit-vfs";
import { DEFAULT_LEVEL } from "../deflate/deflate.ts";
import { CorruptData, check, NOWHERE, type Sink, textSource } from "../streams.ts";
import { type Entry, Method, mtimeOf, savingOf } from "./entry.ts";
import { type Candidate, describe, entryNameOf, Gathering } from "./gather.ts";
import { Patterns } from "./patterns.ts";
import { ZipReader } from "./reader.ts";
import { ZipWriter } from "./writer.ts";
import { OPTIONS, respell, Status, ZipError, type ZipOptions } from "./zip-options.ts";

export const zip = /* @__PURE__ */ builtin({
  name: "zip",
  summary: "pack files into a zip archive, or change one",
  usage: "[OPTION]... ARCHIVE [FILE]... [-x PATTERN...]",
  matches: "Info-ZIP 3.0",
  troubleStatus: Status.BAD_ARGUMENTS,
  options: OPTIONS,
  numeric: "level",
  rewrite: respell,
  run(ctx, { options, operands }) {
    const [name = "-", ...files] = operands.length > 0 ? operands : ["-", "-"];
    return new Zip(ctx, options, name === "-" || baseName(name).includes(".") ? name : `${name}.zip`).run(files);
  },
});

type Step =
  | { readonly action: "keep" | "delete"; readonly old: Entry }
  | { readonly action: "write"; readonly old: Entry | undefined; readonly file: Candidate };

const ALREADY_COMPRESSED = /\.(?:Z|zip|zoo|arc|lzh|arj)$/;
const LONGEST_COMMENT = 0xffff;

class Zip {
  private reader: ZipReader | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly options: ZipOptions,
    private readonly archive: string,
  ) {}

  *run(operands: readonly string[]): Task<void> {
    const { ctx, archive } = this;
    try {
      yield* this.operate(this.options.namesStdin ? yield* ctx.stdin.readLines("\n", [...operands]) : operands);
    } catch (thrown) {
      const error =
        thrown instanceof CorruptData
          ? new ZipError(`Zip file structure invalid (${archive})`, Status.INVALID)
          : thrown;
      if (!(error instanceof ZipError)) throw error;
      ctx.status = error.status!;
      yield* this.print(`\nzip error: ${error.message}\n`);
    }
  }

  private *operate(operands: readonly string[]): Task<void> {
    const { ctx, options, archive } = this;
    const input = archive !== "-" && (yield* ctx.fs.find(archive)) ? yield* ctx.openInput(archive) : undefined;
    this.reader = input && (yield* ZipReader.open(ctx, input));
    const steps = yield* this.plan(operands, input);
    if (options.showFiles) return yield* this.show(steps, operands.length === 0);
    if (steps.some(({ action }) => action !== "keep") || (options.archiveComment && input)) yield* this.save(steps);
    else if (!(options.test && input)) return yield* this.giveUp();
    if (options.test && archive !== "-") yield* this.test();
    if (options.move && ctx.status === 0) yield* this.removeFiles(steps);
  }

  private *plan(operands: readonly string[], input: Input | undefined): Task<Step[]> {
    const { ctx, options } = this;
    const entries = this.reader?.entries ?? [];
    const patterns = {
      include: yield* this.patternsIn(options.include),
      exclude: yield* this.patternsIn(options.exclude),
    };
    const gathering = new Gathering(ctx, options, patterns, input && (yield* input.stat()));
    const refreshesAll = operands.length === 0 && (options.update || options.freshen);
    if (!options.delete)
      for (const operand of refreshesAll ? entries.map(({ name }) => name) : operands) yield* gathering.add(operand);
    const unmatched = new Patterns(options.delete ? operands.map(entryNameOf) : gathering.missing, ctx.meter);
    const steps: Step[] = [];
    for (const old of entries) {
      const isNamed = (yield* unmatched.match(old.name)) && (yield* gathering.admits(old.name));
      if (isNamed && !options.delete) yield* gathering.add(old.name);
      const file = gathering.found.get(old.name);
      gathering.found.delete(old.name);
      if (file && this.supersedes(file, old)) steps.push({ action: "write", old, file });
      else steps.push({ action: (options.delete ? isNamed : options.filesync && !file) ? "delete" : "keep", old });
    }
    for (const name of unmatched.unused) yield* this.say(`\tzip warning: name not matched: ${name}\n`);
    if (!options.freshen)
      for (const file of gathering.found.values()) steps.push({ action: "write", old: undefined, file });
    return steps;
  }

  /** `@FILE` stands for the patterns in that file. */
  private *patternsIn(words: readonly string[] = []): Task<string[]> {
    const lists: string[][] = [];
    for (const word of words) {
      const list = word.startsWith("@") && (yield* this.ctx.require(this.ctx.readFile(word.slice(1)), () => word));
      lists.push(list === false ? [word] : list.split(/[\r\n]+/));
    }
    return lists.flat();
  }

  private supersedes({ stat }: Candidate, old: Entry): boolean {
    const { update, freshen, filesync } = this.options;
    const age = Math.floor(stat.mtime / 1000) - mtimeOf(old, timeZone(this.ctx.env.get("TZ")));
    if (filesync) return age !== 0 || (stat.kind === "file" && stat.size !== old.size);
    return age > 0 || !(update || freshen);
  }

  private *giveUp(): Task<void> {
    const { update, freshen, filesync } = this.options;
    if (filesync && this.reader) yield* this.say("Archive is current\n");
    else if (update || freshen) this.ctx.status = Status.NOTHING_TO_DO;
    else throw new ZipError(`Nothing to do! (${this.archive})`, Status.NOTHING_TO_DO);
  }

  private *save(steps: readonly Step[]): Task<void> {
    const { ctx, archive } = this;
    if (archive === "-") return yield* this.write(steps, ctx.stdout);
    try {
      yield* replaceFile(ctx, this.reader ? yield* ctx.fs.realPath(archive) : archive, (output) =>
        this.write(steps, output),
      );
    } catch (thrown) {
      yield* this.print(`zip I/O error: ${asSystemError(thrown).message}`);
      throw new ZipError(`Could not create output file (${archive})`, Status.CANNOT_CREATE);
    }
  }

  private *write(steps: readonly Step[], sink: Sink): Task<void> {
    const { ctx, reader } = this;
    const writer = new ZipWriter(sink, ctx.meter);
    for (const step of steps) {
      if (step.action === "delete") yield* this.say(`deleting: ${step.old.name}\n`);
      else if (step.action === "write" && (yield* this.writeFile(writer, step.file, step.old))) continue;
      else if (step.old) yield* writer.keep(step.old, reader!);
    }
    if (steps.every(({ action }) => action === "delete")) yield* this.say("\tzip warning: zip file empty\n");
    yield* writer.finish(this.options.archiveComment ? yield* this.readComment() : (reader?.comment ?? ""));
  }

  /** False if the file cannot be read. */
  private *writeFile(writer: ZipWriter, file: Candidate, old: Entry | undefined): Task<boolean> {
    const { ctx, options } = this;
    const { name, path, stat } = file;
    let input: Input | undefined;
    try {
      if (stat.kind !== "directory" && stat.kind !== "symlink") input = yield* ctx.openInput(path);
    } catch (thrown) {
      ctx.status = Status.UNREADABLE;
      yield* this.print(`\tzip warning: could not open for reading: ${name}: ${asSystemError(thrown).message}\n`);
      return false;
    }
    const chosen = options.level === undefined ? DEFAULT_LEVEL : Number(options.level.at(-1)) || 0;
    const level = !input || (chosen < 9 && ALREADY_COMPRESSED.test(name)) ? 0 : chosen;
    const entry = yield* writer.add(
      ...describe(ctx, file, !options.noExtra),
      input ?? textSource(stat.target ?? ""),
      level,
    );
    if (input) yield* ctx.close(input);
    const verb = !old ? "  adding" : options.freshen ? "freshening" : "updating";
    const method = entry.method === Method.STORED ? "stored" : "deflated";
    yield* this.say(`${verb}: ${name} (${method} ${savingOf(entry.size, entry.packedSize)}%)\n`);
    return true;
  }

  private *readComment(): Task<string> {
    yield* this.say("enter new zip file comment (end with .):\n");
    const lines = yield* this.ctx.stdin.readLines();
    const comment = lines.slice(0, lines.includes(".") ? lines.indexOf(".") : undefined).join("\r\n");
    if (comment.length > LONGEST_COMMENT)
      throw new ZipError("Invalid command arguments (comment too long)", Status.BAD_ARGUMENTS);
    return comment;
  }

  private *show(steps: readonly Step[], showsArchive: boolean): Task<void> {
    const chosen = steps.filter(({ action }) => showsArchive || action !== "keep");
    let total = 0;
    yield* this.print(
      showsArchive ? "Archive contains:\n" : this.options.delete ? "Would Delete:\n" : "Would Add/Update:\n",
    );
    for (const step of chosen) {
      yield* this.print(`  ${step.action === "write" ? step.file.name : step.old.name}\n`);
      total += step.action !== "write" ? step.old.size : step.file.stat.kind === "directory" ? 0 : step.file.stat.size;
    }
    yield* this.print(`Total ${chosen.length} entries (${total} bytes)\n`);
  }

  private *test(): Task<void> {
    const reader = yield* ZipReader.open(this.ctx, yield* this.ctx.openInput(this.archive));
    for (const entry of reader.entries) check((yield* reader.expand(entry, NOWHERE)) === entry.crc);
    yield* this.say(`test of ${this.archive} OK\n`);
  }

  /** A folder that still holds something stays. */
  private *removeFiles(steps: readonly Step[]): Task<void> {
    const { ctx } = this;
    for (const step of steps.toReversed()) {
      if (step.action !== "write" || step.file.path === "-") continue;
      const { path } = step.file;
      const isFolder = (yield* ctx.fs.find(path, false))?.kind === "directory";
      if (isFolder && (yield* ctx.fs.list(path)).length > 0) continue;
      yield* ctx.attempt(isFolder ? ctx.fs.rmdir(path) : ctx.fs.unlink(path), () => `error deleting ${path}`);
    }
  }

  private *say(text: string): Task<void> {
    if (!this.options.quiet) yield* this.print(text);
  }

  private print(text: string): Task<void> {
    return this.archive === "-" ? this.ctx.writeError(text) : this.ctx.write(text);
  }
}
