import { quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, type Input } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { skipBytes } from "../bytes/seek.ts";

/** A command's inputs as one stream. One that cannot be read fails, and is skipped. */
export class JoinedInputs {
  private readonly names: string[];
  private current: Input | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    names: readonly string[],
  ) {
    this.names = names.length > 0 ? names.toReversed() : ["-"];
  }

  /** The input that is being read, or the next that opens; undefined after the last. */
  *open(): Task<Input | undefined> {
    while (!this.current && this.names.length > 0) {
      const name = this.names.pop()!;
      this.current = yield* this.ctx.attempt(this.ctx.openInput(name), () => quoteNameIfNeeded(name));
    }
    return this.current;
  }

  *read(length = CHUNK_SIZE): Task<string> {
    for (let input = this.current ?? (yield* this.open()); input; input = yield* this.open()) {
      try {
        const chunk = yield* input.read(Math.min(length, CHUNK_SIZE));
        if (chunk) return chunk;
      } catch (thrown) {
        yield* this.ctx.fail(`${quoteNameIfNeeded(input.name)}: ${asSystemError(thrown).message}`);
      }
      yield* this.ctx.close(input);
      this.current = undefined;
    }
    return "";
  }

  /** Fewer bytes only at the end. */
  *readExactly(length: number): Task<string> {
    let text = "";
    while (text.length < length) {
      const chunk = yield* this.read(length - text.length);
      if (chunk === "") break;
      text += chunk;
    }
    return text;
  }

  /** Gives how far it got before the inputs ended. */
  *skip(length: number): Task<number> {
    let skipped = 0;
    while (skipped < length) {
      // Reading moves on to the next file, and reports one that cannot be read.
      if ((yield* this.read(1)) === "") break;
      skipped += 1 + (yield* skipBytes(this.current!, length - skipped - 1));
    }
    return skipped;
  }
}
