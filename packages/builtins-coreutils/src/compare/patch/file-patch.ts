// One file's patch, from choosing the file to saving the rejects.
import { indexLines, millisecondsOf, type Task } from "@sandshell/bashkit-base";
import { type Stat, WRITE } from "@sandshell/bashkit-vfs";
import { Editor } from "./editor.ts";
import type { Header, Version } from "./header.ts";
import { contextOf, type Format, type Hunk, reversed } from "./hunk.ts";
import { timeOf } from "./names.ts";
import { hasHunk, readHunk } from "./read-hunk.ts";
import { rejectHeader, rejectHunk } from "./rejects.ts";
import type { Run } from "./run.ts";
import { fatal } from "./source.ts";
import { bestExisting, bestNew, safeNames } from "./target.ts";
import type { Contents } from "./workspace.ts";

const RULE = "--------------------------\n";
const isSymlinkMode = (mode = 0): boolean => (mode & 0o170000) === 0o120000;

export class FilePatch {
  private isReversed: boolean;
  private isSkipped = false;
  /** Whether the file was not quite what the patch expected. */
  private isMismatched = false;
  private hunkCount = 0;
  private readonly rejects: string[] = [];

  constructor(
    private readonly run: Run,
    private readonly header: Header,
    /** The line of the input where the text before this patch starts. */
    private readonly preambleStart: number,
  ) {
    this.isReversed = run.options.reverse === true;
  }

  /** The file as it should be now, and as it is to be. */
  private get from(): Version {
    return this.isReversed ? this.header.fresh : this.header.old;
  }

  private get to(): Version {
    return this.isReversed ? this.header.old : this.header.fresh;
  }

  private get rejectFormat(): Format {
    const { rejectFormat } = this.run.options;
    const { format } = this.header;
    return rejectFormat === "context" && format === "normal" ? format : (rejectFormat ?? format);
  }

  /** Tells whether all of it applied. */
  *apply(): Task<boolean> {
    const { ctx, options, workspace, source } = this.run;
    const path = yield* this.chooseFile();
    yield* this.introduce(path);
    const stat = path === undefined ? undefined : yield* workspace.find(path);
    const destination = options.output ?? (this.header.operation ? this.to.name : path);
    const wasSkipped = this.isSkipped;
    if (path !== undefined && !this.isSkipped) yield* this.checkFile(path, stat);
    if (path === undefined || destination === undefined || this.isSkipped) {
      while (hasHunk(source, this.header.format)) this.reject(yield* this.nextHunk(), 0);
      yield* this.saveRejects(wasSkipped ? undefined : destination);
      return false;
    }

    const original = yield* workspace.read(path, stat, this.header.operation);
    yield* this.checkPrerequisite(original.text);
    yield* this.announce(path, destination);
    const lines = yield* indexLines(original.text, ctx.meter);
    const editor = new Editor(lines, options.ignoreWhitespace === true, ctx.meter);
    while (hasHunk(source, this.header.format)) yield* this.applyHunk(yield* this.nextHunk(), editor, lines.count > 0);
    const isSaved = !this.isSkipped && (yield* this.save(path, destination, original, editor.finish(), stat));
    yield* this.saveRejects(destination);
    lines.release(ctx.meter);
    ctx.meter.release(original.text.length);
    return isSaved && this.rejects.length === 0;
  }

  private *chooseFile(): Task<string | undefined> {
    const { run, header } = this;
    const names = run.target === undefined ? yield* safeNames(run, header) : [run.target];
    if (header.operation && run.target === undefined) {
      const candidates = [this.from.name, this.to.name].filter((name) => name !== undefined);
      if (candidates.length === 2 && candidates.every((name) => names.includes(name)))
        for (const name of candidates) if (yield* run.workspace.find(name)) return name;
      yield* run.voice.say(`Cannot ${header.operation} file without two valid file names\n`);
      this.isSkipped = true;
      return undefined;
    }
    const existing = yield* bestExisting(run, names);
    const likely = existing ?? names.at(-1);
    if (likely === undefined) return undefined;
    const seemedReversed = yield* this.checkDirection(likely, yield* run.workspace.find(likely));
    if (existing !== undefined || seemedReversed || run.target !== undefined) return likely;
    return this.from.lacks ? yield* bestNew(run, names) : undefined;
  }

