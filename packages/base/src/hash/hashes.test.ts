import { afterEach, expect, test, vi } from "vitest";
import { HASHES, hmacSha256, startHash } from "./hashes.ts";

afterEach(() => vi.restoreAllMocks());

function digestOf(hash) {
  const digest = startHash(hash, hash.bits);
  for (const chunk of ["\0\xff", "\xc3\xa9".repeat(500), "end"]) digest.update(chunk);
  return digest.result();
}

test.each(HASHES)("$name is the same without node:crypto", (hash) => {
  const native = digestOf(hash);
  const lookUp = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  expect(digestOf(hash)).toBe(native);
  expect(lookUp).toHaveBeenCalled();
});

test("an HMAC is the same without node:crypto", () => {
  const native = hmacSha256(Uint8Array.of(0, 255), "\0\xff");
  vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  expect(hmacSha256(Uint8Array.of(0, 255), "\0\xff")).toBe(native);
});
