// Reads the objects of a pack, by their offsets.
import { ENTRY_BYTES, type Meter, type Task } from "@sandshell/bashkit-base";
import { CorruptData } from "@sandshell/bashkit-builtins-archive";
import { Cursor, ID_BYTES, readId } from "./binary.ts";
import type { Cache } from "./cache.ts";
import { applyDelta } from "./delta.ts";
import type { GitObject, ObjectType } from "./objects.ts";
import type { PagedFile } from "./paged-file.ts";
import { expand } from "./zlib.ts";

export const PACKED_TYPES: readonly (ObjectType | undefined)[] = [undefined, "commit", "tree", "blob", "tag"];
const DELTA_BY_OFFSET = 6;
const DELTA_BY_ID = 7;
const LONGEST_HEADER = 32;
const CHECKSUM_BYTES = 4;
/** git itself makes none longer than 4,095. */
const LONGEST_CHAIN = 10_000;

export interface PackEntry {
  /** Undefined for a delta. */
  readonly type: ObjectType | undefined;
  /** A delta's base: its offset or its id. */
  readonly base: number | string | undefined;
  readonly data: string;
  readonly end: number;
}

export class Pack {
  constructor(
    readonly file: PagedFile,
    private readonly offsetOf: (id: string) => Task<number | undefined>,
    private readonly cache: Cache<string, GitObject>,
    private readonly meter: Meter,
  ) {}

  *entryAt(offset: number): Task<PackEntry> {
    const cursor = new Cursor(yield* this.file.read(offset, LONGEST_HEADER));
    const first = cursor.byte();
    const kind = (first >> 4) & 7;
    const size = (first & 15) + (first & 128 ? 16 * cursor.size() : 0);
    const type = PACKED_TYPES[kind];
    let base: PackEntry["base"];
    if (kind === DELTA_BY_OFFSET) base = offset - cursor.distance();
    else if (kind === DELTA_BY_ID) {
      base = readId(cursor.text, cursor.at);
      cursor.at += ID_BYTES;
    } else if (!type) throw new CorruptData("invalid");
    const source = this.file.from(offset + cursor.at, size + LONGEST_HEADER);
    const data = yield* expand(source, this.meter, size);
    if (data.length !== size) throw new CorruptData("length");
    return { type, base, data, end: source.offset + CHECKSUM_BYTES };
  }

  /** Undefined if it is a delta whose base cannot be found. `first` spares reading its entry again. */
  *objectAt(offset: number, first?: PackEntry): Task<GitObject | undefined> {
    const { cache, meter, file } = this;
    const deltas: { key: string; data: string }[] = [];
    let held = 0;
    try {
      let object: GitObject | undefined;
      for (let at: number | undefined = offset; !object;) {
        if (at === undefined) return undefined;
        if (at < 0 || deltas.length > LONGEST_CHAIN) throw new CorruptData("invalid");
        const key = `${at}${file.path}`;
        object = cache.get(key);
        if (object) break;
        const { type, base, data }: PackEntry = (at === offset && first) || (yield* this.entryAt(at));
        if (type) object = cache.keep(key, { type, data }, data.length);
        else {
          meter.hold(data.length + ENTRY_BYTES);
          held += data.length + ENTRY_BYTES;
          deltas.push({ key, data });
          at = typeof base === "string" ? yield* this.offsetOf(base) : base;
        }
      }
      for (const delta of deltas.reverse()) {
        const data: string = yield* applyDelta(object.data, delta.data, meter);
        object = cache.keep(delta.key, { type: object.type, data }, data.length);
      }
      return object;
    } finally {
      meter.release(held);
    }
  }
}