  /** Notices a patch that would create a file that exists, or remove one that does not. */
  private *checkDirection(path: string, stat: Stat | undefined): Task<boolean> {
    const { from, to, isReversed } = this;
    const isEmpty = !stat?.size;
    const [expected, result] = stat ? [from, to] : [to, from];
    if (isEmpty && expected.lacks === "lines" && result.lacks === "file") return false;
    if (isEmpty ? !to.lacks : from.lacks !== "file") return false;
    const [action, state] = !stat
      ? ["delete", "does not exist"]
      : isEmpty
        ? ["empty out", "is already empty"]
        : ["create", "already exists"];
    const subject = `The next patch${isReversed ? ", when reversed," : ""}`;
    yield* this.considerReversing(
      `${subject} would ${action} the file ${this.run.voice.quote(path)},\nwhich ${state}!`,
    );
    return true;
  }

  private *considerReversing(suspicion: string): Task<void> {
    const verdict = yield* this.run.voice.considerReversing(suspicion, this.isReversed);
    if (verdict === "skip") this.isSkipped = true;
    if (verdict === "reverse") this.isReversed = !this.isReversed;
  }

  private *introduce(path: string | undefined): Task<void> {
    const { voice, source, options } = this.run;
    const { format, line } = this.header;
    if (this.isSkipped) return;
    const kind = format === "context" ? "new-style context" : format;
    yield* voice.detail(
      `  ${this.preambleStart === 0 ? "Looks" : "The next patch looks"} like a ${kind} diff to me...\n`,
    );
    if (source.indent > 0) yield* voice.remark(`(Patch is indented ${counted(source.indent, "space")}.)\n`);
    if (source.stripsCarriageReturns)
      yield* voice.remark("(Stripping trailing CRs from patch; use --binary to disable.)\n");
    if (path === undefined) {
      const advice = options.strip === undefined ? "should have used the" : "used the wrong";
      yield* voice.remark(`can't find file to patch at input line ${line}\n`);
      if (format !== "normal") yield* voice.remark(`Perhaps you ${advice} -p or --strip option?\n`);
    }
    if ((path === undefined || options.verbose) && this.preambleStart < source.position) {
      yield* voice.say(`The text leading up to this was:\n${RULE}`);
      for (let at = this.preambleStart; at < source.position; at++) yield* voice.say(`|${source.lines.at(at)}`);
      yield* voice.say(RULE);
    }
    if (path !== undefined) return;
    this.isSkipped = true;
    if (options.force || options.batch) return yield* voice.say("No file to patch.  Skipping patch.\n");
    yield* voice.say("File to patch: \nSkip this patch? [y] \n");
    yield* voice.remark("Skipping patch.\n");
  }

  private get isSymlink(): boolean {
    return isSymlinkMode(this.from.mode ?? this.to.mode);
  }

  private *checkFile(path: string, stat: Stat | undefined): Task<void> {
    const { ctx, voice, options } = this.run;
    const file = `File ${voice.quote(path)}`;
    let refusal: string | undefined;
    if (this.header.isBinary) refusal = `${file}: git binary diffs are not supported.`;
    else if (stat && stat.kind !== (this.isSymlink ? "symlink" : "file"))
      refusal = `${file} is not a ${this.isSymlink ? "symbolic link" : "regular file"} -- refusing to patch`;
    else if (stat?.kind === "file" && options.readOnly !== "ignore" && !(yield* ctx.fs.allows(path, WRITE))) {
      if (options.readOnly === "fail") refusal = `${file} is read-only; refusing to patch`;
      else if (options.output === undefined) yield* voice.say(`${file} is read-only; trying to patch anyway\n`);
    }
    if (refusal === undefined) return;
    this.isSkipped = true;
    yield* voice.say(`${refusal}\n`);
  }

