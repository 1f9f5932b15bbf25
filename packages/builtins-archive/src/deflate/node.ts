import type { DeflateRaw, InflateRaw } from "node:zlib";
import { CorruptData } from "../streams.ts";
import type { Engine } from "./engine.ts";

/**
 * Node's public API is either asynchronous or all at once, so this drives the handle under its streams, as Node's own
 * synchronous functions do. A runtime that lacks the handle gets the portable engine.
 */
interface Internals {
  readonly _handle?: {
    onerror(): void;
    /** workerd's, which never reads `onerror`. */
    setErrorHandler?(handler: () => void): void;
    writeSync?(flush: number, ...inputAndOutput: [Uint8Array, number, number, Uint8Array, number, number]): void;
  };
  /** The room left in the output, and the bytes left in the input. */
  readonly _writeState?: Uint32Array;
}

const NO_FLUSH = 0;
const FINISH = 4;
const PIECE = 65_536;

let scratch: Buffer | undefined;

const zlib = (): typeof import("node:zlib") | undefined => globalThis.process?.getBuiltinModule?.("node:zlib");

export const nativeCrc32 = (): ((bytes: Uint8Array, crc: number) => number) | undefined => zlib()?.crc32;

export const nativeInflater = (): Engine | undefined => engineOf(zlib()?.createInflateRaw());

export const nativeDeflater = (level: number): Engine | undefined => engineOf(zlib()?.createDeflateRaw({ level }));

function engineOf(stream: InflateRaw | DeflateRaw | undefined): Engine | undefined {
  const { _handle: handle, _writeState: state } = (stream ?? {}) as Internals;
  if (!stream || !handle?.writeSync || !state) return undefined;
  let failed = false;
  handle.onerror = () => {
    failed = true;
  };
  handle.setErrorHandler?.(handle.onerror);
  return {
    maxOutput: PIECE,
    push(input) {
      scratch ??= Buffer.allocUnsafe(PIECE);
      const flush = input.length === 0 ? FINISH : NO_FLUSH;
      handle.writeSync!(flush, input, 0, input.length, scratch, 0, PIECE);
      if (failed) throw new CorruptData(flush === FINISH ? "truncated" : "invalid");
      const [room = 0, left = 0] = state;
      // The handle does not tell of the stream's end, but only then does zlib stop with both room and work to do.
      const ended = room > 0 && (left > 0 || flush === FINISH);
      return { output: scratch.toString("latin1", 0, PIECE - room), used: input.length - left, ended };
    },
    close: () => stream.close(),
  };
}
