import type { Failure } from "@sandshell/bashkit-base";
import { programError } from "../errors.ts";
import type { Code, Routine } from "../runtime/instruction.ts";
import type { Phase } from "../runtime/runtime.ts";
import type { Expression } from "../syntax/tree.ts";
import { Builder, type Label } from "./builder.ts";
import type { Operand } from "./operand.ts";

/** Closures call each other as deep as an expression nests. */
const MAX_DEPTH = 400;

/** What all the routines of a program share while it is compiled. */
export interface Unit {
  readonly globals: Map<string, number>;
  readonly functions: Map<string, Routine>;
  readonly warnings: string[];
  lastField: number;
  /** The parts of the compiler call back through this, so that their modules form no cycle. */
  expression(compiler: Compiler, node: Expression): Operand;
}

export interface Loop {
  readonly break: Label;
  /** Undefined in a switch that is in no loop. */
  readonly continue: Label | undefined;
}

/** Compiles one routine. */
export class Compiler extends Builder {
  readonly locals: ReadonlyMap<string, number>;
  loop: Loop | undefined = undefined;
  private depth = 0;

  constructor(
    readonly unit: Unit,
    /** Undefined in a function, which may be called from anywhere. */
    readonly phase: Phase | undefined,
    parameters: readonly string[] = [],
  ) {
    super();
    this.locals = new Map(parameters.map((name, slot) => [name, slot]));
  }

  expression(node: Expression): Operand {
    return this.nested(() => this.unit.expression(this, node));
  }

  nested<T>(compile: () => T): T {
    if (++this.depth > MAX_DEPTH) throw this.error(`an expression is nested more than ${MAX_DEPTH} deep`);
    this.nodes++;
    const compiled = compile();
    this.depth--;
    return compiled;
  }

  /** Several, to be evaluated from left to right. */
  operands(nodes: readonly Expression[]): Operand[] {
    const fragments = nodes.map((node) => this.aside(() => this.expression(node)));
    const codes = this.inOrder(fragments.map((fragment) => (): Code<unknown> => this.insert(fragment).code));
    return fragments.map(({ result }, at) => (codes[at] === result.code ? result : settled(result, codes[at]!)));
  }

  globalSlot(name: string): number {
    const { globals, functions } = this.unit;
    if (functions.has(name))
      throw this.error(
        `function \`${name}' called with space between name and \`(',\nor used as a variable or an array`,
      );
    return globals.getOrInsert(name, globals.size);
  }

  error(message: string): Failure {
    return programError(this.where, message);
  }
}

/** The same operand, read back from a temporary. */
const settled = ({ type }: Operand, code: Code<unknown>): Operand => ({ type, code }) as Operand;
