// Writes packs, and takes in those that arrive.
import { ENTRY_BYTES, PAUSE, ready, SHA1, startHash, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CorruptData, crc32, type Sink } from "@sandshell/bashkit-builtins-archive";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { ID_BYTES, pack32, packId, read32, readId } from "./binary.ts";
import { removeIfPresent, writeLocked } from "./disk.ts";
import { type GitObject, idOf } from "./objects.ts";
import { PACKED_TYPES } from "./pack.ts";
import { formatPackIndex, type IndexedObject } from "./pack-index.ts";
import { compress } from "./zlib.ts";

const SIGNATURE = "PACK\0\0\0\x02";
const HEADER_BYTES = SIGNATURE.length + 4;

export interface PackContents {
  readonly objects: IndexedObject[];
  readonly checksum: string;
}

/** Each object is stored whole, not as a delta. */
export function* writePack(
  { objects: store, meter }: Repository,
  ids: readonly string[],
  sink: Sink,
): Task<PackContents> {
  const digest = startHash(SHA1, SHA1.bits);
  const objects: IndexedObject[] = [];
  let offset = 0;
  const write = (text: string): Task<void> => {
    digest.update(text);
    offset += text.length;
    return sink.write(text);
  };
  yield* write(SIGNATURE + pack32(ids.length));
  for (const id of ids) {
    const object = yield* store.read(id);
    const entry = entryHeader(object) + (yield* compress(object.data, meter));
    meter.hold(2 * ENTRY_BYTES);
    const indexed = { id, offset, crc: 0 };
    for (let at = 0; at < entry.length; at += CHUNK_SIZE) {
      const piece = entry.slice(at, at + CHUNK_SIZE);
      indexed.crc = crc32(piece, indexed.crc);
      yield* write(piece);
      if (meter.step(stepsFor(piece.length))) yield PAUSE;
    }
    objects.push(indexed);
  }
  const checksum = digest.result();
  yield* sink.write(packId(checksum));
  return { objects, checksum };
}

function entryHeader({ type, data }: GitObject): string {
  const bytes = [(PACKED_TYPES.indexOf(type) << 4) | (data.length & 15)];
  for (let rest = data.length >>> 4; rest > 0; rest >>>= 7) bytes.push(rest & 127);
  return String.fromCharCode(...bytes.map((byte, at) => (at < bytes.length - 1 ? byte | 128 : byte)));
}

/** Keeps the pack that `fill` writes. If that does not say what is in it, every object is read to find out. */
export function* receivePack(repo: Repository, fill: (sink: Sink) => Task<PackContents | undefined>): Task<void> {
  const { ctx, objects: store } = repo;
  const folder = `${store.folder}/pack`;
  const draft = `${folder}/tmp_pack_${ctx.process.pid}_${yield* store.countPacked()}`;
  yield* ctx.fs.mkdirAll(folder);
  const output = yield* ctx.openOutput(draft);
  try {
    const known = yield* fill(output);
    yield* ctx.close(output);
    const { objects, checksum } = known ?? (yield* indexPack(repo, draft));
    if (objects.length === 0) return;
    const index = yield* formatPackIndex(objects, checksum, ctx.meter);
    yield* ctx.fs.rename(draft, `${folder}/pack-${checksum}.pack`);
    yield* writeLocked(ctx, `${folder}/pack-${checksum}.idx`, index);
    store.noticeNewPack();
  } catch (thrown) {
    throw thrown instanceof CorruptData ? fatal(`the pack that arrived is corrupt: ${thrown.message}`) : thrown;
  } finally {
    yield* removeIfPresent(ctx, draft);
  }
}

function* indexPack({ objects: store, meter }: Repository, path: string): Task<PackContents> {
  const offsets = new Map<string, number>();
  const pack = store.openPack(path, (id) => ready(offsets.get(id)));
  const header = yield* pack.file.read(0, HEADER_BYTES);
  if (!header.startsWith(SIGNATURE)) throw new CorruptData("foreign");
  const digest = startHash(SHA1, SHA1.bits);
  digest.update(header);
  const objects: IndexedObject[] = [];
  let waiting: Omit<IndexedObject, "id">[] = [];
  const identify = (id: string, place: Omit<IndexedObject, "id">): void => {
    offsets.set(id, place.offset);
    objects.push({ id, ...place });
  };
  let offset = HEADER_BYTES;
  for (let left = read32(header, SIGNATURE.length); left > 0; left--) {
    const entry = yield* pack.entryAt(offset);
    const place = { offset, crc: 0 };
    for (; offset < entry.end; offset = Math.min(offset + CHUNK_SIZE, entry.end)) {
      const piece = yield* pack.file.read(offset, Math.min(CHUNK_SIZE, entry.end - offset));
      place.crc = crc32(piece, place.crc);
      digest.update(piece);
      if (meter.step(stepsFor(piece.length))) yield PAUSE;
    }
    meter.hold(4 * ENTRY_BYTES);
    const object = yield* pack.objectAt(place.offset, entry);
    if (object) identify(yield* idOf(object, meter), place);
    else waiting.push(place);
  }
  const checksum = digest.result();
  if (readId(yield* pack.file.read(offset, ID_BYTES), 0) !== checksum) throw new CorruptData("checksum");
  // A delta may come before its base.
  while (waiting.length > 0) {
    const later: typeof waiting = [];
    for (const place of waiting) {
      const object = yield* pack.objectAt(place.offset);
      if (object) identify(yield* idOf(object, meter), place);
      else later.push(place);
    }
    if (later.length === waiting.length) throw fatal(`the pack that arrived has ${later.length} unresolved deltas`);
    waiting = later;
  }
  return { objects, checksum };
}
