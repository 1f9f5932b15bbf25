// One file's patch, from choosing the file to saving the rejects.
import { Failure, indexLines, type Task } from "@sandshell/bashkit-base";
import { type Stat, WRITE } from "@sandshell/bashkit-vfs";
import { applyHunk } from "./apply-hunk.ts";
import { Editor } from "./editor.ts";
import { type Hunk, reversed } from "./hunk.ts";
import type { Job } from "./job.ts";
import { hasHunk, readHunk } from "./read-hunk.ts";
import { save, saveRejects } from "./save.ts";
import { fatal } from "./source.ts";
import { chooseFile } from "./target.ts";
import { counted } from "./voice.ts";

const RULE = "--------------------------\n";

/** Tells whether all of it applied. */
export function* patchFile(job: Job): Task<boolean> {
  const { ctx, options, workspace } = job.run;
  const path = yield* chooseFile(job);
  yield* introduce(job, path);
  const stat = path === undefined ? undefined : yield* workspace.find(path);
  const destination = options.output ?? (job.header.operation ? job.to.name : path);
  if (job.run.target === undefined) yield* checkFolders(job, [path, job.header.operation && job.to.name]);
  const wasSkipped = job.isSkipped;
  if (path !== undefined && !job.isSkipped) yield* checkFile(job, path, stat);
  if (path === undefined || destination === undefined || job.isSkipped) {
    for (let hunk = yield* nextHunk(job); hunk; hunk = yield* nextHunk(job)) job.reject(hunk, 0);
    yield* saveRejects(job, wasSkipped ? undefined : destination);
    return false;
  }

  const original = yield* workspace.read(path, stat, job.header.operation);
  yield* checkPrerequisite(job, original.text);
  yield* announce(job, path, destination);
  yield* job.run.voice.detail("Using Plan A...\n");
  const lines = yield* indexLines(original.text, ctx.meter);
  const editor = new Editor(lines, options.ignoreWhitespace === true, ctx.meter);
  for (let hunk = yield* nextHunk(job); hunk; hunk = yield* nextHunk(job))
    yield* applyHunk(job, hunk, editor, lines.count > 0);
  const isSaved = !job.isSkipped && (yield* save(job, path, destination, original, editor.finish(), stat));
  yield* saveRejects(job, destination);
  lines.release(ctx.meter);
  ctx.meter.release(original.text.length);
  return isSaved && job.rejects.length === 0;
}

function* introduce(job: Job, path: string | undefined): Task<void> {
  const { voice, source, options } = job.run;
  const { format, line } = job.header;
  if (job.isSkipped) return;
  const kind = format === "context" ? "new-style context" : format;
  yield* voice.detail(`  ${job.preambleStart === 0 ? "Looks" : "The next patch looks"} like a ${kind} diff to me...\n`);
  if (source.indent > 0) yield* voice.remark(`(Patch is indented ${counted(source.indent, "space")}.)\n`);
  if (source.stripsCarriageReturns)
    yield* voice.remark("(Stripping trailing CRs from patch; use --binary to disable.)\n");
  if (path === undefined) {
    const advice = options.strip === undefined ? "should have used the" : "used the wrong";
    yield* voice.remark(`can't find file to patch at input line ${line}\n`);
    if (format !== "normal") yield* voice.remark(`Perhaps you ${advice} -p or --strip option?\n`);
  }
  if ((path === undefined || options.verbose) && job.preambleStart < source.position) {
    yield* voice.say(`The text leading up to this was:\n${RULE}`);
    for (let at = job.preambleStart; at < source.position; at++) yield* voice.say(`|${source.lines.at(at)}`);
    yield* voice.say(RULE);
  }
  if (path !== undefined) return;
  job.isSkipped = true;
  if (options.force || options.batch) return yield* voice.say("No file to patch.  Skipping patch.\n");
  yield* voice.say("File to patch: \nSkip this patch? [y] \n");
  yield* voice.remark("Skipping patch.\n");
}

function* checkFolders(job: Job, paths: readonly (string | undefined)[]): Task<void> {
  const { voice, workspace } = job.run;
  for (const path of paths) {
    if (job.isSkipped || path === undefined || !(yield* workspace.leadsOut(path))) continue;
    job.isSkipped = true;
    yield* voice.say(`Invalid file name ${voice.quote(path)} -- skipping patch\n`);
  }
}

function* checkFile(job: Job, path: string, stat: Stat | undefined): Task<void> {
  const { ctx, voice, options } = job.run;
  const file = `File ${voice.quote(path)}`;
  let refusal: string | undefined;
  if (job.header.isBinary) refusal = `${file}: git binary diffs are not supported.`;
  else if (stat && stat.kind !== (job.isSymlink ? "symlink" : "file"))
    refusal = `${file} is not a ${job.isSymlink ? "symbolic link" : "regular file"} -- refusing to patch`;
  else if (stat?.kind === "file" && options.readOnly !== "ignore" && !(yield* ctx.fs.allows(path, WRITE))) {
    if (options.readOnly === "fail") refusal = `${file} is read-only; refusing to patch`;
    else if (options.output === undefined) yield* voice.say(`${file} is read-only; trying to patch anyway\n`);
  }
  if (refusal === undefined) return;
  job.isSkipped = true;
  yield* voice.say(`${refusal}\n`);
}

function* checkPrerequisite(job: Job, text: string): Task<void> {
  const { voice, options } = job.run;
  const word = job.header.prerequisite;
  if (word === undefined || ` ${text} `.replace(/[\t-\r]/g, " ").includes(` ${word} `)) return;
  const doubt = `file doesn't appear to be the ${voice.quote(word)} version --`;
  if (options.force) return yield* voice.remark(`Warning: this ${doubt} patching anyway.\n`);
  if (options.batch) throw fatal(`This ${doubt} aborting.`);
  yield* voice.say(`This ${doubt} patch anyway? [n] \n`);
  throw fatal("aborted");
}

function announce(job: Job, path: string, destination: string): Task<void> {
  const { voice, options } = job.run;
  const { operation } = job.header;
  const how = operation === "copy" ? "copied" : operation === "rename" ? "renamed" : "read";
  let origin = path === destination ? "" : ` (${how} from ${path})`;
  if (path === destination && operation === "rename") origin = ` (already renamed from ${job.from.name})`;
  const what = `${job.isSymlink ? "symbolic link" : "file"} ${voice.quote(destination)}`;
  return voice.remark(`${options.dryRun ? "checking" : "patching"} ${what}${origin}\n`);
}

function* nextHunk(job: Job): Task<Hunk | undefined> {
  const { source, voice } = job.run;
  const { format } = job.header;
  try {
    if (!hasHunk(source, format)) {
      yield* voice.warnIfCutShort(source);
      return undefined;
    }
    const hunk = yield* readHunk(source, format);
    if (source.hasRunOut) yield* voice.warnIfCutShort(source);
    job.hunkCount++;
    return job.isReversed ? reversed(hunk) : hunk;
  } catch (thrown) {
    if (thrown instanceof Failure && source.hasRunOut) yield* voice.warnIfCutShort(source);
    throw thrown;
  }
}
