import { PAUSE, quoteName, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, type OpenFile, RegularFile } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import type { Transfer } from "./overwrite.ts";

/** Copies one open file to another, keeping holes. Returns false once it has reported a failure. */
export function* copyContents(ctx: Context, from: OpenFile, to: OpenFile, transfer: Transfer): Task<boolean> {
  const { process } = ctx;
  const { size, blocks } = transfer.stat;
  const keepsHoles = to instanceof RegularFile && blocks * 512 < size;
  let isReading = false;
  try {
    const cloning = from instanceof RegularFile && to instanceof RegularFile && to.cloneFrom(process, from);
    if (cloning) {
      yield* cloning;
      return true;
    }
    for (;;) {
      isReading = true;
      const chunk = yield* from.read(process, CHUNK_SIZE);
      isReading = false;
      if (chunk === "") break;
      if (keepsHoles && !/[^\0]/.test(chunk)) {
        to.offset += chunk.length;
        if (process.step(stepsFor(chunk.length))) yield PAUSE;
      } else yield* process.write(to, chunk);
    }
    if (keepsHoles) yield* to.truncate(process, to.offset);
    return true;
  } catch (thrown) {
    const what = isReading ? `reading ${quoteName(transfer.source)}` : `writing ${quoteName(transfer.target)}`;
    yield* ctx.fail(`error ${what}: ${asSystemError(thrown).message}`);
    return false;
  }
}