  private *checkPrerequisite(text: string): Task<void> {
    const { voice, options } = this.run;
    const word = this.header.prerequisite;
    if (word === undefined || ` ${text} `.replace(/[\t-\r]/g, " ").includes(` ${word} `)) return;
    const doubt = `file doesn't appear to be the ${voice.quote(word)} version --`;
    if (options.force) return yield* voice.remark(`Warning: this ${doubt} patching anyway.\n`);
    if (options.batch) throw fatal(`This ${doubt} aborting.`);
    yield* voice.say(`This ${doubt} patch anyway? [n] \n`);
    throw fatal("aborted");
  }

  private announce(path: string, destination: string): Task<void> {
    const { voice, options } = this.run;
    const { operation } = this.header;
    const how = operation === "copy" ? "copied" : operation === "rename" ? "renamed" : "read";
    let origin = path === destination ? "" : ` (${how} from ${path})`;
    if (path === destination && operation === "rename") origin = ` (already renamed from ${this.from.name})`;
    const what = `${this.isSymlink ? "symbolic link" : "file"} ${voice.quote(destination)}`;
    return voice.remark(`${options.dryRun ? "checking" : "patching"} ${what}${origin}\n`);
  }

  private *nextHunk(): Task<Hunk> {
    const hunk = yield* readHunk(this.run.source, this.header.format);
    this.hunkCount++;
    return this.isReversed ? reversed(hunk) : hunk;
  }

  private *applyHunk(given: Hunk, editor: Editor, hasLines: boolean): Task<void> {
    const { voice, options } = this.run;
    const { hunk, place, fuzz } = yield* this.place(given, editor);
    const { offset, growth } = editor;
    const line = (place ?? hunk.old.start) + growth;
    const subject = `Hunk #${this.hunkCount}`;
    if (this.isSkipped) {
      this.reject(hunk, growth);
      return yield* voice.detail(`${subject} ignored at ${line}.\n`);
    }
    const fits = place !== undefined && !(place === 1 && hasLines && this.from.lacks === "file");
    if (fits && (yield* editor.apply(hunk, place))) {
      const withFuzz = fuzz > 0 ? ` with fuzz ${fuzz}` : "";
      const withOffset = offset === 0 ? "" : ` (offset ${counted(offset, "line")})`;
      if (withFuzz || withOffset || options.verbose)
        yield* voice.remark(`${subject} succeeded at ${line}${withFuzz}${withOffset}.\n`);
      return;
    }
    if (fits) yield* voice.say("misordered hunks! output would be garbled\n");
    this.reject(hunk, growth);
    const cause = editor.differsInLineEnds(hunk, line) ? " (different line endings)" : "";
    yield* voice.remark(`${subject} FAILED at ${line}${cause}.\n`);
  }

  /** Tries ever more fuzz. A first hunk that fits only backwards suggests that the whole patch is reversed. */
  private *place(hunk: Hunk, editor: Editor): Task<{ hunk: Hunk; place?: number | undefined; fuzz: number }> {
    const { options, maxFuzz } = this.run;
    const { above, below } = contextOf(hunk);
    const wasReversed = this.isReversed;
    const mayReverse = this.hunkCount === 1 && !options.force && wasReversed === (options.reverse === true);
    for (let fuzz = 0; !this.isSkipped && fuzz <= Math.min(maxFuzz, Math.max(above, below)); fuzz++) {
      const place = yield* editor.locate(hunk, fuzz);
      if (place === undefined || editor.offset !== 0) this.isMismatched = true;
      if (place !== undefined) return { hunk, place, fuzz };
      const backwards = mayReverse ? yield* editor.locate(reversed(hunk), fuzz) : undefined;
      if (backwards === undefined) continue;
      yield* this.considerReversing(
        `${wasReversed ? "Unreversed" : "Reversed (or previously applied)"} patch detected!`,
      );
      if (this.isReversed !== wasReversed) return { hunk: reversed(hunk), place: backwards, fuzz };
    }
    return { hunk, fuzz: 0 };
  }

