// What becomes of the patched text, and of the hunks that failed.
import { millisecondsOf, type Task } from "@sandshell/bashkit-base";
import type { Stat } from "@sandshell/bashkit-vfs";
import type { Job } from "./job.ts";
import { timeOf } from "./names.ts";
import { rejectHeader } from "./rejects.ts";
import { counted } from "./voice.ts";
import type { Contents } from "./workspace.ts";

/** False if a file that was to go has to stay. */
export function* save(
  job: Job,
  path: string,
  destination: string,
  original: Contents,
  text: string,
  stat: Stat | undefined,
): Task<boolean> {
  const { ctx, options, voice, workspace, backsUpMismatches } = job.run;
  const { from, to, isSymlink } = job;
  const { operation, isGit } = job.header;
  if (options.output !== undefined) {
    if (!options.dryRun) yield* destination === "-" ? ctx.write(text) : workspace.collect(destination, text);
    return true;
  }
  const backsUp = options.backup === true || (backsUpMismatches && (job.isMismatched || job.rejects.length > 0));
  const isToGo = to.lacks === "file" && !options.posix;
  if (text === "" && (isToGo || options.removeEmptyFiles || isSymlink)) {
    yield* voice.detail(`Removing file ${voice.quote(destination)}\n`);
    if (!options.dryRun) yield* workspace.remove(destination, backsUp);
    return true;
  }
  if (isToGo) yield* voice.remark(`Not deleting file ${voice.quote(destination)} as content differs from patch\n`);
  if (options.dryRun) return !isToGo;
  const newMode = to.mode !== undefined && to.mode !== from.mode ? to.mode & 0o777 : undefined;
  if (job.rejects.length < job.hunkCount || newMode !== undefined || operation) {
    if (isGit) yield* workspace.remember(destination, operation !== undefined);
    yield* workspace.write(destination, { text, isSymlink, mode: newMode ?? original.mode }, backsUp);
    if (options.setTime || options.setUtc) yield* setTime(job, destination, stat);
    if (operation === "rename" && path !== destination) yield* workspace.remove(path, backsUp);
  } else if (backsUp) yield* workspace.backUp(destination);
  return !isToGo;
}

function* setTime(job: Job, path: string, stat: Stat | undefined): Task<void> {
  const { ctx, options, voice, zone } = job.run;
  const [before, after] = [job.from, job.to].map(({ stamp = "" }) => timeOf(stamp, zone));
  if (!after) return;
  const isUnexpected =
    stat && before && job.from.lacks !== "file" && Math.abs(millisecondsOf(before) - stat.mtime) >= 1;
  if (!options.force && (isUnexpected || job.isMismatched))
    return yield* voice.say(
      `Not setting time of file ${voice.quote(path)} (${isUnexpected ? "time" : "contents"} mismatch)\n`,
    );
  yield* ctx.fs.update(path, { atime: millisecondsOf(after), mtime: millisecondsOf(after) }, false);
}

export function* saveRejects(job: Job, destination: string | undefined): Task<void> {
  const { options, voice, workspace } = job.run;
  const { rejects, hunkCount } = job;
  if (rejects.length === 0) return;
  const summary = `${rejects.length} out of ${counted(hunkCount, "hunk")} ${job.isSkipped ? "ignored" : "FAILED"}`;
  const path = options.rejectFile ?? `${destination}.rej`;
  if (destination === undefined || path === "-" || options.dryRun) return yield* voice.say(`${summary}\n`);
  yield* voice.say(`${summary} -- saving rejects to file ${voice.quote(path)}\n`);
  const header = rejectHeader({ ...job.header, old: job.from, fresh: job.to }, job.rejectFormat);
  yield* workspace.collect(path, header + rejects.join(""));
}
