// Which of the names in a patch's headers is the file to change.
import type { Task } from "@sandshell/bashkit-base";
import { baseName, componentsOf, dirName } from "@sandshell/bashkit-vfs";
import type { Header } from "./header.ts";
import type { Run } from "./run.ts";

/** The names that a header offers. One that leads out of the working folder is refused. */
export function* safeNames({ ctx, voice, options }: Run, { old, fresh, index }: Header): Task<string[]> {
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

export function* bestExisting({ workspace, options }: Run, names: readonly string[]): Task<string | undefined> {
  const existing: string[] = [];
  for (const name of names) if (yield* workspace.find(name)) existing.push(name);
  return options.posix ? existing[0] : existing.sort(bySimplicity)[0];
}

/** For a file to create: the name that needs the fewest new folders. */
export function* bestNew({ workspace }: Run, names: readonly string[]): Task<string | undefined> {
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
