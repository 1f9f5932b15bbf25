import { baseName } from "@sandshell/bashkit-vfs";
import type { FileChange } from "../store/trees.ts";
import { folderOf } from "../work/folder-rules.ts";

const above = (folder: string): string => folderOf(folder.slice(0, -1));

/** For each folder that files were renamed out of, the one that most of them went to. Each has its slash. */
export function findMovedFolders(changes: readonly FileChange[]): Map<string, string> {
  const votes = new Map<string, Map<string, number>>();
  for (const { path, origin } of changes) {
    if (!origin) continue;
    for (
      let [from, to] = [folderOf(origin.path), folderOf(path)];
      from !== "" && from !== to;
      [from, to] = [above(from), above(to)]
    ) {
      const counts = votes.getOrInsertComputed(from, () => new Map());
      counts.set(to, (counts.get(to) ?? 0) + 1);
      if (to === "" || baseName(from) !== baseName(to)) break;
    }
  }
  const moves = new Map<string, string>();
  for (const [from, counts] of votes) {
    const [best, next] = [...counts].sort((a, b) => b[1] - a[1]);
    if (best![1] !== next?.[1]) moves.set(from, best![0]);
  }
  return moves;
}

/** Where a path would be, had it gone with its folder. */
export function movedPath(path: string, moves: ReadonlyMap<string, string>): string | undefined {
  for (let folder = folderOf(path); folder !== ""; folder = above(folder))
    if (moves.has(folder)) return moves.get(folder) + path.slice(folder.length);
  return undefined;
}
