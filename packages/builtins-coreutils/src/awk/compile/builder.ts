import type { Task } from "@sandshell/bashkit-base";
import { type Code, Instruction, NO_SLOT, type Operation, type Routine } from "../runtime/instruction.ts";

/** About this many nodes of an expression run in one step of the meter. */
const NODES_PER_STEP = 8;

export type Label = Instruction;

/** Lays out the instructions of one routine. */
export class Builder {
  /** The line that new instructions come from. */
  where = "";
  /** The nodes compiled since the last instruction, which are its cost. */
  nodes = 0;
  private list: Instruction[] = [];
  private slots = 0;
  private mostSlots = 0;

  do(code: Code<unknown>): void {
    this.add("do", code);
  }

  unless(test: Code<boolean>, target: Label): void {
    this.add("branch", test).otherwise = target;
  }

  jump(target: Label): void {
    const jump = this.label();
    jump.next = target;
    this.list.push(jump);
  }

  label(): Label {
    return new Instruction("label");
  }

  place(label: Label): void {
    this.list.push(label);
  }

  /** Runs a task that has no result. */
  run(task: Code<Task<unknown>>): void {
    this.add("wait", task);
  }

  /** Runs a task here, and gives the code that reads its result. */
  wait<T>(task: Code<Task<T>>): Code<T> {
    return reading(this.add("wait", task, this.newSlot()).slot);
  }

  transfer(code: Code<Instruction>): void {
    this.add("transfer", code);
  }

  /** A transfer that comes back with a result. */
  call<T>(code: Code<Instruction>): Code<T> {
    return reading(this.add("transfer", code, this.newSlot()).slot);
  }

  /** A place for a result, which lasts to the end of the statement. */
  temporary<T>(): { readonly read: Code<T>; write(value: Code<T>): void } {
    const slot = this.newSlot();
    return { read: reading(slot), write: (value) => this.do((awk) => awk.stack.keep(slot, value(awk))) };
  }

  /** Evaluates here what is to be used later. */
  settle<T>(code: Code<T>): Code<T> {
    const { read, write } = this.temporary<T>();
    write(code);
    return read;
  }

  /** The temporaries of what `compile` adds are free again after it. */
  scoped(compile: () => void): void {
    const { slots } = this;
    compile();
    this.slots = slots;
  }

  /** Compiles something apart, to be put in place by `insert` once it is known whether it has instructions. */
  aside<T>(compile: () => T): Fragment<T> {
    const { list } = this;
    this.list = [];
    const fragment = { result: compile(), instructions: this.list };
    this.list = list;
    return fragment;
  }

  insert<T>({ result, instructions }: Fragment<T>): T {
    for (const instruction of instructions) this.list.push(instruction);
    return result;
  }

  /** Compiles operands that are evaluated left to right: in `x + f()`, x is read before the call can change it. */
  inOrder<const Values extends readonly unknown[]>(
    compilers: { [At in keyof Values]: () => Code<Values[At]> },
  ): {
    [At in keyof Values]: Code<Values[At]>;
  } {
    const fragments = compilers.map((compile) => this.aside(compile));
    const lastToWait = fragments.findLastIndex(hasInstructions);
    const codes = fragments.map((fragment, at) => {
      const code = this.insert(fragment);
      return at < lastToWait ? this.settle(code) : code;
    });
    return codes as { [At in keyof Values]: Code<Values[At]> };
  }

  /** Joins each instruction to the next, past any labels. */
  link(parameterCount = 0): Routine {
    const { list } = this;
    for (const [at, instruction] of list.entries())
      if (instruction.next === instruction) instruction.next = list[at + 1] ?? instruction;
    for (const instruction of list.toReversed()) {
      instruction.next = pastLabels(instruction.next);
      instruction.otherwise = pastLabels(instruction.otherwise);
    }
    return { parameterCount, temporaryCount: this.mostSlots, entry: pastLabels(list[0]!) };
  }

  private newSlot(): number {
    this.mostSlots = Math.max(this.mostSlots, this.slots + 1);
    return this.slots++;
  }

  private add(operation: Operation, code: Code<unknown>, slot = NO_SLOT): Instruction {
    const instruction = new Instruction(operation, code, slot, this.where, 1 + Math.floor(this.nodes / NODES_PER_STEP));
    this.nodes = 0;
    this.list.push(instruction);
    return instruction;
  }
}

export interface Fragment<T> {
  readonly result: T;
  readonly instructions: readonly Instruction[];
}

export const hasInstructions = ({ instructions }: Fragment<unknown>): boolean => instructions.length > 0;

function reading<T>(slot: number): Code<T> {
  return (awk) => awk.stack.temporaries[slot] as T;
}

/** Every loop has a test, so labels never form a ring. */
function pastLabels(start: Instruction): Instruction {
  let instruction = start;
  while (instruction.operation === "label") instruction = instruction.next;
  return instruction;
}
