import { BOOLEAN, type Rule, type Rules } from "../session/validate.ts";
import { isObjectId } from "./objects.ts";

export interface SnapshotOptions {
  /** Saves the shell alone. Restoring that leaves a session's files as they are. */
  readonly excludeFilesystem?: boolean;
  /** Saves no functions. A session has none after restoring that. */
  readonly excludeFunctions?: boolean;
}

export interface CommitOptions extends SnapshotOptions {
  /** The ids of the commits that this one follows. */
  readonly parents?: readonly string[];
  /** The ids of the objects that the store has already, which are left out. A `Set` or `Map` is not copied. */
  readonly have?: readonly string[] | { has(id: string): boolean };
  /** Notes of the host's, which `snapshotMeta` gives back. */
  readonly meta?: Readonly<Record<string, string>>;
}

export const KEY: Rule = ["a Uint8Array that is not empty", (key) => key instanceof Uint8Array && key.length > 0];
export const DATA: Rule = ["a Uint8Array", (data) => data instanceof Uint8Array];
export const ID: Rule = ["64 hexadecimal digits", isObjectId];
export const OBJECTS: Rule = ["an object or a Map of ids and Uint8Arrays", (value) => Object(value) === value];

export const SNAPSHOT_RULES: Rules<SnapshotOptions> = { excludeFilesystem: BOOLEAN, excludeFunctions: BOOLEAN };

export const COMMIT_RULES: Rules<CommitOptions> = {
  excludeFilesystem: BOOLEAN,
  excludeFunctions: BOOLEAN,
  parents: ["an array of commit ids", (ids) => Array.isArray(ids) && ids.every(isObjectId)],
  have: ["an array or a Set of ids", (ids) => Array.isArray(ids) || typeof Object(ids).has === "function"],
  meta: [
    "an object of strings",
    (meta) => Object(meta) === meta && Object.values(meta as object).every((note) => typeof note === "string"),
  ],
};
