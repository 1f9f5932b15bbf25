import { ready, sortMetered, type Task } from "@sandshell/bashkit-base";
import { baseName, joinPath, type Stat } from "@sandshell/bashkit-vfs";
import { error } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { readContents } from "../store/disk.ts";
import { idOf, isSame, type Version } from "../store/objects.ts";
import { checkDepth, type FileChange } from "../store/trees.ts";

/** Compares two files or folders that need not be in any repository. */
export function* diffPaths(repo: Repository, from: string, to: string): Task<FileChange[]> {
  const [old, fresh] = [yield* requireFile(repo, from), yield* requireFile(repo, to)];
  const isMixed = old && fresh && (old.kind === "directory") !== (fresh.kind === "directory");
  const changes: FileChange[] = [];
  if (!isMixed) yield* compare(repo, from, to, changes, 0);
  else if (old.kind === "directory") yield* compare(repo, joinPath(from, baseName(to)), to, changes, 0);
  else yield* compare(repo, from, joinPath(to, baseName(from)), changes, 0);
  return changes;
}

function* requireFile({ ctx }: Repository, path: string): Task<Stat | undefined> {
  const stat = yield* ctx.fs.find(path, false);
  if (!stat) throw error(`Could not access '${path}'`);
  return path === "/dev/null" ? undefined : stat;
}

function* compare(repo: Repository, from: string, to: string, changes: FileChange[], depth: number): Task<void> {
  const { fs, meter } = repo.ctx;
  checkDepth(depth);
  const [before, after] = [yield* versionAt(repo, from), yield* versionAt(repo, to)];
  if (!isSame(before, after)) changes.push({ oldPath: before ? from : to, path: after ? to : from, before, after });
  const names = new Set<string>();
  for (const folder of [from, to])
    if ((yield* fs.find(folder, false))?.kind === "directory")
      for (const name of yield* fs.list(folder)) names.add(name);
  for (const name of yield* sortMetered([...names], meter))
    yield* compare(repo, joinPath(from, name), joinPath(to, name), changes, depth + 1);
}

function* versionAt({ ctx, objects, work }: Repository, path: string): Task<Version | undefined> {
  const stat = yield* ctx.fs.find(path, false);
  if (!stat || stat.kind === "directory" || path === "/dev/null") return undefined;
  if (stat.kind !== "file" && stat.kind !== "symlink") throw error(`${path}: unsupported file type`);
  const blob = { type: "blob", data: stat.target ?? (yield* readContents(ctx, path)) } as const;
  const id = yield* idOf(blob, ctx.meter);
  ctx.meter.hold(blob.data.length);
  objects.imagine(id, () => ready(blob));
  return { mode: work.modeOf(stat, undefined), id };
}
