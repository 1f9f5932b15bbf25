import type { Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { HEADS, shortName, TAGS } from "../store/refs.ts";

/** For each commit, the refs that lead to it: "HEAD -> main", "tag: v1". */
export function* loadDecorations(repo: Repository, isFull: boolean): Task<Map<string, string[]>> {
  const labels = new Map<string, string[]>();
  const add = (id: string, label: string): unknown => labels.get(id)?.unshift(label) ?? labels.set(id, [label]);
  const show = (name: string): string => (isFull || name === "refs/stash" ? name : shortName(name));
  const { branch, id: head } = yield* repo.head();
  for (const { name, id } of yield* repo.refs.list()) {
    if (name.startsWith(TAGS)) add((yield* repo.objects.peel(id)).id, `tag: ${show(name)}`);
    else if (/^refs\/(?:heads\/|remotes\/|stash$)/.test(name) && name !== HEADS + branch) add(id, show(name));
  }
  if (head) add(head, branch === undefined ? "HEAD" : `HEAD -> ${show(HEADS + branch)}`);
  for (const id of repo.objects.shallow) add(id, "grafted");
  return labels;
}
