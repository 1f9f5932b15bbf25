import { ENTRY_BYTES, type Meter } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { Cell } from "./array.ts";
import type { Key } from "./array-order.ts";
import { HALT, type Instruction, NO_SLOT, type Routine } from "./instruction.ts";
import { type Scalar, weigh } from "./values.ts";

const MAX_DEPTH = 250_000;
const FRAME_BYTES = 3 * ENTRY_BYTES;
const POINTER_BYTES = 8;

/** Where a `for (k in a)` has got to. */
export class KeyCursor {
  private at = 0;

  constructor(readonly keys: readonly Key[]) {}

  next(): Key | undefined {
    return this.at < this.keys.length ? this.keys[this.at++] : undefined;
  }
}

interface SuspendedFrame {
  readonly locals: Cell[];
  readonly temporaries: unknown[];
  readonly callSite: Instruction;
}

/** The calls in progress. They live on the heap, and are charged like any other data. */
export class CallStack {
  locals: Cell[] = [];
  /** Results that wait for the rest of their expression. */
  temporaries: unknown[] = [];
  /** What the last routine to end returned. */
  result: Scalar = null;
  invocations = 0;
  private readonly callers: SuspendedFrame[] = [];

  constructor(private readonly meter: Meter) {}

  keep(slot: number, value: unknown): void {
    const { temporaries } = this;
    const growth = weighTemporary(value) - weighTemporary(temporaries[slot]);
    if (growth !== 0) this.meter.hold(growth);
    temporaries[slot] = value;
  }

  /** Starts a call, and gives its first instruction. */
  enter({ parameterCount, temporaryCount, entry }: Routine, args: Cell[], callSite: Instruction): Instruction {
    const { locals, temporaries, callers } = this;
    if (callers.length >= MAX_DEPTH) throw new Fatal(`function calls nested more than ${MAX_DEPTH} deep`);
    while (args.length < parameterCount) args.push(new Cell(undefined, undefined));
    let bytes = frameBytes(args.length, temporaryCount);
    for (const { value } of args) bytes += weigh(value);
    this.meter.hold(bytes);
    callers.push({ locals, temporaries, callSite });
    this.locals = args;
    this.temporaries = new Array(temporaryCount);
    return entry;
  }

  /** Ends a call, and gives the instruction after it. */
  leave(result: Scalar): Instruction {
    const { meter } = this;
    let bytes = frameBytes(this.locals.length, this.temporaries.length);
    for (const local of this.locals) local.discard(meter);
    for (const temporary of this.temporaries) bytes += weighTemporary(temporary);
    meter.release(bytes);
    const { locals, temporaries, callSite } = this.callers.pop()!;
    this.locals = locals;
    this.temporaries = temporaries;
    if (callSite.slot === NO_SLOT) this.result = result;
    else this.keep(callSite.slot, result);
    return callSite.next;
  }

  /** Leaves every function, for `next` and `nextfile`. */
  unwindToRule(): void {
    while (this.callers.at(-1)!.callSite !== HALT) this.leave(null);
  }

  /** Leaves everything, for `exit`. */
  unwind(): void {
    while (this.callers.length > 0) this.leave(null);
    this.invocations = 0;
  }
}

const frameBytes = (locals: number, temporaries: number): number =>
  FRAME_BYTES + locals * ENTRY_BYTES + temporaries * POINTER_BYTES;

function weighTemporary(value: unknown): number {
  return typeof value === "object" && value instanceof KeyCursor ? value.keys.length * POINTER_BYTES : weigh(value);
}
