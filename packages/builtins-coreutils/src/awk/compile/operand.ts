// A compiled expression knows its type where it can, so that arithmetic and tests skip the checks on values.
import { keyOf } from "../runtime/array.ts";
import type { Key } from "../runtime/array-order.ts";
import type { Code } from "../runtime/instruction.ts";
import { isTrue, type Scalar } from "../runtime/values.ts";

/** Quicker ways than going through the value, where there are any. */
interface Shortcuts {
  readonly number?: Code<number>;
  readonly text?: Code<string>;
  readonly stored?: Code<Scalar>;
  readonly printed?: Code<string>;
  readonly key?: Code<Key>;
}

export type Operand = Shortcuts &
  (
    | { readonly type: "number"; readonly code: Code<number> }
    | { readonly type: "boolean"; readonly code: Code<boolean> }
    | { readonly type: "string"; readonly code: Code<string> }
    | { readonly type: "scalar"; readonly code: Code<Scalar> }
  );

export const numeric = (code: Code<number>): Operand => ({ type: "number", code });
export const truth = (code: Code<boolean>): Operand => ({ type: "boolean", code });
export const textual = (code: Code<string>): Operand => ({ type: "string", code });
/** The code must give a value that is fit to store. */
export const scalar = (code: Code<Scalar>): Operand => ({ type: "scalar", code });

export function constant(value: number | string): Operand {
  if (typeof value === "number") return numeric(() => value);
  const code = (): string => value;
  const key = keyOf(value);
  return { type: "string", code, stored: code, key: () => key };
}

export const isNumeric = ({ type }: Operand): boolean => type === "number" || type === "boolean";

export function asNumber({ type, code, number }: Operand): Code<number> {
  if (type === "number") return code;
  if (type === "boolean") return (awk) => (code(awk) ? 1 : 0);
  return number ?? ((awk) => awk.number(code(awk)));
}

export function asScalar(operand: Operand): Code<Scalar> {
  return operand.type === "boolean" ? asNumber(operand) : operand.code;
}

export function asText(operand: Operand): Code<string> {
  if (operand.type === "string") return operand.code;
  const value = asScalar(operand);
  return operand.text ?? ((awk) => awk.text(value(awk)));
}

export function asPrinted(operand: Operand): Code<string> {
  if (operand.type === "string") return operand.code;
  const value = asScalar(operand);
  return operand.printed ?? ((awk) => awk.text(value(awk), awk.settings.outputFormat));
}

export function asTest({ type, code }: Operand): Code<boolean> {
  return type === "boolean" ? code : (awk) => isTrue(code(awk));
}

export function asKey(operand: Operand): Code<Key> {
  const value = asScalar(operand);
  return operand.key ?? ((awk) => awk.key(value(awk)));
}

/** A value to keep in a variable, which must share no memory with a larger text. */
export function asStored(operand: Operand): Code<Scalar> {
  if (operand.stored) return operand.stored;
  const { type, code } = operand;
  return type === "string" ? (awk) => awk.copy(code(awk)) : asScalar(operand);
}
