import { type Digest, stepsFor, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";

export function* digestOf<Result>(ctx: Context, input: Input, digest: Digest<Result>): Task<Result> {
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    ctx.meter.step(stepsFor(chunk.length));
    digest.update(chunk);
  }
  return digest.result();
}
