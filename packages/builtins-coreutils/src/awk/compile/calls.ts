import type { Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { BUILTINS, takes } from "../functions/index.ts";
import type { BuiltinFunction, ParameterKind } from "../functions/signature.ts";
import { AwkArray, Cell, type Reference, type Value } from "../runtime/array.ts";
import type { Code, Instruction, Routine } from "../runtime/instruction.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Scalar } from "../runtime/values.ts";
import { type Expression, type ExpressionOf, type Holder, isHolder, isTarget } from "../syntax/tree.ts";
import { Compiler, type Unit } from "./compiler.ts";
import { asNumber, asScalar, asStored, asText, type Operand, scalar } from "./operand.ts";
import { compileArray, compileCell, compileFieldNumber, compileReference, isFieldCount } from "./places.ts";
import { compileRegex, compileRegexValue } from "./regexes.ts";

const ORDINALS = ["first", "second", "third", "fourth"];

export function compileCall(compiler: Compiler, { name, args }: ExpressionOf<"call">): Operand {
  const { functions, warnings } = compiler.unit;
  const routine = functions.get(name);
  if (compiler.locals.has(name)) throw compiler.error(`attempt to use non-function \`${name}' in function call`);
  if (routine && args.length > routine.parameterCount)
    warnings.push(`${compiler.where}: warning: function \`${name}' called with more arguments than declared`);
  const cells = compileArguments(compiler, args);
  return scalar(
    compiler.call((awk) => {
      if (!routine) throw new Fatal(`function \`${name}' not defined`);
      return enter(awk, routine, cells);
    }),
  );
}

export function compileIndirectCall(compiler: Compiler, node: ExpressionOf<"indirect">): Operand {
  const { unit, where } = compiler;
  const called = asText(compiler.expression(node.name));
  const cells = compileArguments(compiler, node.args);
  const wrappers = new Map<string, Routine>();
  return scalar(
    compiler.call((awk) => {
      const name = called(awk).replace(/^awk::/, "");
      let routine = unit.functions.get(name) ?? wrappers.get(name);
      if (!routine) {
        routine = wrapBuiltin(unit, name, cells.length, where);
        wrappers.set(name, routine);
      }
      return enter(awk, routine, cells);
    }),
  );
}

function enter(awk: Runtime, routine: Routine, cells: readonly Code<Cell>[]): Instruction {
  const args: Cell[] = [];
  for (const cell of cells) args.push(cell(awk));
  if (args.length > routine.parameterCount) args.length = routine.parameterCount;
  return awk.stack.enter(routine, args, awk.at);
}

/** A function that passes its arguments on to a built-in one. */
function wrapBuiltin(unit: Unit, name: string, parameterCount: number, where: string): Routine {
  const builtin = BUILTINS.get(name);
  if (!builtin) throw new Fatal(`\`${name}' is not a function, so it cannot be called indirectly`);
  if (builtin.parameters[parameterCount - 1] === "target?")
    throw new Fatal(`${name}: can be called indirectly only with two arguments`);
  if (!takes(builtin, parameterCount))
    throw new Fatal(`${parameterCount} is invalid as number of arguments for ${name}`);
  const parameters = Array.from({ length: parameterCount }, (_, index) => `${index + 1}`);
  const compiler = new Compiler(unit, undefined, parameters);
  compiler.where = where;
  const args = parameters.map((parameter): Expression => ({ kind: "variable", name: parameter }));
  const result = asStored(compiler.expression({ kind: "builtin", name, args }));
  compiler.transfer((awk) => awk.stack.leave(result(awk)));
  return compiler.link(parameterCount);
}

/** Scalars go by value. An array goes by reference, and so does what may yet become one. */
function compileArguments(compiler: Compiler, args: readonly Expression[]): readonly Code<Cell>[] {
  return compiler.inOrder(
    args.map((arg) => (): Code<Cell> => {
      if (!mayHoldArray(arg)) {
        const value = asStored(compiler.expression(arg));
        return (awk) => new Cell(value(awk), undefined);
      }
      const cell = compileCell(compiler, arg);
      return (awk) => cell(awk).passed();
    }),
  );
}

const mayHoldArray = (node: Expression): node is Holder => isHolder(node) && !isFieldCount(node);

export function compileBuiltin(compiler: Compiler, { name, args }: ExpressionOf<"builtin">): Operand {
  const builtin = BUILTINS.get(name)!;
  const compilers = builtin.parameters.map((parameter, at) => (): Code<unknown> => {
    if (parameter === "rest") return compileList(compiler, args.slice(at));
    const kind = parameter.replace("?", "") as Exclude<ParameterKind, "rest">;
    const complaint = `${name}: ${ORDINALS[at]} argument is not an array`;
    return at < args.length ? compileArgument(compiler, kind, args[at]!, complaint) : () => undefined;
  });
  const call = applying(builtin, compiler.inOrder(compilers));
  return { type: builtin.returns, code: builtin.waits ? compiler.wait(call as Code<Task<unknown>>) : call } as Operand;
}

function applying({ run }: BuiltinFunction, args: readonly Code<unknown>[]): Code<unknown> {
  const [a, b, c, d] = args;
  if (!a) return run;
  if (!b) return (awk) => run(awk, a(awk));
  if (!c) return (awk) => run(awk, a(awk), b(awk));
  return (awk) => run(awk, a(awk), b(awk), c(awk), d?.(awk));
}

export function compileList(compiler: Compiler, nodes: readonly Expression[]): Code<Scalar[]> {
  const values = compiler.operands(nodes).map(asScalar);
  return (awk) => {
    const list: Scalar[] = [];
    for (const value of values) list.push(value(awk));
    return list;
  };
}

function compileArgument(
  compiler: Compiler,
  kind: Exclude<ParameterKind, "rest">,
  node: Expression,
  complaint: string,
): Code<unknown> {
  switch (kind) {
    case "number":
      return asNumber(compiler.expression(node));
    case "text":
      return asText(compiler.expression(node));
    case "scalar":
      return asScalar(compiler.expression(node));
    case "regex":
      return compileRegex(compiler, node);
    case "separator": {
      const value = compileRegexValue(compiler, node);
      return (awk) => awk.separator(value(awk));
    }
    case "array":
      if (isHolder(node)) return compileArray(compiler, node, complaint);
      return () => {
        throw new Fatal(complaint);
      };
    case "arrayOrText":
      return compileArrayOrText(compiler, node);
    case "anything":
      return compileAnything(compiler, node);
    case "target":
      return compileTarget(compiler, node);
  }
}

function compileArrayOrText(compiler: Compiler, node: Expression): Code<AwkArray | string> {
  if (!mayHoldArray(node)) return asText(compiler.expression(node));
  const cell = compileCell(compiler, node);
  return (awk) => {
    const value = cell(awk).peek();
    return value instanceof AwkArray ? value : awk.text(value ?? null);
  };
}

function compileAnything(compiler: Compiler, node: Expression): Code<Value> {
  if (node.kind === "field") {
    const number = compileFieldNumber(compiler, node.index);
    return (awk) => awk.record.peek(number(awk));
  }
  if (!mayHoldArray(node)) return asScalar(compiler.expression(node));
  const cell = compileCell(compiler, node);
  return (awk) => cell(awk).peek();
}

/** sub accepts a constant, and throws the changed text away. */
function compileTarget(compiler: Compiler, node: Expression): Code<Reference> {
  if (isTarget(node)) return compileReference(compiler, node);
  const value = asScalar(compiler.expression(node));
  return (awk) => ({ read: () => value(awk), write() {} });
}
