// Pairs deleted files with added ones, by git's measure of likeness.
import { ENTRY_BYTES, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { baseName } from "@sandshell/bashkit-vfs";
import type { Repository } from "../repository.ts";
import { isRegular, isSameKind } from "../store/objects.ts";
import type { FileChange } from "../store/trees.ts";
import { isBinary } from "../text.ts";

/** A file's size, and how many of its bytes are in pieces with each hash. */
interface Fingerprint {
  readonly size: number;
  readonly pieces: ReadonlyMap<number, number>;
}

const USUAL_LIKENESS = 0.5;
const USUAL_LIMIT = 1000;
const LONGEST_PIECE = 64;
const HASH_RANGE = 107_927;

const hasSameName = (a: FileChange, b: FileChange): boolean => baseName(a.path) === baseName(b.path);

/** A rename takes the place of its addition. `least` runs from 0 to 1. */
export function* findRenames(repo: Repository, changes: FileChange[], least = USUAL_LIKENESS): Task<FileChange[]> {
  const sources = new Set(changes.filter(({ after, isUnmerged }) => !after && !isUnmerged));
  const targets = new Set(changes.filter(({ before, isUnmerged }) => !before && !isUnmerged));
  if (sources.size === 0 || targets.size === 0) return changes;
  const pairing = new Pairing(repo, sources, targets);
  yield* pairing.byId();
  if (least < 1) {
    yield* pairing.byName((1 + least) / 2);
    yield* pairing.byLikeness(least);
  }
  return changes.flatMap((change) => pairing.outcomes.get(change) ?? change);
}

class Pairing {
  readonly outcomes = new Map<FileChange, FileChange[]>();
  private readonly fingerprints = new Map<string, Fingerprint>();

  constructor(
    private readonly repo: Repository,
    private readonly sources: Set<FileChange>,
    private readonly targets: Set<FileChange>,
  ) {}

  *byId(): Task<void> {
    const twins = Map.groupBy(this.sources, ({ before }) => before!.id);
    for (const target of this.targets) {
      const all = twins.get(target.after!.id) ?? [];
      const free = all.filter((source) => this.sources.has(source) && isSameKind(source.before!, target.after!));
      if (free[0]) this.pair(free.find((source) => hasSameName(source, target)) ?? free[0], target, 1);
      if (this.repo.meter.step(1 + 2 * all.length)) yield PAUSE;
    }
  }

  /** A file that has only moved to another folder need not be compared with all others. */
  *byName(least: number): Task<void> {
    const targets = Map.groupBy(this.targets, ({ path }) => baseName(path));
    for (const [name, [source, rival]] of Map.groupBy(this.sources, ({ path }) => baseName(path))) {
      const [target, other] = targets.get(name) ?? [];
      if (!target || rival || other) continue;
      const likeness = yield* this.compare(source!, target, least);
      if (likeness >= least) this.pair(source!, target, likeness);
    }
  }

  *byLikeness(least: number): Task<void> {
    const { sources, targets, repo } = this;
    const limit = Number(repo.config.get("diff.renameLimit") ?? USUAL_LIMIT);
    if (limit > 0 && sources.size * targets.size > limit ** 2) {
      const advice = `you may want to set your diff.renameLimit variable to at least ${Math.max(sources.size, targets.size)}`;
      return yield* repo.warn(
        `exhaustive rename detection was skipped due to too many files.\nwarning: ${advice} and retry the command.`,
      );
    }
    const found: { source: FileChange; target: FileChange; likeness: number; sameName: number }[] = [];
    for (const target of targets)
      for (const source of sources) {
        const likeness = yield* this.compare(source, target, least);
        if (likeness >= least) found.push({ source, target, likeness, sameName: Number(hasSameName(source, target)) });
        repo.meter.admit(found.length * ENTRY_BYTES);
      }
    const ranked = yield* sortMetered(found, repo.meter, (a, b) => b.likeness - a.likeness || b.sameName - a.sameName);
    for (const { source, target, likeness } of ranked)
      if (sources.has(source) && targets.has(target)) this.pair(source, target, likeness);
  }

  private pair(source: FileChange, target: FileChange, likeness: number): void {
    const origin = { path: source.path, similarity: Math.floor(likeness * 100 + 1e-9) };
    this.outcomes
      .set(source, [])
      .set(target, [{ path: target.path, before: source.before, after: target.after, origin }]);
    this.sources.delete(source);
    this.targets.delete(target);
  }

  private *compare({ before }: FileChange, { after }: FileChange, least: number): Task<number> {
    if (this.repo.meter.step(2)) yield PAUSE;
    if (!isRegular(before!.mode) || !isRegular(after!.mode)) return 0;
    const [old, fresh] = [yield* this.fingerprint(before!.id), yield* this.fingerprint(after!.id)];
    const size = Math.max(old.size, fresh.size, 1);
    if (Math.min(old.size, fresh.size) < least * size) return 0;
    let shared = 0;
    for (const [hash, bytes] of old.pieces) shared += Math.min(bytes, fresh.pieces.get(hash) ?? 0);
    this.repo.meter.step(old.pieces.size >> 1);
    return shared / size;
  }

  private *fingerprint(id: string): Task<Fingerprint> {
    const known = this.fingerprints.get(id);
    if (known) return known;
    const { meter, objects } = this.repo;
    const text = yield* objects.blob(id);
    const skipsCr = !isBinary(text);
    const pieces = new Map<number, number>();
    for (let at = 0, low = 0, high = 0, length = 0; at < text.length; at++) {
      const byte = text.charCodeAt(at);
      if (byte === 13 && skipsCr && text[at + 1] === "\n") continue;
      const carry = low >>> 25;
      low = (((low << 7) ^ (high >>> 25)) + byte) | 0;
      high = (high << 7) ^ carry;
      if (++length < LONGEST_PIECE && byte !== 10) continue;
      const hash = ((low + Math.imul(high, 0x61)) >>> 0) % HASH_RANGE;
      pieces.set(hash, (pieces.get(hash) ?? 0) + length);
      low = high = length = 0;
      if (meter.step(2)) yield PAUSE;
    }
    meter.hold((1 + (pieces.size >> 1)) * ENTRY_BYTES);
    return this.fingerprints.set(id, { size: text.length, pieces }).get(id)!;
  }
}
