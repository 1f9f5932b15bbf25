// Each function, and each stream, works on the whole of its input at once.
import { Transform } from "stream";
import type { ZlibMethod } from "../../services/node.ts";
import { host } from "../host.ts";
import { asBuffer, Buffer, bytesOf } from "./buffer.ts";
import { withCallback } from "./callbacks.ts";

type Options = { readonly level?: number };

const METHODS: readonly ZlibMethod[] = ["gzip", "gunzip", "deflate", "inflate", "deflateRaw", "inflateRaw", "unzip"];

function streamOf(convert: (bytes: Buffer) => Buffer): Transform {
  const chunks: Buffer[] = [];
  return new Transform({
    transform(chunk, _encoding, done) {
      chunks.push(chunk);
      done();
    },
    flush: (done) => withCallback(convert)(Buffer.concat(chunks), done),
  });
}

export const zlib: Record<string, unknown> = {
  constants: { Z_NO_COMPRESSION: 0, Z_BEST_SPEED: 1, Z_BEST_COMPRESSION: 9, Z_DEFAULT_COMPRESSION: -1 },
};

for (const method of METHODS) {
  const convert = (data: unknown, options?: Options): Buffer =>
    asBuffer(host.zlib(bytesOf(data, "buffer"), method, options?.level));
  zlib[`${method}Sync`] = convert;
  zlib[method] = withCallback(convert);
  zlib[`create${method[0]!.toUpperCase()}${method.slice(1)}`] = (options?: Options) =>
    streamOf((bytes) => convert(bytes, options));
}
