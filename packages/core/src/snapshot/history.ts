// Questions about stored commits, which need no session.
import { expect } from "../session/validate.ts";
import { readCommit } from "./commit.ts";
import { refusing } from "./error.ts";
import { ObjectReader, type StoredObject, type StoredObjects } from "./objects.ts";
import { ID, OBJECTS } from "./options.ts";

/** The ids to fetch next for a checkout. Add them to `objects` and ask again, until there are none. */
export function snapshotPlanCheckout(id: string, objects: StoredObjects): string[] {
  const missing: string[] = [];
  inspect(id, objects, (reader) => reach(id, (next) => reader.find(next) ?? void missing.push(next)));
  return missing;
}

/** The ids of a commit and of all that its checkout needs, which a store must keep. Its parents are not among them. */
export const snapshotReachable = (id: string, objects: StoredObjects): string[] =>
  inspect(id, objects, (reader) => reach(id, (next) => reader.read(next)));

/** The `parents` that a commit was made with. */
export const snapshotParents = (id: string, objects: StoredObjects): string[] =>
  inspect(id, objects, (reader) => readCommit(id, reader).parents);

/** The `meta` that a commit was made with. */
export const snapshotMeta = (id: string, objects: StoredObjects): Record<string, string> =>
  inspect(id, objects, (reader) => readCommit(id, reader).meta);

function inspect<T>(id: string, objects: StoredObjects, look: (reader: ObjectReader) => T): T {
  expect(id, ID, "a commit's id");
  expect(objects, OBJECTS, "the objects");
  return refusing(() => look(new ObjectReader(objects)));
}

function reach(top: string, open: (id: string) => StoredObject | undefined): string[] {
  const ids = new Set([top]);
  for (const id of ids) for (const part of open(id)?.parts ?? []) ids.add(part);
  return [...ids];
}
