// The .idx file beside a pack, in version 2: counts by first byte, then the sorted ids, their checksums, their offsets.
import { compareBytes, type Meter, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { unsupported } from "../errors.ts";
import { ID_BYTES, pack32, packId, read32, readId } from "./binary.ts";
import { sha1 } from "./objects.ts";
import type { PagedFile } from "./paged-file.ts";

const SIGNATURE = "\xfftOc\0\0\0\x02";
const IDS_START = SIGNATURE.length + 256 * 4;
const LARGE_OFFSET = 2 ** 31;

export class PackIndex {
  readonly count: number;

  private constructor(
    private readonly file: PagedFile,
    private readonly head: string,
  ) {
    this.count = this.countBelow(256);
  }

  static *open(file: PagedFile): Task<PackIndex> {
    const head = yield* file.read(0, IDS_START);
    if (!head.startsWith(SIGNATURE) || head.length < IDS_START) throw unsupported(`the format of ${file.path}`);
    return new PackIndex(file, head);
  }

  *offsetOf(id: string): Task<number | undefined> {
    const { file, count } = this;
    const position = yield* this.search(id);
    if ((yield* this.idAt(position)) !== id) return undefined;
    const offsets = IDS_START + count * (ID_BYTES + 4);
    const offset = read32(yield* file.read(offsets + 4 * position, 4), 0);
    if (offset < LARGE_OFFSET) return offset;
    const large = yield* file.read(offsets + 4 * count + 8 * (offset - LARGE_OFFSET), 8);
    return read32(large, 0) * 2 ** 32 + read32(large, 4);
  }

  /** At most `most` of the ids that start so. */
  *idsWith(prefix: string, most: number): Task<string[]> {
    const ids: string[] = [];
    for (let position = yield* this.search(prefix.padEnd(40, "0")); ids.length < most; position++) {
      const id = yield* this.idAt(position);
      if (!id?.startsWith(prefix)) break;
      ids.push(id);
    }
    return ids;
  }

  private countBelow(firstByte: number): number {
    return firstByte === 0 ? 0 : read32(this.head, SIGNATURE.length + 4 * (firstByte - 1));
  }

  /** Where an id is, or would be. */
  private *search(id: string): Task<number> {
    const wanted = packId(id);
    let low = this.countBelow(wanted.charCodeAt(0));
    for (let high = this.countBelow(wanted.charCodeAt(0) + 1); low < high;) {
      const middle = Math.floor((low + high) / 2);
      if ((yield* this.file.read(IDS_START + middle * ID_BYTES, ID_BYTES)) < wanted) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private *idAt(position: number): Task<string | undefined> {
    return position < this.count
      ? readId(yield* this.file.read(IDS_START + position * ID_BYTES, ID_BYTES), 0)
      : undefined;
  }
}

export interface IndexedObject {
  readonly id: string;
  readonly offset: number;
  readonly crc: number;
}

export function* formatPackIndex(objects: IndexedObject[], packChecksum: string, meter: Meter): Task<string> {
  const counts = new Array<number>(256).fill(0);
  let [ids, crcs, offsets, large] = ["", "", "", ""];
  for (const { id, offset, crc } of yield* sortMetered(objects, meter, (a, b) => compareBytes(a.id, b.id))) {
    counts[Number.parseInt(id.slice(0, 2), 16)]!++;
    ids += packId(id);
    crcs += pack32(crc);
    offsets += pack32(offset < LARGE_OFFSET ? offset : LARGE_OFFSET + large.length / 8);
    if (offset >= LARGE_OFFSET) large += pack32(Math.floor(offset / 2 ** 32)) + pack32(offset);
    if (meter.step(10)) yield PAUSE;
  }
  for (let byte = 1; byte < counts.length; byte++) counts[byte]! += counts[byte - 1]!;
  const text = SIGNATURE + counts.map(pack32).join("") + ids + crcs + offsets + large + packId(packChecksum);
  return text + packId(yield* sha1(meter, text));
}
