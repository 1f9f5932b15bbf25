// A tree as a graph of instructions, which both the automaton and the backtracker run.
import type { CharSet } from "../charset.ts";
import {
  type Assertion,
  contains,
  firstMask,
  fixedLength,
  isNullable,
  MAX_SIZE,
  type Node,
  type NodeOf,
  type Pattern,
  tooBig,
  UNBOUNDED,
} from "../tree.ts";

export type Operation =
  /** Takes one character of `set`; "star" takes as many as it can. */
  | "char"
  | "star"
  /** Tries `next`, then `other`. */
  | "split"
  | "assert"
  /** Slot `value` is given the position, gives it back, or must equal it. */
  | "save"
  | "rewind"
  | "reach"
  /** Goes to `other` if nothing was taken since slot `value` was saved. */
  | "progress"
  /** Slot `value` notes the choices that are open; "cut" forgets those made since. */
  | "mark"
  | "cut"
  /** Moves `value` characters back. */
  | "back"
  /** Takes the text of group `value`. */
  | "backref"
  | "foldedBackref"
  | "fail"
  | "accept";

export class Instruction {
  next: Instruction = this;
  other: Instruction = this;
  set: CharSet | undefined = undefined;
  assertion: Assertion | undefined = undefined;
  /** Its row in the backtracker's memo, or -1 where the outcome depends on more than the position. */
  row = -1;
  /** For the automaton: the last pass that came here. */
  pass = 0;

  constructor(
    readonly id: number,
    readonly operation: Operation,
    readonly value: number,
  ) {}
}

const INSTRUCTION_BYTES = 112;

export class Program {
  readonly instructions: Instruction[] = [];
  readonly entry: Instruction;
  /** Two for each group, the match being group 0, and then the instructions' own. */
  slotCount: number;
  rowCount = 0;
  /** The steps spent in building it and its automata, until a search pays for them. */
  unpaid = 0;
  private readonly failure = this.add("fail");
  private memoizable: boolean;
  private openers: Uint8Array | undefined;

  /** A `reversed` program reads from right to left. */
  constructor(
    readonly pattern: Pattern,
    readonly reversed: boolean,
  ) {
    this.slotCount = 2 * (pattern.groupCount + 1);
    this.memoizable = !contains(pattern.tree, (node) => node.kind === "backref");
    this.entry = this.emit(pattern.tree, this.add("accept"));
    this.unpaid = pattern.weight + this.instructions.length;
  }

  pay(): number {
    const steps = this.unpaid;
    this.unpaid = 0;
    return steps;
  }

  get footprint(): number {
    return (this.instructions.length + 8) * INSTRUCTION_BYTES;
  }

  /** 1 for each ASCII byte that a match may start at. */
  get firstBytes(): Uint8Array {
    if (!this.openers) {
      const mask = isNullable(this.pattern.tree) ? -1n : firstMask(this.pattern.tree);
      this.openers = Uint8Array.from({ length: 128 }, (_, code) => Number((mask >> BigInt(code)) & 1n));
    }
    return this.openers;
  }

  private add(operation: Operation, next?: Instruction, value = 0): Instruction {
    const instruction = new Instruction(this.instructions.length, operation, value);
    if (this.instructions.push(instruction) > 2 * MAX_SIZE) throw tooBig();
    if (next) instruction.next = next;
    if (this.memoizable && (operation === "split" || operation === "star")) instruction.row = this.rowCount++;
    return instruction;
  }

  private split(first: Instruction, second: Instruction): Instruction {
    const split = this.add("split", first);
    split.other = second;
    return split;
  }

  private take(operation: "char" | "star", set: CharSet, next: Instruction): Instruction {
    const instruction = this.add(operation, next);
    instruction.set = set;
    return instruction;
  }

  private firstOf(options: readonly Instruction[]): Instruction {
    return options.length === 0 ? this.failure : options.reduceRight((rest, option) => this.split(option, rest));
  }

