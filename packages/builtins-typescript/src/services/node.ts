// Pure functions on data, which Node does exactly, and far quicker than an interpreter would.
import { isAscii, isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { posix } from "node:path";
import querystring from "node:querystring";
import legacyUrl from "node:url";
import { parseEnv } from "node:util";
import { type Room, TEXT_BYTES } from "./room.ts";
import type { System } from "./system.ts";
import { typeStripper } from "./typescript.ts";

// These take longer to load than most scripts take to run.
const require = createRequire(import.meta.url);
const crypto = (): typeof import("node:crypto") => require("node:crypto");
const zlib = (): typeof import("node:zlib") => require("node:zlib");

export const stripTypes = typeStripper(() => require("sucrase"));

export type ZlibMethod = (typeof ZLIB_METHODS)[number];
const ZLIB_METHODS = ["gzip", "gunzip", "deflate", "inflate", "deflateRaw", "inflateRaw", "unzip"] as const;

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** What V8 makes of each byte of `[{},{},`, with the text itself. */
const PARSED_BYTES = 32;

export function dataServices(system: System, room: Room) {
  function withRoom(bytes: Uint8Array, expansion = TEXT_BYTES): Buffer {
    room.take(expansion * bytes.length);
    return asBuffer(bytes);
  }

  return {
    encode: (utf8: Uint8Array, encoding: BufferEncoding): Uint8Array => Buffer.from(`${withRoom(utf8)}`, encoding),
    decode: (bytes: Uint8Array, encoding: BufferEncoding): string => withRoom(bytes).toString(encoding),
    /** As `TextDecoder` does, which knows other encodings and can refuse bad input. */
    decodeText: (bytes: Uint8Array, label: string, options: TextDecoderOptions): string =>
      new TextDecoder(label, options).decode(withRoom(bytes)),
    /** Throws the error that V8 has for this text, whose words scripts print. */
    checkJson: (utf8: Uint8Array): void => void JSON.parse(`${withRoom(utf8, PARSED_BYTES)}`),
    fromDigits: (utf8: Uint8Array, base: "hex" | "base64", options: object | undefined): Uint8Array =>
      base === "hex" ? Uint8Array.fromHex(`${withRoom(utf8)}`) : Uint8Array.fromBase64(`${withRoom(utf8)}`, options),
    toBase64: (bytes: Uint8Array, options: object | undefined): string => withRoom(bytes).toBase64(options),
    isAscii,
    isUtf8,
    parseLegacyUrl: (text: string, parsesQuery: boolean): object => legacyUrl.parse(text, parsesQuery),
    formatLegacyUrl: (parts: legacyUrl.UrlObject): string => legacyUrl.format(parts),
    resolveLegacyUrl: (from: string, to: string): string => legacyUrl.resolve(from, to),
    encodingOf: (label: string): string => new TextDecoder(label).encoding,
    parseQueryString: (query: string, separator?: string, equals?: string): object =>
      querystring.parse(query, separator, equals, { maxKeys: 0 }),
    formatQueryString: (fields: querystring.ParsedUrlQueryInput, separator?: string, equals?: string): string =>
      querystring.stringify(fields, separator, equals),
    unescapeQueryString: (text: string): string => querystring.unescape(text),
    parseEnv: (text: string): object => parseEnv(text),
    matchGlob: (paths: string[], pattern: string): string[] => paths.filter((path) => posix.matchesGlob(path, pattern)),
    hashNames: (): string[] => crypto().getHashes(),
    hash: (bytes: Uint8Array, algorithm: string): Uint8Array => crypto().createHash(algorithm).update(bytes).digest(),
    hmac: (bytes: Uint8Array, algorithm: string, hexKey: string): Uint8Array =>
      crypto()
        .createHmac(algorithm, Buffer.from(`${hexKey}`, "hex"))
        .update(bytes)
        .digest(),
    zlib(bytes: Uint8Array, method: ZlibMethod, level: number | undefined): Uint8Array {
      const transform = zlib()[`${ZLIB_METHODS.find((known) => known === method)!}Sync`];
      // The result's size is unknown, so room is charged beforehand, and doubled until it is enough.
      for (let size = 2 ** 20; ; size *= 2) {
        system.hold(size);
        try {
          return transform(bytes, { level, maxOutputLength: size });
        } catch (thrown) {
          if (Object(thrown).code !== "ERR_BUFFER_TOO_LARGE") throw thrown;
        } finally {
          system.release(size);
        }
      }
    },
  };
}
