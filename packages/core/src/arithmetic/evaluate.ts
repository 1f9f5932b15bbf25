import { andThen, isReady, onFreshStack, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { assignElement, assignInteger } from "../state/assign.ts";
import { readElement, readVariable, unbound } from "../state/read.ts";
import { keyOfText } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import type { Key } from "../state/values.ts";
import { ArithmeticError, type Expression, expressions, type Instruction, Op, withOperands } from "./compile.ts";
import { type Int, plainDecimal, power } from "./int64.ts";

/** How deep a variable may name a variable that names a variable, as in bash. */
const MAX_RECURSION = 1024;
/** What an instruction costs, for a long expression to be admitted before it is compiled. */
const BYTES_PER_CHARACTER = 128;

/** A stack that no evaluation is using, kept to save making one each time. */
let spareStack: Key[] | undefined;

/** Evaluates text that has been expanded already. */
export function evaluateText(shell: Shell, text: string): Task<Int> {
  const plain = plainDecimal(text);
  if (plain !== undefined) return ready(plain);
  shell.process.admit(text.length * BYTES_PER_CHARACTER);
  shell.process.step(text.length);
  return evaluate(shell, expressions.get(text));
}

/** `operands` are for its placeholders, and the array is used up. */
export function evaluate(shell: Shell, expression: Expression, operands?: number[]): Task<Int> {
  if (operands) return run(shell, expression, 0, operands, operands.length - 1);
  const stack = spareStack ?? [];
  spareStack = undefined;
  return run(shell, expression, 0, stack, -1);
}

/** Plain code until an instruction has to wait, which is rare: a subscript that runs a command, or a long recursion. */
function run(shell: Shell, expression: Expression, start: number, stack: Key[], startTop: number): Task<Int> {
  const { code } = expression;
  let top = startTop;
  for (let next = start; next < code.length;) {
    const instruction = code[next++]!;
    let pending: Task<Key>;
    switch (instruction.op) {
      case Op.Push:
        stack[++top] = instruction.value;
        continue;
      case Op.Operand:
        stack[++top] = stack[instruction.value as number]!;
        continue;
      case Op.Pop:
        top--;
        continue;
      case Op.DropKey:
        stack[top - 1] = stack[top--]!;
        continue;
      case Op.Jump:
        next = instruction.value as number;
        continue;
      case Op.JumpIfZero:
        if (stack[top--] === 0) next = instruction.value as number;
        continue;
      case Op.CheckedBinary:
      case Op.Binary: {
        const right = stack[top--] as Int;
        if (instruction.op === Op.CheckedBinary) check(expression, instruction, right, stack);
        stack[top] = instruction.apply(stack[top] as Int, right);
        continue;
      }
      case Op.Load: {
        const known = shell.variables.find(instruction.name)?.plainInteger;
        if (known !== undefined) {
          stack[++top] = known;
          continue;
        }
        pending = numberIn(shell, instruction.name, readVariable(shell, instruction.name));
        break;
      }
      case Op.LoadElement:
        pending = numberIn(shell, instruction.name, readElement(shell, instruction.name, stack[top]!));
        break;
      case Op.Key:
        pending = keyOfText(shell, instruction.name, instruction.text);
        break;
      case Op.Store: {
        const stored = assignInteger(shell, instruction.name, stack[top] as Int);
        if (isReady(stored)) continue;
        pending = giving(stored, stack[top--]!);
        break;
      }
      case Op.StoreElement: {
        const value = stack[top--]!;
        pending = giving(assignElement(shell, instruction.name, stack[top--]!, `${value}`), value);
        break;
      }
    }
    if (!isReady(pending)) return resume(shell, expression, next, stack, top, pending);
    stack[++top] = pending.value;
  }
  spareStack = stack;
  return ready(stack[top] as Int);
}

function* resume(
  shell: Shell,
  expression: Expression,
  next: number,
  stack: Key[],
  top: number,
  pending: Task<Key>,
): Task<Int> {
  stack[top + 1] = yield* pending;
  const rest = run(shell, expression, next, stack, top + 1);
  // Each wait adds a link to the chain, and an expression may have thousands.
  return yield* next > 64 ? onFreshStack(rest) : rest;
}

const giving = (task: Task<void>, value: Key): Task<Key> => andThen(task, () => ready(value));

function check({ source }: Expression, { apply, text }: Instruction, right: Int, stack: readonly Key[]): void {
  if (apply === power ? right >= 0 : right !== 0) return;
  const problem = apply === power ? "exponent less than 0" : "division by 0";
  throw new ArithmeticError(withOperands(source, stack), problem, withOperands(text, stack));
}

function numberIn(shell: Shell, name: string, text: string | undefined): Task<Int> {
  if (text === undefined && shell.options.nounset && shell.variables.find(name)?.value === undefined)
    unbound(shell, name);
  const plain = text ? plainDecimal(text) : 0;
  return plain === undefined ? evaluateNested(shell, text!) : ready(plain);
}

/** For an expression that another one leads to, through a variable's value or a subscript. */
export function evaluateNested(shell: Shell, text: string): Task<Int> {
  // Most often a subscript such as `i + 1`, which is not worth a generator.
  if (shell.process.step(4) || shell.expressionDepth > 0) return evaluateDeeper(shell, text);
  shell.expressionDepth++;
  try {
    const task = evaluateText(shell, text);
    return isReady(task) ? task : evaluateDeeper(shell, text, task);
  } finally {
    shell.expressionDepth--;
  }
}

function* evaluateDeeper(shell: Shell, text: string, begun?: Task<Int>): Task<Int> {
  if (shell.process.step(0)) yield PAUSE;
  try {
    if (++shell.expressionDepth > MAX_RECURSION)
      throw new ArithmeticError(text, "expression recursion level exceeded", text);
    const task = begun ?? evaluateText(shell, text);
    return yield* shell.expressionDepth % 32 === 0 ? onFreshStack(task) : task;
  } finally {
    shell.expressionDepth--;
  }
}
