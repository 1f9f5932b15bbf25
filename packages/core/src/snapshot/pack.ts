// A snapshot is a commit's objects in one array, after a line that says which commit it is.
import { Failure, fromBytes, hmacSha256, sha256, writeBytes } from "@sandshell/bashkit-base";
import { SnapshotError } from "./error.ts";
import { checkVersion, FORMAT_VERSION } from "./objects.ts";

const MAGIC = "bashkit snapshot ";
const HEADER = /^(?<signed>bashkit snapshot 1 (?<size>\d{1,15}) (?<id>[0-9a-f]{64})) (?<seal>unkeyed|[0-9a-f]{64})\n/;
const LABEL = /^[0-9a-f]{72}$/;
const LONGEST_HEADER = 166;
const ID_LENGTH = 64;
const SIZE_DIGITS = 8;
const LABEL_LENGTH = ID_LENGTH + SIZE_DIGITS;

export interface Pack<Bytes> {
  /** The commit's. */
  readonly id: string;
  readonly objects: ReadonlyMap<string, Bytes>;
}

/** The commit's id vouches for every object, so the key has only that and the size to sign. */
export function pack({ id, objects }: Pack<string>, key: Uint8Array | undefined): Uint8Array {
  let size = 0;
  for (const object of objects.values()) size += LABEL_LENGTH + object.length;
  const signed = `${MAGIC}${FORMAT_VERSION} ${size} ${id}`;
  const header = `${signed} ${key ? hmacSha256(key, signed) : "unkeyed"}\n`;
  const data = new Uint8Array(header.length + size);
  let at = writeBytes(data, 0, header);
  for (const [name, object] of objects) {
    at = writeBytes(data, at, name + object.length.toString(16).padStart(SIZE_DIGITS, "0"));
    at = writeBytes(data, at, object);
  }
  return data;
}

export function unpack(data: Uint8Array, key: Uint8Array | undefined): Pack<Uint8Array> {
  const header = readHeader(fromBytes(data.subarray(0, LONGEST_HEADER)));
  const { signed, size, id, seal } = header.groups as Record<"signed" | "size" | "id" | "seal", string>;
  checkSeal(signed, seal, key);
  const expected = header[0].length + Number(size);
  if (data.length < expected) throw cutOff(`it has ${data.length} of its ${expected} bytes`);
  if (data.length > expected) throw altered("it goes on after its end");
  const objects = new Map<string, Uint8Array>();
  for (let at = header[0].length; at < data.length;) {
    const start = at + LABEL_LENGTH;
    const label = fromBytes(data.subarray(at, start));
    at = start + Number.parseInt(label.slice(ID_LENGTH), 16);
    if (!LABEL.test(label) || at > data.length) throw altered("an object's label is damaged");
    objects.set(label.slice(0, ID_LENGTH), data.subarray(start, at));
  }
  return { id, objects };
}

function readHeader(start: string): RegExpExecArray {
  if (!MAGIC.startsWith(start.slice(0, MAGIC.length))) {
    throw new SnapshotError("NOT_A_SNAPSHOT", "the data is not a Bashkit snapshot");
  }
  const version = /^\d+(?= )/.exec(start.slice(MAGIC.length));
  if (version) checkVersion(Number(version[0]));
  const header = HEADER.exec(start);
  if (header) return header;
  if (start.length < LONGEST_HEADER && !start.includes("\n")) throw cutOff("it ends in its first line");
  throw new Failure("its first line is damaged");
}

function checkSeal(signed: string, seal: string, key: Uint8Array | undefined): void {
  const refuse = (message: string): SnapshotError => new SnapshotError("WRONG_KEY", message);
  if (!key && seal !== "unkeyed") throw refuse("the snapshot is keyed, and no key was given");
  if (key && seal === "unkeyed") throw refuse("a key was given, and the snapshot is not keyed");
  // Comparing hashes keeps the time taken from telling how much of a forged seal is right.
  if (key && sha256(seal) !== sha256(hmacSha256(key, signed))) {
    throw refuse("the key is wrong, or the snapshot has been altered");
  }
}

const cutOff = (how: string): SnapshotError => new SnapshotError("TRUNCATED", `the snapshot is cut off: ${how}`);

export const altered = (how: string): SnapshotError =>
  new SnapshotError("ALTERED", `the snapshot has been altered: ${how}`);
