// An object is its kind, the ids of the objects that it needs, and its own fields. Its id is its SHA-256.
import { Failure, fromBytes, sha256 } from "@sandshell/bashkit-base";
import { SnapshotError } from "./error.ts";
import { Fields, listField, textField } from "./fields.ts";

export const FORMAT_VERSION = 1;

export type ObjectKind = "commit" | "shell" | "branch" | "inodes" | "block";

export const isObjectId = (id: unknown): id is string => typeof id === "string" && /^[0-9a-f]{64}$/.test(id);

/** An object that has been hashed. Its bytes are not kept, as they would double what the session holds. */
export interface Hashed {
  readonly id: string;
  readonly parts: readonly Hashed[];
  encode(): string;
}

/** Makes the objects of one commit. */
export class ObjectWriter {
  private readonly justEncoded = new Map<string, string>();

  /** `id` saves hashing it, if that is known. */
  add(kind: ObjectKind, parts: readonly Hashed[], fields: () => string, id?: string): Hashed {
    const encode = encoder(kind, parts, fields);
    if (id !== undefined) return { id, parts, encode };
    const bytes = encode();
    const hashed = { id: sha256(bytes), parts, encode };
    this.justEncoded.set(hashed.id, bytes);
    return hashed;
  }

  /** The bytes of `top` and of all that it needs, by id, but for those in `have`. Each comes after its parts. */
  collect(top: Hashed, have: { has(id: string): boolean }): { objects: Map<string, string>; skipped: boolean } {
    const found = { objects: new Map<string, string>(), skipped: false };
    const visit = (object: Hashed): void => {
      const { id, parts } = object;
      for (const part of parts) visit(part);
      if (have.has(id)) found.skipped = true;
      else if (!found.objects.has(id)) found.objects.set(id, this.justEncoded.get(id) ?? object.encode());
    };
    visit(top);
    return found;
  }
}

/** Outside the class, so that what is remembered of an object does not keep its writer alive. */
function encoder(kind: ObjectKind, parts: readonly Hashed[], fields: () => string): () => string {
  return () => textField(kind) + listField(parts, ({ id }) => textField(id)) + fields();
}

/** Objects by id, as a key-value store gave them. */
export type StoredObjects = Readonly<Record<string, Uint8Array>> | { get(id: string): Uint8Array | undefined };

export interface StoredObject {
  readonly kind: string;
  readonly parts: readonly string[];
  readonly fields: Fields;
}

/** Reads objects, checking each against its id. */
export class ObjectReader {
  constructor(
    private readonly objects: StoredObjects,
    private readonly maxBytes = Number.POSITIVE_INFINITY,
  ) {}

  find(id: string): StoredObject | undefined {
    const { objects } = this;
    const bytes = typeof objects.get === "function" ? objects.get(id) : (objects as Record<string, unknown>)[id];
    if (bytes === undefined || bytes === null) return undefined;
    if (!(bytes instanceof Uint8Array)) throw new TypeError(`object ${id} must be a Uint8Array`);
    checkSize(bytes, this.maxBytes);
    if (sha256(bytes) !== id) throw new SnapshotError("ALTERED", `object ${id} has been altered or cut off`);
    const fields = new Fields(fromBytes(bytes));
    return { kind: fields.text(), parts: fields.list(() => readId(fields)), fields };
  }

  read(id: string, ...kinds: ObjectKind[]): StoredObject {
    const object = this.find(id);
    if (!object) throw new SnapshotError("MISSING_OBJECT", `object ${id} is missing`);
    if (kinds.length > 0 && !kinds.includes(object.kind as ObjectKind)) {
      throw new Failure(`object ${id} is not of the kind ${kinds.join(" or ")}`);
    }
    return object;
  }
}

export function readId(fields: Fields): string {
  const id = fields.text();
  if (!isObjectId(id)) throw new Failure("an object's id is not a SHA-256");
  return id;
}

export function checkSize({ length }: Uint8Array, maxBytes: number): void {
  if (length <= maxBytes) return;
  throw new SnapshotError("TOO_LARGE", `${length} bytes are more than this session can restore; maxMemory raises that`);
}

export function checkVersion(version: number): void {
  if (version === FORMAT_VERSION) return;
  if (version < FORMAT_VERSION) throw new Failure(`there is no format version ${version}`);
  const message = `the snapshot has format version ${version}, and this release reads up to ${FORMAT_VERSION}`;
  throw new SnapshotError("NEWER_VERSION", message);
}
