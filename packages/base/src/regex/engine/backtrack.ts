// The backtracker finds what groups captured, and runs what an automaton cannot. Its stack is its own, so it can pause
// anywhere. When a search grows costly it starts to note where it has been, which makes it linear for most patterns.
import type { Meter } from "../../meter.ts";
import { toLowerCase } from "../../text/case.ts";
import type { CharSet } from "../charset.ts";
import { holds, pointAt, sideAfter, sideBefore, stepBack, stepForward } from "./context.ts";
import type { Job } from "./job.ts";
import type { Instruction, Program } from "./program.ts";

export interface Goal {
  readonly from: number;
  /** Whether the match must start at `from`. */
  readonly anchored: boolean;
  /** Where it must end, or which of its ends is wanted. */
  readonly end: number | "first" | "longest";
}

/** A frame is an instruction's id, a position and a star's start; or, to undo a save, the slot's complement and value. */
const FRAME = 3;
const STRETCH = 4096;
const MOVES_PER_STEP = 4;
const MAX_MEMO_BITS = 2 ** 29;
const SMALL_STACK = 1024;

export class Backtrack implements Job<readonly number[] | undefined> {
  /** The start and end of each group. */
  result: readonly number[] | undefined = undefined;
  finished = false;
  private readonly slots: number[];
  private readonly stack: number[] = [];
  private height = 0;
  private admitted = SMALL_STACK;
  private memo: Int32Array | undefined = undefined;
  private readonly bytes: boolean;
  /** No match ends beyond this. */
  private readonly limit: number;
  /** Undefined after a failure. */
  private current: Instruction | undefined;
  private start: number;
  private at: number;
  private moves = 0;

  constructor(
    private readonly program: Program,
    private readonly text: string,
    private readonly goal: Goal,
  ) {
    this.slots = new Array(program.slotCount).fill(-1);
    this.bytes = program.pattern.bytes;
    this.limit = typeof goal.end === "number" ? goal.end : text.length;
    this.current = program.entry;
    this.start = goal.from;
    this.at = goal.from;
  }

  get footprint(): number {
    return this.program.footprint + this.stack.length * 12 + (this.memo?.byteLength ?? 0);
  }

  work(meter: Meter): number {
    const before = this.moves;
    while (!this.finished && this.moves < before + STRETCH) {
      this.moves++;
      this.current = this.current ? this.execute(this.current) : this.retreat();
    }
    if (!this.finished) this.provide(meter);
    return Math.ceil((this.moves - before + this.slots.length / 8) / MOVES_PER_STEP) + this.program.pay();
  }

  /** Accounts for the stack, and makes the memo once the work done has outgrown the cost of clearing one. */
  private provide(meter: Meter): void {
    if (this.stack.length > this.admitted) {
      this.admitted = this.stack.length * 1.25;
      meter.admit(2 * this.footprint);
    }
    const bits = this.program.rowCount * (this.text.length - this.goal.from + 1);
    if (this.memo || bits > MAX_MEMO_BITS || bits > this.moves * 256) return;
    meter.admit(Math.ceil(bits / 8));
    this.memo = new Int32Array(Math.ceil(bits / 32));
  }

  private execute(instruction: Instruction): Instruction | undefined {
    const { text, at, slots } = this;
    const { next, value } = instruction;
    switch (instruction.operation) {
      case "char":
        return this.take(instruction) ? next : undefined;
      case "star":
        return this.star(instruction);
      case "split":
        if (this.revisits(instruction)) return undefined;
        this.push(instruction.other.id, at, -1);
        return next;
      case "save":
        this.save(value, at);
        return next;
      case "assert": {
        const { pattern } = this.program;
        return holds(instruction.assertion!, sideBefore(text, at, pattern), sideAfter(text, at, pattern))
          ? next
          : undefined;
      }
      case "accept":
        return this.accept();
      case "progress":
        return slots[value] === at ? instruction.other : next;
      case "rewind":
        this.at = slots[value]!;
        return next;
      case "reach":
        return slots[value] === at ? next : undefined;
      case "mark":
        this.save(value, this.height + FRAME);
        return next;
      case "cut":
        this.cut(slots[value]!);
        return next;
      case "back":
        return this.back(value) ? next : undefined;
      case "backref":
      case "foldedBackref":
        return this.takeGroup(value, instruction.operation === "foldedBackref") ? next : undefined;
      case "fail":
        return undefined;
    }
  }

  private take({ set }: Instruction): boolean {
    const { text, at, bytes } = this;
    if (at >= text.length) return false;
    const code = text.charCodeAt(at);
    if (code < 0x80) {
      if (!set!.has(code)) return false;
      this.at++;
      return true;
    }
    this.moves += set!.weight;
    if (!set!.has(pointAt(text, at, bytes))) return false;
    this.at = stepForward(text, at, bytes);
    return true;
  }

