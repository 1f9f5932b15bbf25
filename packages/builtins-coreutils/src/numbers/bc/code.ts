// What the compiler makes and the machine runs: instructions for a stack of numbers.

export type Operator = "+" | "-" | "*" | "/" | "%" | "^" | "<" | "<=" | "==" | "!=" | ">=" | ">";

/** A variable, one of `scale`, `ibase`, `obase` and `last`, or an array's element whose index is on the stack. */
export interface Place {
  readonly name: string;
  readonly isElement: boolean;
}

export interface Jump {
  readonly op: "jump" | "jumpIfZero" | "jumpUnlessZero";
  target: number;
}

export type Instruction =
  | { readonly op: "numeral" | "text"; readonly text: string }
  | { readonly op: "load" | "store" | "increment" | "decrement"; readonly place: Place }
  /** `arrays` has, for each argument, the name of an array, or undefined for a number on the stack. */
  | { readonly op: "call"; readonly name: string; readonly arrays: readonly (string | undefined)[] }
  | Jump
  | { readonly op: SimpleOp };

export type SimpleOp =
  | Operator
  | ("negate" | "not" | "length" | "scale" | "sqrt" | "read" | "random")
  | ("duplicate" | "swap" | "drop" | "print" | "printLine" | "return" | "halt");

export interface Local {
  readonly name: string;
  readonly kind: "number" | "array" | "reference";
}

export interface Routine {
  readonly kind: "routine";
  readonly name: string;
  readonly isVoid: boolean;
  readonly parameters: readonly Local[];
  readonly autos: readonly Local[];
  readonly code: readonly Instruction[];
}

/** GNU's messages give a place in its own byte code, where the same instructions have these lengths. */
export function addressOf(code: readonly Instruction[], count: number): number {
  const end = code.slice(0, count).reduce((address, instruction) => address + widthOf(instruction), 0);
  const last = code[count - 1];
  // A call fails before its list of arguments is read.
  return last?.op === "call" ? end - last.arrays.length - 1 : end;
}

function widthOf(instruction: Instruction): number {
  if ("text" in instruction) return /^[01]$/.test(instruction.text) ? 1 : instruction.text.length + 2;
  if ("arrays" in instruction) return instruction.arrays.length + 3;
  if ("target" in instruction) return 3;
  return "place" in instruction || ["length", "scale", "sqrt", "read", "random"].includes(instruction.op) ? 2 : 1;
}
