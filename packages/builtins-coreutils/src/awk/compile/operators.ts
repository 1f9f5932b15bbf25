import { Fatal } from "../errors.ts";
import type { Code } from "../runtime/instruction.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { numericValue, type Scalar } from "../runtime/values.ts";
import type { Arithmetic, Comparison } from "../syntax/tree.ts";
import { asNumber, asScalar, asText, isNumeric, type Operand } from "./operand.ts";

export type Calculate = (a: number, b: number) => number;
type Holds = (a: number, b: number) => boolean;

const add: Calculate = (a, b) => a + b;
const subtract: Calculate = (a, b) => a - b;
const multiply: Calculate = (a, b) => a * b;

/** `spelling` is the operator as the message for a division by zero names it. */
export function calculation(operator: Arithmetic, spelling: string): Calculate {
  const divisor = (b: number): number => {
    if (b === 0) throw new Fatal(`division by zero attempted${spelling === "/" ? "" : ` in \`${spelling}'`}`);
    return b;
  };
  switch (operator) {
    case "+":
      return add;
    case "-":
      return subtract;
    case "*":
      return multiply;
    case "/":
      return (a, b) => a / divisor(b);
    case "%":
      return (a, b) => a % divisor(b);
    case "^":
      return power;
  }
}

/** A whole exponent is worked out by squaring, which gives gawk's last digits. */
function power(base: number, exponent: number): number {
  if (!Number.isSafeInteger(exponent)) return base === 1 ? 1 : base ** exponent;
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square)
    if (left % 2 === 1) result *= square;
  return exponent < 0 ? 1 / result : result;
}

const RELATIONS: Readonly<Record<Comparison, Holds>> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  ">=": (a, b) => a >= b,
  ">": (a, b) => a > b,
};

/** Two values compare as numbers if both are numeric, and otherwise as texts. */
export function comparison(operator: Comparison, left: Operand, right: Operand): Code<boolean> {
  const holds = RELATIONS[operator];
  if (isNumeric(left) && isNumeric(right)) {
    const [a, b] = [asNumber(left), asNumber(right)];
    return (awk) => holds(a(awk), b(awk));
  }
  if (left.type === "string" || right.type === "string") {
    const [a, b] = [asText(left), asText(right)];
    if (operator === "==" || operator === "!=") return (awk) => holds(awk.areEqual(a(awk), b(awk)) ? 0 : 1, 0);
    return (awk) => holds(awk.compareTexts(a(awk), b(awk)), 0);
  }
  const [a, b] = [asScalar(left), asScalar(right)];
  return (awk) => compare(awk, holds, a(awk), b(awk));
}

function compare(awk: Runtime, holds: Holds, a: Scalar, b: Scalar): boolean {
  const x = numericValue(a);
  const y = numericValue(b);
  return x !== undefined && y !== undefined ? holds(x, y) : holds(awk.compareTexts(awk.text(a), awk.text(b)), 0);
}

/** Joins texts, with one that is looked up each time, such as OFS, between them. */
export function joining(parts: readonly Code<string>[], separator?: Code<string>): Code<string> {
  const [first, ...rest] = parts as [Code<string>, ...Code<string>[]];
  if (rest.length === 0) return first;
  return (awk) => {
    let text = first(awk);
    for (const part of rest) text = awk.join(separator ? awk.join(text, separator(awk)) : text, part(awk));
    return text;
  };
}
