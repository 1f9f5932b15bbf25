// Runs instructions. Calls go on a stack of its own, so that any loop or recursion can pause and is charged.
import { ENTRY_BYTES, Failure, PAUSE, type Task, trim } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { addressOf, type Instruction, type Local, type Operator, type Place, type Routine } from "./code.ts";
import type { Functions } from "./compiler.ts";
import { Arithmetic, type Decimal, negate, ONE, RuntimeFailure, whole, ZERO } from "./decimal.ts";
import { readNumeral, writeNumeral } from "./numerals.ts";
import { Printer } from "./printer.ts";
import { bytesOf, Cells, MAX_INDEX, MAX_OUTPUT_BASE, Namespace } from "./variables.ts";

interface Frame {
  readonly routine: Routine;
  readonly caller: Frame | undefined;
  /** A function reads its numerals in the `ibase` that held when it was called. */
  readonly base: number | undefined;
  next: number;
}

const FRAME_BYTES = 2 * ENTRY_BYTES;
const MAIN = { kind: "routine", name: "(main)", isVoid: true, parameters: [], autos: [] } as const;
const RANGES = { scale: [0, 2_147_483_647], ibase: [2, 36], obase: [2, MAX_OUTPUT_BASE] } as const;

export class Machine {
  readonly functions: Functions = new Map();
  readonly math: Arithmetic;
  private readonly bases = { ibase: 10, obase: 10 };
  private readonly variables: Namespace;
  private readonly arrays: Namespace;
  private readonly printer: Printer;
  private readonly stack: Decimal[] = [];
  private frame!: Frame;
  private warning: string | undefined = undefined;

  constructor(private readonly ctx: Context) {
    this.math = new Arithmetic(ctx.meter);
    this.variables = new Namespace(ctx.meter);
    this.arrays = new Namespace(ctx.meter);
    this.printer = new Printer(ctx);
  }

  /** False after `halt`. */
  *run(code: readonly Instruction[]): Task<boolean> {
    this.frame = { routine: { ...MAIN, code }, caller: undefined, base: undefined, next: 0 };
    try {
      for (;;) {
        const instruction = this.frame.routine.code[this.frame.next++];
        if (!instruction || instruction.op === "halt") return !instruction;
        const waiting = this.perform(instruction);
        if (waiting) yield* waiting;
        if (this.warning) yield* this.report("warning", this.warning);
        if (this.ctx.meter.step()) yield PAUSE;
      }
    } catch (thrown) {
      if (!(thrown instanceof RuntimeFailure)) throw thrown;
      yield* this.report("error", thrown.message);
      while (this.frame.caller) this.leave();
      while (this.stack.length > 0) this.pop();
      return true;
    }
  }

  private perform(instruction: Instruction): Task<void> | void {
    const { frame, math } = this;
    switch (instruction.op) {
      case "numeral":
        return this.push(readNumeral(instruction.text, frame.base ?? this.bases.ibase, math));
      case "load":
        return this.push(this.load(instruction.place, this.popIndex(instruction.place)));
      case "store": {
        const value = this.pop();
        this.store(instruction.place, this.popIndex(instruction.place), value);
        return this.push(value);
      }
      case "increment":
      case "decrement": {
        const { op, place } = instruction;
        const index = this.popIndex(place);
        return this.store(place, index, math.add(this.load(place, index), op === "increment" ? ONE : negate(ONE)));
      }
      case "jump":
      case "jumpIfZero":
      case "jumpUnlessZero":
        if (instruction.op === "jump" || (this.pop().units === 0n) === (instruction.op === "jumpIfZero"))
          frame.next = instruction.target;
        return;
      case "call":
        return this.call(instruction.name, instruction.arrays);
      case "return":
      case "halt":
        return this.leave();
      case "duplicate":
        return this.push(this.stack.at(-1)!);
      case "swap":
        return void this.stack.splice(-1, 0, this.stack.pop()!);
      case "drop":
        return void this.pop();
      case "text":
        return this.printer.print(instruction.text);
      case "print":
      case "printLine":
        return this.print(this.pop(), instruction.op === "print" ? "" : "\n");
      case "read":
        return this.read();
      case "random":
        return this.push(whole(this.ctx.machine.random.uint32() >>> 1));
      case "negate":
        return this.push(negate(this.pop()));
      case "not":
        return this.push(this.pop().units === 0n ? ONE : ZERO);
      case "length":
        return this.push(whole(math.length(this.pop())));
      case "scale":
        return this.push(whole(this.pop().scale));
      case "sqrt":
        return this.push(math.squareRoot(this.pop()));
      default: {
        const right = this.pop();
        return this.push(this.combine(this.pop(), instruction.op, right));
      }
    }
  }

  private combine(left: Decimal, operator: Operator, right: Decimal): Decimal {
    const { math } = this;
    switch (operator) {
      case "+":
        return math.add(left, right);
      case "-":
        return math.subtract(left, right);
      case "*":
        return math.multiply(left, right);
      case "/":
        return math.divide(left, right);
      case "%":
        return math.remainder(left, right);
      case "^":
        if (right.scale > 0) this.warning = "non-zero scale in exponent";
        return math.power(left, math.unitsAt(right, 0));
      default: {
        const order = math.compare(left, right);
        return (operator === "!=" ? order !== 0 : operator.includes("<=>"[order + 1]!)) ? ONE : ZERO;
      }
    }
  }

