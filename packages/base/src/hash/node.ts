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

export const nativeHmac = (key: Uint8Array, text: string): string | undefined =>
  globalThis.process?.getBuiltinModule?.("node:crypto")?.createHmac("sha256", key).update(text, "latin1").digest("hex");
