// Which of the names in a patch's headers is the file to change.
import type { Task } from "@sandshell/bashkit-base";
import { baseName, componentsOf, dirName, type Stat } from "@sandshell/bashkit-vfs";
import type { Header } from "./header.ts";
import type { Job } from "./job.ts";
import type { Run } from "./run.ts";

export function* chooseFile(job: Job): Task<string | undefined> {
  const { run, header } = job;
  const names = run.target === undefined ? yield* safeNames(run, header) : [run.target];
  if (header.operation && run.target === undefined) {
    const candidates = [job.from.name, job.to.name].filter((name) => name !== undefined);
    if (candidates.length === 2 && candidates.every((name) => names.includes(name)))
      for (const name of candidates) if (yield* run.workspace.find(name)) return name;
    yield* run.voice.say(`Cannot ${header.operation} file without two valid file names\n`);
    job.isSkipped = true;
    return undefined;
  }
  const existing = yield* bestExisting(run, names);
  const likely = existing ?? names.at(-1);
  if (likely === undefined) return undefined;
  const seemedReversed = yield* checkDirection(job, likely, yield* run.workspace.find(likely));
  if (existing !== undefined || seemedReversed || run.target !== undefined) return likely;
  return job.from.lacks ? yield* bestNew(run, names) : undefined;
}

/** Notices a patch that would create a file that exists, or remove one that does not. */
function* checkDirection(job: Job, path: string, stat: Stat | undefined): Task<boolean> {
  const { from, to, isReversed } = job;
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
  yield* job.considerReversing(`${subject} would ${action} the file ${job.run.voice.quote(path)},\nwhich ${state}!`);
  return true;
}

/** The names that a header offers. One that leads out of the working folder is refused. */
function* safeNames({ ctx, voice, options }: Run, { old, fresh, index }: Header): Task<string[]> {
  const usesIndex = options.posix || (old.name ?? fresh.name) === undefined;
  const names: string[] = [];
  for (const name of new Set([old.name, fresh.name, usesIndex ? index : undefined])) {
    if (name === undefined) continue;
    const leadsOut = name.startsWith("/") || componentsOf(name).includes("..");
    if (!leadsOut || ctx.fs.workingFolder === "/") names.push(name);
    else yield* voice.say(`Ignoring potentially dangerous file name ${voice.quote(name)}\n`);
  }
  return names;
}

function* bestExisting({ workspace, options }: Run, names: readonly string[]): Task<string | undefined> {
  const existing: string[] = [];
  for (const name of names) if (yield* workspace.find(name)) existing.push(name);
  return options.posix ? existing[0] : existing.sort(bySimplicity)[0];
}

/** For a file to create: the name that needs the fewest new folders. */
function* bestNew({ workspace }: Run, names: readonly string[]): Task<string | undefined> {
  const missing = new Map<string, number>();
  for (const name of names) {
    let count = 0;
    for (let at = dirName(name); at !== dirName(at) && !(yield* workspace.find(at)); at = dirName(at)) count++;
    missing.set(name, count);
  }
  return names.toSorted((a, b) => missing.get(a)! - missing.get(b)! || bySimplicity(a, b))[0];
}

const bySimplicity = (a: string, b: string): number =>
  componentsOf(a).length - componentsOf(b).length || baseName(a).length - baseName(b).length || a.length - b.length;
