// Raw deflate data (RFC 1951), as gzip, zip, zlib and git hold it.
import { type Meter, PAUSE, type Task, toBytes } from "@sandshell/bashkit-base";
import { check, type Sink, type Source } from "../streams.ts";
import type { Engine } from "./engine.ts";
import { nativeDeflater, nativeInflater } from "./node.ts";
import { portableDeflater, portableInflater } from "./portable.ts";

export const DEFAULT_LEVEL = 6;

const ENGINE_BYTES = 1 << 18;
const SETUP_STEPS = 200;

/** Expands one deflate stream, and leaves what follows it unread. Throws `CorruptData`. */
export function* inflate(source: Source, sink: Sink, meter: Meter): Task<void> {
  yield* drive(nativeInflater() ?? portableInflater(), source, sink, meter);
}

/** Compresses all of a source. Levels run from 0 to 9. */
export function* deflate(source: Source, sink: Sink, meter: Meter, level = DEFAULT_LEVEL): Task<void> {
  yield* drive(nativeDeflater(level) ?? portableDeflater(level), source, sink, meter);
}

function* drive(engine: Engine, source: Source, sink: Sink, meter: Meter): Task<void> {
  meter.hold(ENGINE_BYTES);
  try {
    let chunk = "";
    let pending = toBytes(chunk);
    for (let atEnd = false, steps = SETUP_STEPS; ; steps = 1) {
      if (pending.length === 0 && !atEnd) {
        chunk = yield* source.read();
        pending = toBytes(chunk);
        atEnd = chunk === "";
      }
      meter.admit(engine.maxOutput);
      const { output, used, ended } = engine.push(pending);
      pending = pending.subarray(used);
      if (meter.step(steps + (used >>> 2) + (output.length >>> 4))) yield PAUSE;
      if (output !== "") yield* sink.write(output);
      if (ended) return source.unread(chunk.slice(chunk.length - pending.length));
      check(!atEnd || output !== "", "truncated");
    }
  } finally {
    engine.close();
    meter.release(ENGINE_BYTES);
  }
}
