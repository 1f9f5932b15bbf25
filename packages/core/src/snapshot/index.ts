// What the methods of `Bash` come to.
import { toBytes } from "@sandshell/bashkit-base";
import type { Session } from "../session/session.ts";
import { expect, validate } from "../session/validate.ts";
import { applyCommit, readCommit, writeCommit } from "./commit.ts";
import { refusing, SnapshotError } from "./error.ts";
import { checkSize, ObjectReader, ObjectWriter, type StoredObjects } from "./objects.ts";
import {
  COMMIT_RULES,
  type CommitOptions,
  DATA,
  ID,
  OBJECTS,
  SNAPSHOT_RULES,
  type SnapshotOptions,
} from "./options.ts";
import { altered, pack, unpack } from "./pack.ts";

export interface PackedCommit {
  /** What `checkout` takes. A session that has not changed, or has only been restored, gives the same id. */
  readonly id: string;
  /** The objects to store, by id. Each comes after those that it needs, and the commit last. */
  readonly objects: Record<string, Uint8Array>;
  readonly objectCount: number;
  readonly storedBytes: number;
  /** False if `have` left anything out. */
  readonly selfContained: boolean;
}

export function takeSnapshot(session: Session, options: SnapshotOptions, key?: Uint8Array): Uint8Array {
  validate(options, SNAPSHOT_RULES);
  const writer = new ObjectWriter();
  const top = writeCommit(session, options, writer);
  return pack({ id: top.id, objects: writer.collect(top, new Set()).objects }, key);
}

export function restoreSnapshot(session: Session, data: Uint8Array, key?: Uint8Array): void {
  expect(data, DATA, "a snapshot");
  checkSize(data, maxStoredBytes(session));
  const { id, objects } = refusing(() => unpack(data, key));
  try {
    checkout(session, id, objects);
  } catch (thrown) {
    throw thrown instanceof SnapshotError && thrown.code === "MISSING_OBJECT" ? altered(thrown.message) : thrown;
  }
}

export function commit(session: Session, options: CommitOptions): PackedCommit {
  validate(options, COMMIT_RULES);
  const { have = [] } = options;
  const writer = new ObjectWriter();
  const top = writeCommit(session, options, writer);
  const { objects: found, skipped } = writer.collect(top, "has" in have ? have : new Set(have));
  const objects: Record<string, Uint8Array> = {};
  let storedBytes = 0;
  for (const [id, object] of found) {
    objects[id] = toBytes(object);
    storedBytes += object.length;
  }
  return { id: top.id, objects, objectCount: found.size, storedBytes, selfContained: !skipped };
}

export function checkout(session: Session, id: string, objects: StoredObjects): void {
  expect(id, ID, "a commit's id");
  expect(objects, OBJECTS, "the objects");
  const reader = new ObjectReader(objects, maxStoredBytes(session));
  refusing(() => applyCommit(session, readCommit(id, reader), reader));
}

/** Nothing takes twice as much room stored as it is charged in a session. */
const maxStoredBytes = ({ limits }: Session): number => 2 * limits.maxMemory + 2 ** 20;