  private load({ name, isElement }: Place, index: number): Decimal {
    if (name === "scale") return whole(this.math.scale);
    if (name === "ibase" || name === "obase") return whole(this.bases[name]);
    return (isElement ? this.arrays : this.variables).find(name).get(index);
  }

  private store({ name, isElement }: Place, index: number, value: Decimal): void {
    if (name === "scale") this.math.scale = this.clamp(name, value);
    else if (name === "ibase" || name === "obase") this.bases[name] = this.clamp(name, value);
    else (isElement ? this.arrays : this.variables).find(name).set(index, value);
  }

  private clamp(name: keyof typeof RANGES, value: Decimal): number {
    const [least, most] = RANGES[name];
    const asked = Number(this.math.unitsAt(value, 0));
    if (value.units < 0n) this.warning = `negative ${name}, set to ${least}`;
    else if (asked < least) this.warning = `${name} too small, set to ${least}`;
    else if (asked > most) this.warning = `${name} too large, set to ${most}`;
    return Math.max(least, Math.min(asked, most));
  }

  private popIndex({ name, isElement }: Place): number {
    if (!isElement) return 0;
    const value = this.pop();
    const index = Number(this.math.unitsAt(value, 0));
    if (index < 0 || index > MAX_INDEX || (index === 0 && value.units !== 0n))
      throw new RuntimeFailure(`Array ${name} subscript out of bounds.`);
    return index;
  }

  private *call(name: string, arrays: readonly (string | undefined)[]): Task<void> {
    const callee = this.functions.get(name);
    if (!callee) throw new RuntimeFailure(`Function ${name} not defined.`);
    if (arrays.length !== (callee.kind === "library" ? callee.arity : callee.parameters.length))
      throw new RuntimeFailure("Parameter number mismatch");
    const values = arrays.map((array) => (array === undefined ? undefined : this.arrays.find(array)));
    const numbers = values.filter((value) => !value).map(() => this.pop());
    if (callee.kind === "routine") return this.enter(callee, values, numbers);
    if (numbers.length < arrays.length) throw new RuntimeFailure("Parameter type mismatch, parameter x.");
    this.push(yield* callee.compute(this.math, ...numbers.reverse()));
  }

  /** `numbers` has the last argument first. */
  private enter(routine: Routine, arrays: readonly (Cells | undefined)[], numbers: Decimal[]): void {
    const { meter } = this.ctx;
    const { parameters, autos } = routine;
    const misfit = parameters.find(({ kind }, index) => (kind === "number") !== (arrays[index] === undefined));
    if (misfit) throw new RuntimeFailure(`Parameter type mismatch, parameter ${misfit.name}.`);
    meter.hold(FRAME_BYTES + 8 * parameters.length);
    meter.step(5 + 2 * (parameters.length + autos.length));
    for (const [index, local] of parameters.entries()) {
      const array = arrays[index];
      const cells = !array ? new Cells(meter).set(0, numbers.pop()!) : local.kind === "array" ? array.copy() : array;
      this.namespaceOf(local).push(local.name, cells);
    }
    for (const local of autos) this.namespaceOf(local).push(local.name, new Cells(meter));
    this.frame = { routine, caller: this.frame, base: this.bases.ibase, next: 0 };
  }

  private leave(): void {
    const { routine, caller } = this.frame;
    for (const local of [...routine.parameters, ...routine.autos].reverse()) {
      const cells = this.namespaceOf(local).pop(local.name);
      if (local.kind !== "reference") cells.free();
    }
    this.ctx.meter.release(FRAME_BYTES + 8 * routine.parameters.length);
    this.frame = caller!;
  }

  private namespaceOf({ kind }: Local): Namespace {
    return kind === "number" ? this.variables : this.arrays;
  }

  private *print(value: Decimal, ending: string): Task<void> {
    this.variables.find("last").set(0, value);
    yield* this.printer.print((yield* writeNumeral(value, this.bases.obase, this.math)) + ending);
  }

  private *read(): Task<void> {
    let line: string | undefined;
    do line = yield* this.ctx.stdin.readLine();
    while (line !== undefined && trim(line) === "");
    if (line === undefined) throw new Failure("read() found no more input");
    const [, sign, numeral = ""] = /^([-+]?) *([\dA-Z]*\.?[\dA-Z]*)/.exec(trim(line))!;
    const value = readNumeral(`0${numeral}`, this.bases.ibase, this.math);
    this.push(sign === "-" ? negate(value) : value);
  }

  private report(kind: "warning" | "error", message: string): Task<void> {
    const { routine, next } = this.frame;
    this.warning = undefined;
    this.ctx.meter.step(next >> 2);
    return this.ctx.writeError(
      `Runtime ${kind} (func=${routine.name}, adr=${addressOf(routine.code, next)}): ${message}\n`,
    );
  }

  private push(value: Decimal): void {
    this.ctx.meter.hold(bytesOf(value));
    this.stack.push(value);
  }

  private pop(): Decimal {
    const value = this.stack.pop()!;
    this.ctx.meter.release(bytesOf(value));
    return value;
  }
}
