// Digests and randomness. The randomness is the session's, so a `seed` repeats it.
import { Transform, type TransformCallback } from "stream";
import { codedError, unavailable } from "../errors.ts";
import { host } from "../host.ts";
import { later } from "../loop.ts";
import { asBuffer, Buffer, bytesOf, inEncoding } from "./buffer.ts";

type Data = string | ArrayBufferView;

class Hash extends Transform {
  readonly #finish: (bytes: Uint8Array) => Uint8Array;
  #chunks: Uint8Array[] | undefined = [];

  constructor(finish: (bytes: Uint8Array) => Uint8Array) {
    super();
    this.#finish = finish;
  }

  update(data: Data, encoding?: BufferEncoding): this {
    const bytes = bytesOf(data, "data", encoding);
    this.#unfinished().push(typeof data === "string" ? bytes : new Uint8Array(bytes));
    return this;
  }

  digest(encoding?: BufferEncoding): Buffer | string {
    const chunks = this.#unfinished();
    this.#chunks = undefined;
    return inEncoding(this.#finish(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)), encoding);
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    this.update(chunk);
    done();
  }

  override _flush(done: TransformCallback): void {
    done(null, this.#chunks && this.digest());
  }

  #unfinished(): Uint8Array[] {
    if (!this.#chunks) throw codedError("ERR_CRYPTO_HASH_FINALIZED", "Digest already called");
    return this.#chunks;
  }
}

function hashWith(finish: (bytes: Uint8Array) => Uint8Array): Hash {
  // An unknown algorithm fails here, as in Node.
  finish(new Uint8Array());
  return new Hash(finish);
}

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = asBuffer(view);
  for (let at = 0; at < bytes.length;) at += asBuffer(host.random(bytes.length - at)).copy(bytes, at);
  return view;
}

function randomBytes(size: number, done?: (error: null, bytes: Buffer) => void): Buffer | undefined {
  const bytes = getRandomValues(Buffer.alloc(size));
  if (!done) return bytes;
  later(() => done(null, bytes));
  return undefined;
}

function randomUUID(): string {
  const bytes = randomBytes(16)!;
  bytes[6] = (bytes[6]! & 0x0f) | 0x40;
  bytes[8] = (bytes[8]! & 0x3f) | 0x80;
  return bytes.toString("hex").replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max <= min)
    throw codedError("ERR_OUT_OF_RANGE", '"min" and "max" must be integers, and "max" the greater', RangeError);
  // Of 128 bits, the remainder has no bias that could be measured.
  return min + Number(BigInt(`0x${randomBytes(16)!.toString("hex")}`) % BigInt(max - min));
}

function timingSafeEqual(first: ArrayBufferView, second: ArrayBufferView): boolean {
  const [a, b] = [bytesOf(first, "buf1"), bytesOf(second, "buf2")];
  if (a.length !== b.length)
    throw codedError("ERR_CRYPTO_TIMING_SAFE_EQUAL_LENGTH", "Input buffers must have the same byte length", RangeError);
  return a.reduce((difference, byte, at) => difference | (byte ^ b[at]!), 0) === 0;
}

const digest = async (algorithm: string | { name: string }, data: Data): Promise<ArrayBufferLike> =>
  host.hash(bytesOf(data, "data"), (typeof algorithm === "string" ? algorithm : algorithm.name).replace("-", ""))
    .buffer;

const subtle = new Proxy(
  { digest },
  {
    get: (known, name) =>
      name in known || typeof name === "symbol" || name === "then"
        ? Reflect.get(known, name)
        : () => Promise.reject(unavailable(`crypto.subtle.${name}`)),
  },
);

export const webCrypto = { getRandomValues, randomUUID, subtle };

export const crypto = {
  ...webCrypto,
  webcrypto: webCrypto,
  getHashes: (): string[] => host.hashNames(),
  createHash: (algorithm: string): Hash => hashWith((bytes) => host.hash(bytes, algorithm)),
  createHmac(algorithm: string, key: Data): Hash {
    const hexKey = bytesOf(key, "key").toString("hex");
    return hashWith((bytes) => host.hmac(bytes, algorithm, hexKey));
  },
  hash: (algorithm: string, data: Data, encoding = "hex"): Buffer | string =>
    inEncoding(host.hash(bytesOf(data, "data"), algorithm), encoding),
  randomBytes,
  randomInt,
  timingSafeEqual,
};
