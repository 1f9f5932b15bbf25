import { toBytes } from "../text/bytes.ts";
import type { Digest } from "./digest.ts";
import { nativeDigest, nativeHmac, nativeSha256 } from "./node.ts";

export interface Hash {
  /** As `cksum -a` and OpenSSL know it. */
  readonly name: string;
  /** What starts a line in the BSD style. */
  readonly tag: string;
  readonly bits: number;
  portable(bits: number): { update(bytes: Uint8Array): unknown; digest(): Uint8Array };
}

/*! Includes @noble/hashes, under the MIT licence. Copyright (c) 2022 Paul Miller (https://paulmillr.com) */
// These compute their tables as they load. esbuild bundles what is required, and runs it only at the first call.
const legacy = (): typeof import("@noble/hashes/legacy.js") => require("@noble/hashes/legacy.js");
const sha2 = (): typeof import("@noble/hashes/sha2.js") => require("@noble/hashes/sha2.js");
const blake2 = (): typeof import("@noble/hashes/blake2.js") => require("@noble/hashes/blake2.js");
const hmac = (): typeof import("@noble/hashes/hmac.js") => require("@noble/hashes/hmac.js");

export const MD5: Hash = { name: "md5", tag: "MD5", bits: 128, portable: () => legacy().md5.create() };
export const SHA1: Hash = { name: "sha1", tag: "SHA1", bits: 160, portable: () => legacy().sha1.create() };
export const SHA224: Hash = { name: "sha224", tag: "SHA224", bits: 224, portable: () => sha2().sha224.create() };
export const SHA256: Hash = { name: "sha256", tag: "SHA256", bits: 256, portable: () => sha2().sha256.create() };
export const SHA384: Hash = { name: "sha384", tag: "SHA384", bits: 384, portable: () => sha2().sha384.create() };
export const SHA512: Hash = { name: "sha512", tag: "SHA512", bits: 512, portable: () => sha2().sha512.create() };
/** The only one whose length can be chosen. */
export const BLAKE2B: Hash = {
  name: "blake2b",
  tag: "BLAKE2b",
  bits: 512,
  portable: (bits) => blake2().blake2b.create({ dkLen: bits / 8 }),
};

export const HASHES: readonly Hash[] = [MD5, SHA1, SHA224, SHA256, SHA384, SHA512, BLAKE2B];

export function startHash(hash: Hash, bits: number): Digest {
  const native = bits === hash.bits && nativeDigest(hash === BLAKE2B ? "blake2b512" : hash.name);
  if (native) return native;
  const state = hash.portable(bits);
  return { update: (chunk) => state.update(toBytes(chunk)), result: () => state.digest().toHex() };
}

/** In hexadecimal. */
export const sha256 = (data: string | Uint8Array): string =>
  nativeSha256(data) ??
  sha2()
    .sha256(typeof data === "string" ? toBytes(data) : data)
    .toHex();

/** In hexadecimal. */
export const hmacSha256 = (key: Uint8Array, text: string): string =>
  nativeHmac(key, text) ?? hmac().hmac(sha2().sha256, key, toBytes(text)).toHex();
