import type { Digest } from "./digest.ts";

/** OpenSSL's digest, several times quicker than one in JavaScript. Undefined where the runtime lacks it. */
export function nativeDigest(name: string): Digest | undefined {
  try {
    const hash = process.getBuiltinModule("node:crypto").createHash(name);
    return { update: (chunk) => hash.update(chunk, "latin1"), result: () => hash.digest("hex") };
  } catch {
    // A browser has no `process`, and OpenSSL in FIPS mode refuses MD5.
    return undefined;
  }
}

const nodeCrypto = (): typeof import("node:crypto") | undefined =>
  globalThis.process?.getBuiltinModule?.("node:crypto");

export const nativeSha256 = (data: string | Uint8Array): string | undefined =>
  nodeCrypto()?.hash("sha256", typeof data === "string" ? Buffer.from(data, "latin1") : data);

export const nativeHmac = (key: Uint8Array, text: string): string | undefined =>
  nodeCrypto()?.createHmac("sha256", key).update(text, "latin1").digest("hex");
