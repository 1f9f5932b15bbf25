// A remote that is another repository in the sandbox.
import { ENTRY_BYTES, type Task } from "@sandshell/bashkit-base";
import { checkedOutAt } from "../history/branches.ts";
import { peelTo } from "../history/revisions.ts";
import { skipHooks } from "../programs.ts";
import type { Repository } from "../repository.ts";
import { NO_ID } from "../store/objects.ts";
import { receivePack, writePack } from "../store/packing.ts";
import { HEADS, shortName, TAGS } from "../store/refs.ts";
import type { Connection, RefUpdate, RemoteRef } from "./connection.ts";
import { listMissing } from "./missing.ts";

export function* connectLocal(other: Repository): Task<Connection> {
  const { name: head, id } = yield* other.refs.follow("HEAD");
  const refs: RemoteRef[] = id ? [{ name: "HEAD", id }] : [];
  for (const { name, id } of yield* other.refs.list()) {
    const peeled = name.startsWith(TAGS) ? (yield* other.objects.peel(id)).id : id;
    refs.push({ name, id, peeled: peeled === id ? undefined : peeled });
  }
  return {
    refs,
    head: head === "HEAD" ? undefined : head,
    download: (repo, wanted, depth) => copy(other, repo, wanted, depth),
    upload: (repo, updates) => receive(other, repo, updates),
  };
}

function* copy(from: Repository, to: Repository, wanted: readonly string[], depth?: number): Task<void> {
  const { shallow } = from.objects;
  if (depth) for (const id of yield* commitsAtDepth(from, wanted, depth)) shallow.add(id);
  const ids = yield* listMissing(from, wanted, depth ? [] : (yield* to.refs.list()).map(({ id }) => id));
  yield* receivePack(to, (sink) => writePack(from, ids, sink));
  const sent = new Set(ids);
  yield* to.markShallow(shallow.intersection(sent), to.objects.shallow.intersection(sent).difference(shallow));
}

function* commitsAtDepth(repo: Repository, tips: readonly string[], depth: number): Task<Set<string>> {
  let level = new Set<string>();
  for (const tip of tips) level.add((yield* peelTo(repo, tip, "commit")) ?? "");
  level.delete("");
  const seen = new Set<string>();
  for (let left = depth - 1; left > 0 && level.size > 0; left--) {
    const parents = new Set<string>();
    for (const id of level) for (const parent of (yield* repo.objects.commit(id)).parents) parents.add(parent);
    for (const id of level) seen.add(id);
    repo.meter.admit(seen.size * 2 * ENTRY_BYTES);
    level = parents.difference(seen);
  }
  return level;
}

function* receive(other: Repository, repo: Repository, updates: readonly RefUpdate[]): Task<Map<string, string>> {
  const refusals = new Map<string, string>();
  yield* skipHooks(other, "pre-receive", "update", "post-receive");
  yield* copy(
    repo,
    other,
    updates.map(({ after }) => after).filter((id) => id !== NO_ID),
  );
  for (const { name, before, after } of updates) {
    const isInUse = name.startsWith(HEADS) && (yield* checkedOutAt(other, shortName(name)));
    if (after === NO_ID && (isInUse || name === (yield* other.refs.follow("HEAD")).name))
      refusals.set(name, "deletion of the current branch prohibited");
    else if (isInUse) refusals.set(name, "branch is currently checked out");
    else yield* after === NO_ID ? other.refs.delete(name) : other.refs.set(name, after, "push", before);
  }
  return refusals;
}
