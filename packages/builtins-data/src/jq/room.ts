import type { Meter } from "@sandshell/bashkit-base";
import layout from "./layout.json" with { type: "json" };
import type { Memory } from "./memory.ts";

const KIB = 1024;
const FIRST_HEAP = 768 * KIB;
const STACK_STEP = 128 * KIB;
/** jq checks its stack only in some functions, so it may go this far past the limit. */
const STACK_MARGIN = 64 * KIB;
const FIRST_STACK_LIMIT = layout.stackStart - STACK_STEP;
const FIRST_SIZE = layout.stackStart + FIRST_HEAP;
const MAX_SIZE = 2 ** 31;
const MAX_SPARE = 8192 * KIB;
const MAX_KEPT_GROWTH = 4096 * KIB;

/** How much stack and heap jq may use. Memory costs nothing until it is touched, so it is charged as jq asks for it. */
export class Room {
  private stackLimit = FIRST_STACK_LIMIT;
  private meter: Meter | undefined = undefined;
  private charged = 0;

  constructor(private readonly memory: Memory) {
    memory.grow(FIRST_SIZE - memory.size);
  }

  /** Of the heap, which cannot shrink. Every later run is charged for it. */
  get growth(): number {
    return this.memory.size - FIRST_SIZE;
  }

  get isWorthKeeping(): boolean {
    return this.growth <= MAX_KEPT_GROWTH && this.stackLimit === FIRST_STACK_LIMIT;
  }

  open(meter: Meter): void {
    this.meter = meter;
    this.charge(layout.stackEnd + STACK_MARGIN + STACK_STEP + FIRST_HEAP + this.growth);
    this.memory.setWord(layout.heapEnd, layout.stackStart);
    this.memory.setWord(layout.stackLimit, this.stackLimit);
  }

  close(): void {
    this.meter?.release(this.charged);
    this.meter = undefined;
    this.charged = 0;
  }

  /** To `size` and a little more, so that this is seldom asked. False if that is more than jq can address. */
  growHeap(size: number): boolean {
    const growth = size + Math.min((size - layout.stackStart) >>> 2, MAX_SPARE) - this.memory.size;
    this.charge(growth);
    if (this.memory.size + growth > MAX_SIZE) return false;
    this.memory.grow(growth);
    return true;
  }

  /** False if there is no more. */
  growStack(): boolean {
    if (this.stackLimit - STACK_STEP < layout.stackEnd + STACK_MARGIN) return false;
    this.charge(STACK_STEP);
    this.stackLimit -= STACK_STEP;
    this.memory.setWord(layout.stackLimit, this.stackLimit);
    return true;
  }

  /** Clears what a run with a shallow stack can have touched: its frames when suspended, its stack and its heap. */
  wipe(): void {
    this.memory.bytes.fill(0, layout.stackEnd, layout.stackEnd + STACK_STEP);
    this.memory.bytes.fill(0, FIRST_STACK_LIMIT - STACK_MARGIN);
  }

  private charge(bytes: number): void {
    this.meter!.hold(bytes);
    this.charged += bytes;
  }
}
