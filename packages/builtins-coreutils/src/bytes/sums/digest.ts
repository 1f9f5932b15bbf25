import { stepsFor, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";

/** A checksum in the making. */
export interface Digest<Result = string> {
  update(chunk: string): void;
  result(): Result;
}

/** Large enough to hide the cost of a call, and a few milliseconds of the slowest digest. */
const READ_SIZE = 262_144;

export function* digestOf<Result>(ctx: Context, input: Input, digest: Digest<Result>): Task<Result> {
  for (let chunk = yield* input.read(READ_SIZE); chunk; chunk = yield* input.read(READ_SIZE)) {
    ctx.meter.step(stepsFor(chunk.length));
    digest.update(chunk);
  }
  return digest.result();
}