  private emit(node: Node, next: Instruction): Instruction {
    switch (node.kind) {
      case "char":
        return this.take("char", node.set, next);
      case "sequence": {
        const prepend = (rest: Instruction, item: Node): Instruction => this.emit(item, rest);
        return this.reversed ? node.items.reduce(prepend, next) : node.items.reduceRight(prepend, next);
      }
      case "choice":
        return this.firstOf(node.items.map((item) => this.emit(item, next)));
      case "repeat":
        return this.repeat(node, next);
      case "group":
        return this.add("save", this.emit(node.body, this.add("save", next, 2 * node.index + 1)), 2 * node.index);
      case "assert": {
        const instruction = this.add("assert", next);
        instruction.assertion = node.assertion;
        return instruction;
      }
      case "backref":
        return this.add(node.ignoreCase ? "foldedBackref" : "backref", next, node.index);
      case "keep":
        return this.add("save", next, 0);
      case "atomic":
        return this.unmemoized(() => this.once((done) => this.emit(node.body, done), next));
      case "look":
        return this.unmemoized(() => this.look(node, next));
      case "except":
        return this.unmemoized(() => this.except(node, next));
    }
  }

  private repeat(node: NodeOf<"repeat">, next: Instruction): Instruction {
    const { body, min, max, lazy } = node;
    let entry = next;
    let required = min;
    if (max !== UNBOUNDED) {
      entry = this.optionalTurns(node, next);
    } else if (body.kind === "char" && !lazy) {
      entry = this.take("star", body.set, next);
    } else {
      entry = this.loop(node, next);
      if (min === 0) entry = this.either(entry, next, lazy);
      required--;
    }
    for (; required > 0; required--) entry = this.emit(body, entry);
    return entry;
  }

  private optionalTurns({ body, min, max, lazy }: NodeOf<"repeat">, next: Instruction): Instruction {
    const turnStart = this.pattern.longest && max > 1 && isNullable(body) ? this.slotCount++ : undefined;
    let entry = next;
    for (let turn = max; turn > min; turn--) {
      const taken =
        turnStart === undefined || turn === 1 ? this.emit(body, entry) : this.nonEmpty(body, turnStart, entry);
      entry = this.either(taken, next, lazy);
    }
    return entry;
  }

  private nonEmpty(body: Node, turnStart: number, next: Instruction): Instruction {
    const progress = this.add("progress", next, turnStart);
    progress.other = this.failure;
    return this.add("save", this.emit(body, progress), turnStart);
  }

  private either(more: Instruction, enough: Instruction, lazy: boolean): Instruction {
    return lazy ? this.split(enough, more) : this.split(more, enough);
  }

  /** One turn or more. */
  private loop({ body, lazy }: NodeOf<"repeat">, next: Instruction): Instruction {
    const again = this.split(next, next);
    const turn = lazy ? "other" : "next";
    if (!isNullable(body)) {
      again[turn] = this.emit(body, again);
      return again[turn];
    }
    const turnStart = this.slotCount++;
    const progress = this.add("progress", again, turnStart);
    const start = this.emit(body, progress);
    again[turn] = this.add("save", start, turnStart);
    // An empty turn ends Perl's loop. POSIX allows one only as the first: `(a*)*` captures all of "aa".
    progress.other = this.pattern.longest ? this.failure : next;
    return this.pattern.longest ? start : again[turn];
  }

  private unmemoized(build: () => Instruction): Instruction {
    const outer = this.memoizable;
    this.memoizable = false;
    const entry = build();
    this.memoizable = outer;
    return entry;
  }

  /** Keeps to the first way that the body matches. */
  private once(body: (done: Instruction) => Instruction, next: Instruction): Instruction {
    const slot = this.slotCount++;
    return this.add("mark", body(this.add("cut", next, slot)), slot);
  }

  private unless(body: (done: Instruction) => Instruction, next: Instruction): Instruction {
    return this.once((refuse) => this.split(body(refuse), next), this.failure);
  }

  private look({ body, behind, negated }: NodeOf<"look">, next: Instruction): Instruction {
    const branches = body.kind === "choice" ? body.items : [body];
    const build = (done: Instruction): Instruction =>
      behind
        ? this.firstOf(branches.map((branch) => this.add("back", this.emit(branch, done), fixedLength(branch))))
        : this.emit(body, done);
    if (negated) return this.unless(build, next);
    const origin = this.slotCount++;
    return this.add("save", this.once(build, this.add("rewind", next, origin)), origin);
  }

  private except({ body, within }: NodeOf<"except">, next: Instruction): Instruction {
    const [start, end] = [this.slotCount++, this.slotCount++];
    const check = this.unless((done) => this.add("rewind", this.emit(body, this.add("reach", done, end)), start), next);
    return this.add("save", this.take("star", within, this.add("save", check, end)), start);
  }
}
