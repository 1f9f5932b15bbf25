import { Failure, quoteNameIfNeeded, quoteValue, ready, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { openOrFail } from "../lines.ts";

export interface Dice {
  /** A whole number from 0 up to, but not including, `sides`. */
  roll(sides: number): Task<number>;
}

export function* diceFor(ctx: Context, source: string | undefined): Task<Dice> {
  if (source !== undefined) return new FileDice(ctx, yield* openOrFail(ctx, source));
  const { random } = ctx.machine;
  return { roll: (sides) => ready(Math.floor(random.fraction() * sides)) };
}

/** Spends a file's bytes as GNU does, so that `--random-source` gives the same order there and here. */
class FileDice implements Dice {
  /** Randomness that is read and not yet spent: any value below `range` is as likely. */
  private value = 0n;
  private range = 1n;

  constructor(
    private readonly ctx: Context,
    private readonly input: Input,
  ) {}

  *roll(count: number): Task<number> {
    const sides = BigInt(count);
    for (;;) {
      while (this.range < sides) yield* this.readByte();
      const { value, range } = this;
      const spare = range % sides;
      const isFair = value < range - spare;
      this.value = isFair ? value / sides : value % sides;
      this.range = isFair ? range / sides : spare;
      if (isFair) return Number(value % sides);
    }
  }

  private *readByte(): Task<void> {
    const { ctx, input } = this;
    const byte = yield* ctx.require(input.read(1), () => `${quoteNameIfNeeded(input.name)}: read error`);
    if (byte === "") throw new Failure(`${quoteValue(input.name)}: end of file`);
    this.value = this.value * 256n + BigInt(byte.charCodeAt(0));
    this.range *= 256n;
  }
}
