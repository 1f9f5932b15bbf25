import { Fatal } from "../errors.ts";
import type { Code } from "../runtime/instruction.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { numericValue, type Scalar } from "../runtime/values.ts";
import type { Arithmetic, Comparison } from "../syntax/tree.ts";
import { asNumber, asScalar, asText, isNumeric, type Operand } from "./operand.ts";

/** One function, which V8 inlines, serves `a + b` and `a += b`. */
export function calculate(operator: Arithmetic, a: number, b: number, isAssignment: boolean): number {
  if (operator === "+") return a + b;
  if (operator === "-") return a - b;
  if (operator === "*") return a * b;
  if (operator === "^") return power(a, b);
  if (b === 0) throw new Fatal(divisionByZero(isAssignment ? `${operator}=` : operator));
  return operator === "/" ? a / b : remainder(a, b);
}

export const divisionByZero = (operator: string): string =>
  `division by zero attempted${operator === "/" ? "" : ` in \`${operator}'`}`;

/** The remainder of doubles is far slower than that of integers. */
const remainder = (a: number, b: number): number =>
  a > 0 && (a | 0) === a && (b | 0) === b ? (a | 0) % (b | 0) : a % b;

/** A whole exponent is worked out by squaring, which gives gawk's last digits. */
function power(base: number, exponent: number): number {
  if (!Number.isSafeInteger(exponent)) return base === 1 ? 1 : base ** exponent;
  let result = 1;
  for (let left = Math.abs(exponent), square = base; left > 0; left = Math.floor(left / 2), square *= square)
    if (left % 2 === 1) result *= square;
  return exponent < 0 ? 1 / result : result;
}

function holds(operator: Comparison, a: number, b: number): boolean {
  if (operator === "==") return a === b;
  if (operator === "<") return a < b;
  if (operator === "<=") return a <= b;
  if (operator === ">") return a > b;
  return operator === ">=" ? a >= b : a !== b;
}

/** Two values compare as numbers if both are numeric, and otherwise as texts. */
export function comparison(operator: Comparison, left: Operand, right: Operand): Code<boolean> {
  if (isNumeric(left) && isNumeric(right)) {
    const [a, b] = [asNumber(left), asNumber(right)];
    return (awk) => holds(operator, a(awk), b(awk));
  }
  if (left.type === "string" || right.type === "string") {
    const [a, b] = [asText(left), asText(right)];
    if (operator === "==" || operator === "!=")
      return (awk) => holds(operator, awk.areEqual(a(awk), b(awk)) ? 0 : 1, 0);
    return (awk) => holds(operator, awk.compareTexts(a(awk), b(awk)), 0);
  }
  const [a, b] = [asScalar(left), asScalar(right)];
  return (awk) => compare(awk, operator, a(awk), b(awk));
}

function compare(awk: Runtime, operator: Comparison, a: Scalar, b: Scalar): boolean {
  if (typeof a === "number" && typeof b === "number") return holds(operator, a, b);
  const x = numericValue(a);
  const y = numericValue(b);
  return x !== undefined && y !== undefined
    ? holds(operator, x, y)
    : holds(operator, awk.compareTexts(awk.text(a), awk.text(b)), 0);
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
