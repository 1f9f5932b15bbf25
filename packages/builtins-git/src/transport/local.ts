// A remote that is another repository in the sandbox.
import type { Task } from "@sandshell/bashkit-base";
import { unsupported } from "../errors.ts";
import { checkedOutAt } from "../history/branches.ts";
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
  if (depth !== undefined) throw unsupported("changing the depth of history from a repository in the sandbox");
  const ids = yield* listMissing(
    from,
    wanted,
    (yield* to.refs.list()).map(({ id }) => id),
  );
  yield* receivePack(to, (sink) => writePack(from, ids, sink));
  yield* to.markShallow(from.objects.shallow.intersection(new Set(ids)));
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
