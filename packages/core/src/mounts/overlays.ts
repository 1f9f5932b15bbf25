// `changes()` and `applyChanges()`, over a session's overlay mounts.
import { type Layers, SystemError } from "@sandshell/bashkit-vfs";
import { FileError } from "../host/file-access.ts";
import type { Storage } from "../session/storage.ts";
import { BOOLEAN, type Rules, TEXT, validate } from "../session/validate.ts";
import { type AppliedChanges, applyChanges } from "./apply.ts";
import { changesIn, describeEdit, type FileChange } from "./changes.ts";
import type { Mount } from "./mount.ts";
import { patchOf } from "./patch.ts";

export interface ChangesOptions {
  /** One overlay's mount path. The default is all of them. */
  readonly path?: string;
  /** A patch is for `git apply` in the mounted folder, so it covers one overlay. */
  readonly format?: "list" | "patch";
}

export interface ApplyOptions {
  /** One overlay's mount path. The default is all of them. */
  readonly path?: string;
  /** Also writes git's hooks and configuration, and links that lead out. */
  readonly allowUnsafe?: boolean;
}

type Overlay = Mount & { readonly layers: Layers };

const CHANGES_RULES: Rules<ChangesOptions> = {
  path: TEXT,
  format: ['"list" or "patch"', (value) => value === "list" || value === "patch"],
};
const APPLY_RULES: Rules<ApplyOptions> = { path: TEXT, allowUnsafe: BOOLEAN };

export function changesOf(storage: Storage, options: ChangesOptions): FileChange[] | string {
  validate(options, CHANGES_RULES);
  const overlays = overlaysOf(storage, options.path);
  if (options.format !== "patch")
    return explaining(() =>
      overlays.flatMap(({ path, layers }) => changesIn(layers).map((edit) => describeEdit(path, edit))),
    );
  if (overlays.length > 1) throw new TypeError('a patch covers one overlay: name it with the option "path"');
  return explaining(() => patchOf(overlays[0]!.layers));
}

export function applyChangesOf(storage: Storage, options: ApplyOptions): AppliedChanges {
  validate(options, APPLY_RULES);
  const overlays = overlaysOf(storage, options.path);
  const frozen = overlays.find(({ source }) => source.readOnly);
  if (frozen) throw new FileError("EROFS", `the overlay at ${frozen.info.path} lies over a read-only FileSystem`);
  const allowUnsafe = options.allowUnsafe === true;
  const results = overlays.map(({ path, layers }) => explaining(() => applyChanges(layers, path, allowUnsafe)));
  return { applied: results.flatMap(({ applied }) => applied), refused: results.flatMap(({ refused }) => refused) };
}

function overlaysOf(storage: Storage, path: string | undefined): Overlay[] {
  const mounts = path === undefined ? storage.attached : [storage.mountAt(path)];
  const overlays = mounts.filter((mount): mount is Overlay => mount?.layers !== undefined);
  if (overlays.length === 0) throw new Error(`no overlay is mounted${path === undefined ? "" : ` at ${path}`}`);
  return overlays;
}

function explaining<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof SystemError)
      throw new FileError(thrown.code, `cannot read below the overlay: ${thrown.message}`);
    throw thrown;
  }
}
