// The library's Buffer, with the worker doing its encodings: they are exact there, and many times quicker.
import { Buffer } from "buffer";
import { codedError, invalidType } from "../errors.ts";
import { host, toUtf8 } from "../host.ts";

export { Buffer };

const { from, byteLength } = Buffer;
const { write } = Buffer.prototype;

const isEncoding = (name: unknown): name is BufferEncoding =>
  typeof name === "string" && /^(utf-?8|utf-?16le|ucs-?2|latin1|binary|ascii|hex|base64(url)?)$/i.test(name);

export const isUtf8 = (encoding: string): boolean => /^utf-?8$/i.test(encoding);

/** A Buffer over the same memory. */
export const asBuffer = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer =>
  from(buffer, byteOffset, byteLength);

const encode = (text: string, encoding?: BufferEncoding | null): Uint8Array =>
  !encoding || isUtf8(encoding) ? toUtf8(text) : host.encode(toUtf8(text), encoding);

export function bytesOf(data: unknown, name: string, encoding?: BufferEncoding | null): Buffer {
  if (typeof data === "string") return asBuffer(encode(data, encoding));
  if (ArrayBuffer.isView(data)) return asBuffer(data);
  if (data instanceof ArrayBuffer) return from(data);
  throw invalidType(name, "of type string or an instance of Buffer, TypedArray, or DataView", data);
}

export const inEncoding = (bytes: Uint8Array, encoding?: string | null): Buffer | string =>
  encoding && encoding !== "buffer" ? host.decode(bytes, encoding as BufferEncoding) : asBuffer(bytes);

Object.assign(Buffer, {
  isEncoding,
  from: (value: unknown, ...rest: unknown[]): Buffer =>
    typeof value === "string"
      ? bytesOf(value, "string", typeof rest[0] === "string" ? (rest[0] as BufferEncoding) : null)
      : Reflect.apply(from, Buffer, [value, ...rest]),
  byteLength: (value: string | Uint8Array, encoding?: BufferEncoding): number =>
    typeof value === "string" ? bytesOf(value, "string", encoding).length : byteLength(value),
});

Object.assign(Buffer.prototype, {
  toString(this: Buffer, encoding: BufferEncoding = "utf8", start = 0, end = this.length): string {
    if (!isEncoding(encoding)) throw codedError("ERR_UNKNOWN_ENCODING", `Unknown encoding: ${encoding}`, TypeError);
    const isWhole = start <= 0 && end >= this.length;
    return host.decode(isWhole ? this : this.subarray(Math.max(start, 0), Math.max(end, 0)), encoding);
  },
  /** The library's own would cut a character in two. */
  write(this: Buffer, text: string, ...rest: unknown[]): number {
    const [offset = 0, room = this.length - offset] = rest.filter((arg) => typeof arg === "number");
    const encoding = rest.find((arg) => typeof arg === "string") ?? "utf8";
    if (!isUtf8(encoding)) return Reflect.apply(write, this, [text, ...rest]);
    const bytes = bytesOf(text, "string");
    let length = Math.min(bytes.length, room, this.length - offset);
    while (length > 0 && (bytes[length]! & 0xc0) === 0x80) length--;
    return bytes.copy(this, offset, 0, length);
  },
});
