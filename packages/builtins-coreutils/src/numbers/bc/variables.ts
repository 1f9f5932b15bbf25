// Variables and arrays. A function's locals hide those of its callers until it returns, whoever looks for them.
import { ENTRY_BYTES, type Meter } from "@sandshell/bashkit-base";
import { type Decimal, ZERO } from "./decimal.ts";

export const MAX_INDEX = 16_777_215;
export const MAX_OUTPUT_BASE = 2_147_483_647;

export const bytesOf = ({ size }: Decimal): number => ENTRY_BYTES + (size >> 1);

/** An array, or a variable, which is an array that only uses index 0. */
export class Cells {
  private readonly values = new Map<number, Decimal>();
  private bytes = 0;

  constructor(private readonly meter: Meter) {
    this.grow(4 * ENTRY_BYTES);
  }

  get(index: number): Decimal {
    return this.values.get(index) ?? ZERO;
  }

  set(index: number, value: Decimal): this {
    const old = this.values.get(index);
    this.grow(bytesOf(value) - (old ? bytesOf(old) : -ENTRY_BYTES));
    this.values.set(index, value);
    return this;
  }

  copy(): Cells {
    const copy = new Cells(this.meter);
    this.meter.step(this.values.size);
    for (const [index, value] of this.values) copy.set(index, value);
    return copy;
  }

  free(): void {
    this.meter.release(this.bytes);
  }

  private grow(bytes: number): void {
    if (bytes > 0) this.meter.hold(bytes);
    else if (bytes < 0) this.meter.release(-bytes);
    this.bytes += bytes;
  }
}

export class Namespace {
  /** For each name, the innermost is last. */
  private readonly stacks = new Map<string, Cells[]>();

  constructor(private readonly meter: Meter) {}

  find(name: string): Cells {
    const stack = this.stackOf(name);
    return stack[stack.length - 1]!;
  }

  push(name: string, cells: Cells): void {
    this.stackOf(name).push(cells);
  }

  pop(name: string): Cells {
    return this.stackOf(name).pop()!;
  }

  private stackOf(name: string): Cells[] {
    let stack = this.stacks.get(name);
    if (!stack) {
      stack = [new Cells(this.meter)];
      this.stacks.set(name, stack);
    }
    return stack;
  }
}
