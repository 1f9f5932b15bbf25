import { NetworkError } from "./network-error.ts";

/** Gives the next piece of a body, and undefined at its end. */
export type Source = () => Promise<Uint8Array | undefined>;

const ZLIB_METHOD = 8;

/** The source with a Content-Encoding undone. An empty body, as of a HEAD request, is empty in any encoding. */
export function expanded(source: Source, encoding: string): Source {
  let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
  let cutOff: unknown;

  async function feed(writer: WritableStreamDefaultWriter<Uint8Array>, first: Uint8Array): Promise<void> {
    for (let piece: Uint8Array | undefined = first; piece;) {
      await writer.write(piece);
      piece = await source().catch((error) => {
        cutOff = error;
        return undefined;
      });
    }
    await writer.close();
  }

  return async () => {
    if (!reader) {
      const first = await source();
      if (!first) return undefined;
      const expander = new DecompressionStream(formatOf(encoding, first)) as TransformStream<Uint8Array, Uint8Array>;
      reader = expander.readable.getReader();
      feed(expander.writable.getWriter(), first).catch(() => {});
    }
    const { value } = await reader.read().catch(() => {
      throw cutOff ?? new NetworkError("encoding", "Error while processing content unencoding");
    });
    if (!value && cutOff) throw cutOff;
    return value;
  };
}

function formatOf(encoding: string, start: Uint8Array): CompressionFormat {
  if (encoding === "gzip" || encoding === "x-gzip") return "gzip";
  // Some servers leave out zlib's wrapper.
  if (encoding === "deflate") return (start[0]! & 0xf) === ZLIB_METHOD ? "deflate" : "deflate-raw";
  throw new NetworkError("encoding", "Unrecognized content encoding type");
}