  private reject(hunk: Hunk, shift: number): void {
    const text = rejectHunk(hunk, shift, this.rejectFormat);
    this.run.ctx.meter.hold(text.length);
    this.rejects.push(text);
  }

  /** False if a file that was to go has to stay. */
  private *save(
    path: string,
    destination: string,
    original: Contents,
    text: string,
    stat: Stat | undefined,
  ): Task<boolean> {
    const { ctx, options, voice, workspace, backsUpMismatches } = this.run;
    const { from, to, isSymlink } = this;
    const { operation, isGit } = this.header;
    if (options.output !== undefined) {
      if (!options.dryRun) yield* destination === "-" ? ctx.write(text) : workspace.collect(destination, text);
      return true;
    }
    const backsUp = options.backup === true || (backsUpMismatches && (this.isMismatched || this.rejects.length > 0));
    const isToGo = to.lacks === "file" && !options.posix;
    if (text === "" && (isToGo || options.removeEmptyFiles || isSymlink)) {
      yield* voice.detail(`Removing file ${voice.quote(destination)}\n`);
      if (!options.dryRun) yield* workspace.remove(destination, backsUp);
      return true;
    }
    if (isToGo) yield* voice.remark(`Not deleting file ${voice.quote(destination)} as content differs from patch\n`);
    if (options.dryRun) return !isToGo;
    const newMode = to.mode !== undefined && to.mode !== from.mode ? to.mode & 0o777 : undefined;
    if (this.rejects.length < this.hunkCount || newMode !== undefined || operation) {
      if (isGit) yield* workspace.remember(destination, operation !== undefined);
      yield* workspace.write(destination, { text, isSymlink, mode: newMode ?? original.mode }, backsUp);
      if (options.setTime || options.setUtc) yield* this.setTime(destination, stat);
      if (operation === "rename" && path !== destination) yield* workspace.remove(path, backsUp);
    } else if (backsUp) yield* workspace.backUp(destination);
    return !isToGo;
  }

  private *setTime(path: string, stat: Stat | undefined): Task<void> {
    const { ctx, options, voice, zone } = this.run;
    const [before, after] = [this.from, this.to].map(({ stamp = "" }) => timeOf(stamp, zone));
    if (!after) return;
    const isUnexpected =
      stat && before && this.from.lacks !== "file" && Math.abs(millisecondsOf(before) - stat.mtime) >= 1;
    if (!options.force && (isUnexpected || this.isMismatched))
      return yield* voice.say(
        `Not setting time of file ${voice.quote(path)} (${isUnexpected ? "time" : "contents"} mismatch)\n`,
      );
    yield* ctx.fs.update(path, { atime: millisecondsOf(after), mtime: millisecondsOf(after) }, false);
  }

  private *saveRejects(destination: string | undefined): Task<void> {
    const { options, voice, workspace } = this.run;
    const { rejects, hunkCount } = this;
    if (rejects.length === 0) return;
    const summary = `${rejects.length} out of ${counted(hunkCount, "hunk")} ${this.isSkipped ? "ignored" : "FAILED"}`;
    const path = options.rejectFile ?? `${destination}.rej`;
    if (destination === undefined || path === "-" || options.dryRun) return yield* voice.say(`${summary}\n`);
    yield* voice.say(`${summary} -- saving rejects to file ${voice.quote(path)}\n`);
    const header = rejectHeader({ ...this.header, old: this.from, fresh: this.to }, this.rejectFormat);
    yield* workspace.collect(path, header + rejects.join(""));
  }
}

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
