// Writes an overlay's changes to the store below it.
import {
  asSystemError,
  baseName,
  chunksOf,
  dirName,
  isIntact,
  type Layers,
  type NodeInfo,
  nodeAt,
  SystemError,
  stampOf,
} from "@sandshell/bashkit-vfs";
import { describeEdit, type Edit, editsIn, type FileChange, isChange } from "./changes.ts";
import { Hazards } from "./hazards.ts";

export interface RefusedChange extends FileChange {
  /** It changed on disk meanwhile, it could act on the host later, or writing it failed. */
  readonly reason: "conflict" | "unsafe" | "failed";
  readonly message: string;
}

export interface AppliedChanges {
  readonly applied: FileChange[];
  /** These stay in the overlay. */
  readonly refused: RefusedChange[];
}

type Refusal = Pick<RefusedChange, "reason" | "message">;

const CONFLICT: Refusal = { reason: "conflict", message: "it has changed on disk meanwhile" };
const TOO_LARGE: Refusal = { reason: "failed", message: "the changes are larger than maxMemory" };
/** Each path is checked from the root down, so the work grows with the square of this. */
const MAX_DEPTH = 64;
const TOO_DEEP: Refusal = { reason: "failed", message: `it lies more than ${MAX_DEPTH} folders deep` };
const PERMISSIONS = 0o777;

export function applyChanges(layers: Layers, mountPath: string, allowUnsafe: boolean): AppliedChanges {
  const edits = editsIn(layers);
  const changes = edits.filter((edit) => isChange(layers, edit));
  const refusals = new Writer(layers).write(changes, allowUnsafe ? undefined : new Hazards(layers));
  forgetAllBut(layers, edits, refusals);
  const result: AppliedChanges = { applied: [], refused: [] };
  for (const edit of changes) {
    const refusal = refusals.get(edit.path);
    if (refusal) result.refused.push({ ...describeEdit(mountPath, edit), ...refusal });
    else result.applied.push(describeEdit(mountPath, edit));
  }
  return result;
}

/** The overlay keeps only what was refused, and the folders above that. */
function forgetAllBut(layers: Layers, edits: readonly Edit[], refusals: ReadonlyMap<string, Refusal>): void {
  const needed = new Set<string>();
  for (const { path, after } of edits.toReversed()) {
    const isRefused = refusals.has(path);
    if (isRefused || needed.has(path)) needed.add(dirName(path));
    if (isRefused) continue;
    if (!needed.has(path)) layers.forget(path);
    else if (after) layers.setOriginal(path, stampOf(after));
  }
}

class Writer {
  private readonly refusals = new Map<string, Refusal>();
  /** Holes and hard links let a few bytes of memory stand for any size. */
  private room: number;

  constructor(private readonly layers: Layers) {
    this.room = layers.quota.limit;
  }

  /** Returns why each path that was not written was refused. */
  write(changes: readonly Edit[], hazards: Hazards | undefined): Map<string, Refusal> {
    const deepestFirst = changes.toReversed();
    this.each(changes, (edit) => this.vet(edit, hazards));
    this.each(deepestFirst, (edit) => this.clear(edit));
    this.each(changes, (edit) => this.place(edit));
    this.each(deepestFirst, (edit) => this.setFolderMode(edit));
    return this.refusals;
  }

  private each(edits: readonly Edit[], step: (edit: Edit) => Refusal | undefined): void {
    for (const edit of edits) {
      try {
        const refusal = this.refusals.get(edit.path) ?? step(edit);
        if (refusal) this.refusals.set(edit.path, refusal);
      } catch (thrown) {
        this.refusals.set(edit.path, { reason: "failed", message: asSystemError(thrown).message });
      }
    }
  }

  private vet(edit: Edit, hazards: Hazards | undefined): Refusal | undefined {
    if (edit.path.split("/", MAX_DEPTH + 3).length > MAX_DEPTH + 2) return TOO_DEEP;
    const message = hazards?.of(edit);
    if (message) return { reason: "unsafe", message };
    const size = edit.after?.kind === "file" ? edit.after.size : 0;
    if (size > this.room) return TOO_LARGE;
    this.room -= size;
    return undefined;
  }

  /** Removes what was removed, and what a rename could not replace. */
  private clear({ path, before, after }: Edit): Refusal | undefined {
    if (!before || !mustClear(before, after)) return undefined;
    const { lower } = this.layers;
    const node = nodeAt(lower, path);
    if (!node) return undefined;
    if (!isIntact(lower, node, before)) return CONFLICT;
    const [left] = node.kind === "directory" ? lower.list(node.id) : [];
    if (left !== undefined) return this.refusals.get(`${path}/${left}`) ?? CONFLICT;
    lower.remove(nodeAt(lower, dirName(path))!.id, baseName(path), Date.now());
    return undefined;
  }

  private place(edit: Edit): Refusal | undefined {
    const { path, before, after } = edit;
    if (!after) return undefined;
    const { lower } = this.layers;
    const folder = nodeAt(lower, dirName(path));
    if (folder?.kind !== "directory") return this.refusals.get(dirName(path)) ?? CONFLICT;
    const name = baseName(path);
    const expected = before && !mustClear(before, after) ? before : undefined;
    const isAsExpected = (): boolean => isIntact(lower, lower.lookup(folder.id, name), expected);
    if (after.kind !== "directory") return this.replace(folder, name, after, isAsExpected) ? undefined : CONFLICT;
    if (lower.lookup(folder.id, name)?.kind === "directory") return undefined;
    if (!isAsExpected()) return CONFLICT;
    // Its own mode may forbid filling it, so that comes last.
    lower.create(folder.id, name, { kind: "directory", mode: (after.mode & PERMISSIONS) | 0o700 }, Date.now());
    return undefined;
  }

  /** Writes beside the file and renames, so that nobody sees half of it. The check comes as late as it can. */
  private replace(folder: NodeInfo, name: string, node: NodeInfo, isAsExpected: () => boolean): boolean {
    const { upper, lower } = this.layers;
    const { kind, mode, target } = node;
    if (kind === "device") throw new SystemError("EPERM");
    const now = Date.now();
    const temporary = `.bashkit-${Math.random().toString(36).slice(2)}`;
    const copy = lower.create(folder.id, temporary, { kind, mode: mode & PERMISSIONS, target }, now);
    try {
      if (kind === "file") this.fill(copy, chunksOf(upper, node), now);
      if (!isAsExpected()) return false;
      lower.rename(folder.id, temporary, folder.id, name, now);
      return true;
    } finally {
      if (lower.lookup(folder.id, temporary)) lower.remove(folder.id, temporary, now);
    }
  }

  private fill({ id }: NodeInfo, chunks: Iterable<string>, now: number): void {
    const { lower } = this.layers;
    lower.open(id, true);
    try {
      for (const chunk of chunks) lower.write(id, "end", chunk, now);
    } finally {
      lower.close(id);
    }
  }

  private setFolderMode({ path, after }: Edit): undefined {
    if (after?.kind !== "directory") return;
    const { lower } = this.layers;
    const node = nodeAt(lower, path);
    const mode = after.mode & PERMISSIONS;
    if (node && (node.mode & PERMISSIONS) !== mode) lower.update(node.id, { mode }, Date.now());
  }
}

const mustClear = (before: Pick<NodeInfo, "kind">, after: NodeInfo | undefined): boolean =>
  !after || (before.kind === "directory") !== (after.kind === "directory");