  /** One frame stands for all the places where a stretch of the run could end. */
  private star(instruction: Instruction): Instruction | undefined {
    const first = this.at;
    let last = -1;
    const stop = this.moves + STRETCH;
    if (!this.memo) this.skipAscii(instruction.set!);
    while (this.moves < stop && !this.revisits(instruction)) {
      last = this.at;
      if (!this.take(instruction)) break;
      this.moves++;
    }
    if (last >= 0) this.push(instruction.next.id, last, first);
    return this.moves >= stop && this.at > last ? instruction : undefined;
  }

  private skipAscii(set: CharSet): void {
    const { text } = this;
    const stop = Math.min(text.length, this.at + STRETCH / 2);
    let { at } = this;
    while (at < stop && text.charCodeAt(at) < 0x80 && set.has(text.charCodeAt(at))) at++;
    this.moves += at - this.at;
    this.at = at;
  }

  /** The last place in a star's run, up to `last`, that is not plainly hopeless for what follows the star. */
  private lastExit(follower: Instruction, first: number, last: number): number {
    const { text } = this;
    const taker = follower.operation === "save" ? follower.next : follower;
    if (taker.operation !== "char") return last;
    let at = last;
    while (at > first && text.charCodeAt(at) < 0x80 && !taker.set!.has(text.charCodeAt(at))) {
      at = stepBack(text, at, this.bytes);
    }
    this.moves += last - at;
    return at;
  }

  private back(count: number): boolean {
    this.moves += count;
    for (let left = count; left > 0 && this.at >= 0; left--) this.at = stepBack(this.text, this.at, this.bytes);
    return this.at >= 0;
  }

  private takeGroup(index: number, ignoreCase: boolean): boolean {
    const { text, at, bytes } = this;
    const [start, end] = [this.slots[2 * index]!, this.slots[2 * index + 1]!];
    if (end < 0 || end < start || at + end - start > text.length) return false;
    this.at += end - start;
    this.moves += (end - start) >> (ignoreCase ? 0 : 4);
    const [wanted, found] = [text.slice(start, end), text.slice(at, this.at)];
    return wanted === found || (ignoreCase && toLowerCase(wanted, bytes) === toLowerCase(found, bytes));
  }

  private accept(): undefined {
    const { at, goal, slots } = this;
    const wanted = typeof goal.end === "number" ? at === goal.end : !this.result || at > this.result[1]!;
    if (!wanted) return;
    this.moves += slots.length >> 3;
    const result = slots.slice(0, 2 * (this.program.pattern.groupCount + 1));
    result[0] = slots[0]! < 0 ? this.start : Math.min(slots[0]!, at);
    result[1] = at;
    this.result = result;
    this.finished = goal.end !== "longest" || at === this.limit;
  }

  /** Whether this choice was tried here before. From now on it was. */
  private revisits({ row }: Instruction): boolean {
    const { memo } = this;
    if (memo === undefined || row < 0) return false;
    const bit = (this.at - this.goal.from) * this.program.rowCount + row;
    const word = memo[bit >>> 5]!;
    memo[bit >>> 5] = word | (1 << bit);
    return (word & (1 << bit)) !== 0;
  }

  private push(id: number, at: number, starStart: number): void {
    const { stack, height } = this;
    stack[height] = id;
    stack[height + 1] = at;
    stack[height + 2] = starStart;
    this.height += FRAME;
  }

  private save(slot: number, value: number): void {
    this.push(~slot, this.slots[slot]!, -1);
    this.slots[slot] = value;
  }

  /** Drops the choices above a height, but not what undoes saves. */
  private cut(floor: number): void {
    const { stack, height } = this;
    this.moves += height - floor;
    this.height = floor;
    for (let frame = floor; frame < height; frame += FRAME) {
      if (stack[frame]! < 0) this.push(stack[frame]!, stack[frame + 1]!, -1);
    }
  }

  /** Goes back by one frame, or with none left, on to the next start. */
  private retreat(): Instruction | undefined {
    const { stack } = this;
    if (this.height === 0) return this.restart();
    const frame = this.height - FRAME;
    const id = stack[frame]!;
    const starStart = stack[frame + 2]!;
    const at =
      starStart < 0 ? stack[frame + 1]! : this.lastExit(this.program.instructions[id]!, starStart, stack[frame + 1]!);
    if (starStart >= 0 && at > starStart) stack[frame + 1] = stepBack(this.text, at, this.bytes);
    else this.height = frame;
    if (id < 0) {
      this.slots[~id] = at;
      return undefined;
    }
    this.at = at;
    return this.program.instructions[id];
  }

  private restart(): Instruction | undefined {
    const { text, program } = this;
    this.finished = this.result !== undefined || this.goal.anchored || this.start >= text.length;
    if (this.finished) return undefined;
    const { firstBytes } = program;
    const stop = Math.min(text.length, this.start + STRETCH);
    let at = stepForward(text, this.start, this.bytes);
    while (at < stop && firstBytes[text.charCodeAt(at)] === 0) at++;
    this.moves += (at - this.start) >> 2;
    this.start = at;
    this.at = at;
    return program.entry;
  }
}
