import type { Task } from "@sandshell/bashkit-base";
import type { Editor } from "./editor.ts";
import { contextOf, type Hunk, reversed } from "./hunk.ts";
import type { Job } from "./job.ts";
import { counted } from "./voice.ts";

/** Applies a hunk or rejects it, and says how that went. */
export function* applyHunk(job: Job, given: Hunk, editor: Editor, hasLines: boolean): Task<void> {
  const { voice, options } = job.run;
  const { hunk, place, fuzz } = yield* placeHunk(job, given, editor);
  const { offset, growth } = editor;
  const line = (place ?? hunk.old.start) + growth;
  const subject = `Hunk #${job.hunkCount}`;
  if (job.isSkipped) {
    job.reject(hunk, growth);
    return yield* voice.detail(`${subject} ignored at ${line}.\n`);
  }
  const fits = place !== undefined && !(place === 1 && hasLines && job.from.lacks === "file");
  if (fits && (yield* editor.apply(hunk, place))) {
    const withFuzz = fuzz > 0 ? ` with fuzz ${fuzz}` : "";
    const withOffset = offset === 0 ? "" : ` (offset ${counted(offset, "line")})`;
    if (withFuzz || withOffset || options.verbose)
      yield* voice.remark(`${subject} succeeded at ${line}${withFuzz}${withOffset}.\n`);
    return;
  }
  if (fits) yield* voice.say("misordered hunks! output would be garbled\n");
  job.reject(hunk, growth);
  const cause = editor.differsInLineEnds(hunk, line) ? " (different line endings)" : "";
  yield* voice.remark(`${subject} FAILED at ${line}${cause}.\n`);
}

/** Tries ever more fuzz. A first hunk that fits only backwards suggests that the whole patch is reversed. */
function* placeHunk(
  job: Job,
  hunk: Hunk,
  editor: Editor,
): Task<{ hunk: Hunk; place?: number | undefined; fuzz: number }> {
  const { options, maxFuzz } = job.run;
  const { above, below } = contextOf(hunk);
  const wasReversed = job.isReversed;
  const mayReverse = job.hunkCount === 1 && !options.force && wasReversed === (options.reverse === true);
  for (let fuzz = 0; !job.isSkipped && fuzz <= Math.min(maxFuzz, Math.max(above, below)); fuzz++) {
    const place = yield* editor.locate(hunk, fuzz);
    if (place === undefined || editor.offset !== 0) job.isMismatched = true;
    if (place !== undefined) return { hunk, place, fuzz };
    const backwards = mayReverse ? yield* editor.locate(reversed(hunk), fuzz) : undefined;
    if (backwards === undefined) continue;
    yield* job.considerReversing(`${wasReversed ? "Unreversed" : "Reversed (or previously applied)"} patch detected!`);
    if (job.isReversed !== wasReversed) return { hunk: reversed(hunk), place: backwards, fuzz };
  }
  return { hunk, fuzz: 0 };
}
