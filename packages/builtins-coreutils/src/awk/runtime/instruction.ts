// A compiled program is a graph of instructions, each holding a closure for an expression that never waits. What may
// wait (a call, getline, a regex) is an instruction of its own, so a program can pause between any two, and its
// recursion takes nothing from the JavaScript stack.
import type { Runtime } from "./runtime.ts";

export type Code<T> = (awk: Runtime) => T;

export type Operation =
  /** Runs the code. */
  | "do"
  /** Goes to `otherwise` if the code gives false. */
  | "branch"
  /** Runs the task that the code gives, and keeps its result in `slot`. */
  | "wait"
  /** Goes to the instruction that the code gives. After a call, the result is kept in `slot`. */
  | "transfer"
  /** Only passes on to `next`. None is reached once a routine is linked. */
  | "label"
  /** Returns to whatever started the routine. */
  | "halt";

export const NO_SLOT = -1;

export class Instruction {
  next: Instruction = this;
  otherwise: Instruction = this;

  constructor(
    readonly operation: Operation,
    readonly code: Code<unknown> = nothing,
    /** The temporary of the current frame that gets the result. */
    readonly slot = NO_SLOT,
    readonly where = "",
    /** In steps of the meter. */
    readonly cost = 1,
  ) {}
}

function nothing(): void {}

export const HALT = new Instruction("halt");

/** A function, or all the rules of one kind. */
export interface Routine {
  readonly parameterCount: number;
  entry: Instruction;
  temporaryCount: number;
}

export interface Program {
  readonly begin: Routine | undefined;
  /** The loop over the input. Undefined for a program that reads none. */
  readonly main: Routine | undefined;
  readonly end: Routine | undefined;
  readonly beginFile: Routine | undefined;
  readonly endFile: Routine | undefined;
  readonly functions: ReadonlyMap<string, Routine>;
  /** The slot of each global variable. */
  readonly globals: ReadonlyMap<string, number>;
  /** The highest field that the program may read. */
  readonly lastField: number;
  readonly editsInPlace: boolean;
  readonly warnings: readonly string[];
}
