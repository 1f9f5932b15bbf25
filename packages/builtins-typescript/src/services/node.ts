// Pure functions on data, which Node does exactly, and far quicker than an interpreter would.
import { createRequire } from "node:module";
import querystring from "node:querystring";
import { realBytes, type System } from "./system.ts";
import { typeStripper } from "./typescript.ts";

// These take longer to load than most scripts take to run.
const require = createRequire(import.meta.url);
const crypto = (): typeof import("node:crypto") => require("node:crypto");
const zlib = (): typeof import("node:zlib") => require("node:zlib");

export const stripTypes = typeStripper(() => require("sucrase"));

export type ZlibMethod = (typeof ZLIB_METHODS)[number];
const ZLIB_METHODS = ["gzip", "gunzip", "deflate", "inflate", "deflateRaw", "inflateRaw", "unzip"] as const;

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(realBytes(bytes).buffer, bytes.byteOffset, bytes.length);

export function dataServices(system: System) {
  return {
    encode: (text: string, encoding: BufferEncoding): Uint8Array => Buffer.from(`${text}`, encoding),
    decode: (encoding: BufferEncoding, bytes: Uint8Array): string => asBuffer(bytes).toString(encoding),
    /** As `TextDecoder` does, which knows other encodings and can refuse bad input. */
    decodeText: (label: string, options: TextDecoderOptions, bytes: Uint8Array): string =>
      new TextDecoder(label, options).decode(bytes),
    encodingOf: (label: string): string => new TextDecoder(label).encoding,
    parseQueryString: (query: string, separator?: string, equals?: string): object =>
      querystring.parse(query, separator, equals, { maxKeys: 0 }),
    formatQueryString: (fields: querystring.ParsedUrlQueryInput, separator?: string, equals?: string): string =>
      querystring.stringify(fields, separator, equals),
    unescapeQueryString: (text: string): string => querystring.unescape(text),
    hashNames: (): string[] => crypto().getHashes(),
    hash: (algorithm: string, bytes: Uint8Array): Uint8Array => crypto().createHash(algorithm).update(bytes).digest(),
    hmac: (algorithm: string, hexKey: string, bytes: Uint8Array): Uint8Array =>
      crypto()
        .createHmac(algorithm, Buffer.from(`${hexKey}`, "hex"))
        .update(bytes)
        .digest(),
    zlib(method: ZlibMethod, level: number | undefined, bytes: Uint8Array): Uint8Array {
      const transform = zlib()[`${ZLIB_METHODS.find((known) => known === method)!}Sync`];
      // The result's size is unknown, so room is charged beforehand, and doubled until it is enough.
      for (let room = 2 ** 20; ; room *= 2) {
        system.hold(room);
        try {
          return transform(bytes, { level, maxOutputLength: room });
        } catch (thrown) {
          if (Object(thrown).code !== "ERR_BUFFER_TOO_LARGE") throw thrown;
        } finally {
          system.release(room);
        }
      }
    },
  };
}
