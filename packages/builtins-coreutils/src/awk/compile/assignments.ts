import { andThen, ready, type Task } from "@sandshell/bashkit-base";
import { SystemError } from "@sandshell/bashkit-vfs";
import { Fatal } from "../errors.ts";
import type { Reference } from "../runtime/array.ts";
import type { Code } from "../runtime/instruction.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { fromInput, type Scalar } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";
import type { Expression, ExpressionOf, Target } from "../syntax/tree.ts";
import type { Compiler } from "./compiler.ts";
import { asNumber, asStored, asText, numeric, type Operand, scalar } from "./operand.ts";
import { calculate } from "./operators.ts";
import { compileReference } from "./places.ts";

type Reading = string | undefined | SystemError;

/** The value is worked out before the target is found. */
export function compileAssignment(compiler: Compiler, node: ExpressionOf<"assignment">): Operand {
  const { target, operator } = node;
  const findTarget = () => compileReference(compiler, target);
  if (operator === undefined) {
    const [value, reference] = compiler.inOrder([() => compileStored(compiler, node), findTarget]);
    return scalar((awk) => {
      const result = value(awk);
      reference(awk).write(result, awk.meter);
      return result;
    });
  }
  const [value, reference] = compiler.inOrder([() => asNumber(compiler.expression(node.value)), findTarget]);
  return numeric((awk) => {
    const operand = value(awk);
    const place = reference(awk);
    const result = calculate(operator, awk.number(place.read()), operand, true);
    place.write(result, awk.meter);
    return result;
  });
}

/** In `s = s x`, only x is copied, so that building a long string takes linear time. */
function compileStored(compiler: Compiler, { target, value }: ExpressionOf<"assignment">): Code<Scalar> {
  if (value.kind !== "concatenation" || !isSameHolder(target, value.parts[0]!))
    return asStored(compiler.expression(value));
  const [start, rest] = compiler
    .operands([value.parts[0]!, { kind: "concatenation", parts: value.parts.slice(1) }])
    .map(asText) as [Code<string>, Code<string>];
  return (awk) => awk.extend(start(awk), rest(awk));
}

function isSameHolder(a: Target, b: Expression): boolean {
  if (a.kind === "variable") return b.kind === "variable" && a.name === b.name;
  return a.kind === "element" && b.kind === "element" && isSameHolder(a.array, b.array);
}

export function compileIncrement(compiler: Compiler, { target, step, prefix }: ExpressionOf<"increment">): Operand {
  const reference = compileReference(compiler, target);
  return numeric((awk) => {
    const place = reference(awk);
    const old = awk.number(place.read());
    place.write(old + step, awk.meter);
    return prefix ? old + step : old;
  });
}

export function compileGetline(compiler: Compiler, { target, from }: ExpressionOf<"getline">): Operand {
  const { phase } = compiler;
  if (!from && (phase === "BEGINFILE" || phase === "ENDFILE")) throw compiler.error(misplacedGetline(phase));
  const [name, reference] = compiler.inOrder([
    () => (from ? asText(compiler.expression(from.name)) : () => ""),
    () => (target ? compileReference(compiler, target) : () => undefined),
  ]);
  const read: Code<Task<Reading>> = from ? (awk) => awk.streams.read(from.mode, name(awk)) : readMainInput;
  return numeric(
    compiler.wait((awk) => {
      const reading = read(awk);
      const place = reference(awk);
      return andThen(reading, (text) => receive(awk, text, place));
    }),
  );
}

const misplacedGetline = (phase: string): string => `non-redirected \`getline' invalid inside \`${phase}' rule`;

function readMainInput(awk: Runtime): Task<Reading> {
  if (awk.phase === "BEGINFILE" || awk.phase === "ENDFILE") throw new Fatal(misplacedGetline(awk.phase));
  return awk.input.read();
}

/** Stores what getline read, in the record if it has no target, and gives its result. */
export function receive(awk: Runtime, text: Reading, target?: Reference): Task<number> {
  if (text === undefined) return ready(0);
  if (text instanceof SystemError) {
    awk.set(Slot.ERRNO, text.message);
    return ready(-1);
  }
  if (target) target.write(fromInput(awk.copy(text)), awk.meter);
  else awk.record.load(text);
  return andThen(awk.record.split(), () => ready(1));
}
