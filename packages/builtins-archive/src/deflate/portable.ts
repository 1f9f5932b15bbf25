import { fromBytes } from "@sandshell/bashkit-base";
// The package's main entry loads worker threads on Node.
import { Deflate, type DeflateOptions, Inflate } from "fflate/browser";
import { CorruptData } from "../streams.ts";
import type { Engine } from "./engine.ts";

/** fflate tells where a stream ends only to its own gunzip, through these fields. Its version is pinned. */
interface InflateInternals {
  /** Whether the last block has begun, the code of a block in progress, and the bits used of the first pending byte. */
  readonly s: { readonly f?: number; readonly l?: unknown; readonly p?: number };
  /** The pending input. */
  readonly p: Uint8Array;
}

/** fflate expands all that it is given at once, so it gets little at a time. */
const INFLATE_PIECE = 4096;
const MAX_EXPANSION = 1032;
const MAX_DEFLATED_PIECE = 1 << 18;

export function portableInflater(): Engine {
  let output = "";
  const inflater = new Inflate((bytes) => {
    output += fromBytes(bytes);
  });
  return {
    maxOutput: INFLATE_PIECE * MAX_EXPANSION,
    push(input) {
      const piece = input.subarray(0, INFLATE_PIECE);
      output = "";
      try {
        if (piece.length > 0) inflater.push(piece);
      } catch {
        throw new CorruptData("invalid");
      }
      const { s: state, p: pending } = inflater as unknown as InflateInternals;
      const ended = Boolean(state.f) && !state.l;
      return { output, used: piece.length - (ended ? pending.length - (state.p ? 1 : 0) : 0), ended };
    },
    close() {},
  };
}

export function portableDeflater(level: number): Engine {
  let output = "";
  const deflater = new Deflate({ level } as DeflateOptions, (bytes) => {
    output += fromBytes(bytes);
  });
  return {
    maxOutput: MAX_DEFLATED_PIECE,
    push(input) {
      const ended = input.length === 0;
      output = "";
      deflater.push(input, ended);
      return { output, used: input.length, ended };
    },
    close() {},
  };
}
