// Variables, elements and fields: reading them, and finding them to change them.
import { Fatal } from "../errors.ts";
import { AwkArray, type Cell, type Reference } from "../runtime/array.ts";
import type { Key } from "../runtime/array-order.ts";
import { ALL_FIELDS } from "../runtime/fields.ts";
import type { Code } from "../runtime/instruction.ts";
import { FieldReference, fieldNumber } from "../runtime/record.ts";
import { globalReference, isWatched } from "../runtime/settings.ts";
import type { Scalar } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";
import type { Expression, Holder, Target } from "../syntax/tree.ts";
import type { Compiler } from "./compiler.ts";
import { asKey, asNumber, asText, numeric, type Operand, scalar, textual } from "./operand.ts";
import { joining } from "./operators.ts";

/** NF is worked out when it is read, so its cell says nothing. */
export const isFieldCount = (node: Expression): boolean => node.kind === "variable" && node.name === "NF";

export function readPlace(compiler: Compiler, node: Target): Operand {
  if (node.kind === "field") {
    const field = compileFieldNumber(compiler, node.index);
    const isFixed = node.index.kind === "constant" && typeof node.index.value === "number";
    return isFixed ? readFixedField(fieldNumber(Number(node.index.value))) : readField(field);
  }
  if (isFieldCount(node)) {
    compiler.unit.lastField = ALL_FIELDS;
    return numeric((awk) => awk.record.fieldCount());
  }
  return node.kind === "variable" ? readVariable(compiler, node.name) : readElement(compiler, node);
}

function readVariable(compiler: Compiler, name: string): Operand {
  const local = compiler.locals.get(name);
  if (local !== undefined) {
    const code: Code<Scalar> = (awk) => awk.stack.locals[local]!.read();
    return { type: "scalar", code, number: (awk) => awk.number(awk.stack.locals[local]!.read()) };
  }
  const slot = compiler.globalSlot(name);
  const code: Code<Scalar> = (awk) => awk.globals[slot]!.read();
  return { type: "scalar", code, number: (awk) => awk.number(awk.globals[slot]!.read()) };
}

function readElement(compiler: Compiler, node: Holder): Operand {
  const cell = compileCell(compiler, node);
  // An element stays untyped until it is assigned.
  return scalar((awk) => {
    const element = cell(awk);
    return element.value === undefined ? null : element.read();
  });
}

function readField(field: Code<number>): Operand {
  return {
    type: "scalar",
    code: (awk) => awk.record.value(field(awk), false),
    stored: (awk) => awk.record.value(field(awk), true),
    number: (awk) => awk.record.number(field(awk)),
    text: (awk) => awk.record.text(field(awk)),
    printed: (awk) => awk.record.printed(field(awk)),
    key: (awk) => awk.key(awk.record.text(field(awk))),
  };
}

/** `$2` is read far more often than `$i`, and so spares the call. */
function readFixedField(field: number): Operand {
  return {
    ...readField(() => field),
    number: (awk) => awk.record.number(field),
    key: (awk) => awk.key(awk.record.text(field)),
  };
}

export function compileFieldNumber(compiler: Compiler, index: Expression): Code<number> {
  const { unit } = compiler;
  if (index.kind === "constant" && typeof index.value === "number") {
    const field = fieldNumber(index.value);
    unit.lastField = Math.max(unit.lastField, field);
    return () => field;
  }
  unit.lastField = ALL_FIELDS;
  const number = asNumber(compiler.expression(index));
  return (awk) => fieldNumber(number(awk));
}

export function compileReference(compiler: Compiler, node: Target): Code<Reference> {
  if (node.kind === "field") {
    const field = compileFieldNumber(compiler, node.index);
    // Changing a field needs all the others.
    if (node.index.kind !== "constant" || node.index.value !== 0) compiler.unit.lastField = ALL_FIELDS;
    return (awk) => new FieldReference(awk.record, field(awk));
  }
  if (node.kind === "variable" && !compiler.locals.has(node.name)) {
    const slot = compiler.globalSlot(node.name);
    if (slot === Slot.NF) compiler.unit.lastField = ALL_FIELDS;
    if (isWatched(slot)) return (awk) => globalReference(awk, slot);
  }
  return compileCell(compiler, node);
}

export function compileCell(compiler: Compiler, node: Holder): Code<Cell> {
  if (node.kind === "element") {
    const [array, key] = compileElement(compiler, node.array, node.subscripts);
    return (awk) => array(awk).at(key(awk));
  }
  const local = compiler.locals.get(node.name);
  if (local !== undefined) return (awk) => awk.stack.locals[local]!;
  const slot = compiler.globalSlot(node.name);
  return (awk) => awk.globals[slot]!;
}

/** `complaint` is the message for a variable that holds a scalar. */
export function compileArray(compiler: Compiler, node: Holder, complaint?: string): Code<AwkArray> {
  if (node.kind === "element") {
    const [array, key] = compiler.nested(() => compileElement(compiler, node.array, node.subscripts));
    return (awk) => array(awk).subarray(key(awk));
  }
  const { name } = node;
  const cell = compileCell(compiler, node);
  const what = compiler.locals.has(name) ? "scalar parameter" : "scalar";
  return (awk) => {
    const holder = cell(awk);
    const array = holder.value instanceof AwkArray ? holder.value : holder.array(name, awk.meter);
    if (!array) throw new Fatal(complaint ?? `attempt to use ${what} \`${name}' as an array`);
    return array;
  };
}

export function compileElement(
  compiler: Compiler,
  array: Holder,
  subscripts: readonly Expression[],
): readonly [Code<AwkArray>, Code<Key>] {
  return compiler.inOrder([() => compileArray(compiler, array), () => compileKey(compiler, subscripts)]);
}

function compileKey(compiler: Compiler, subscripts: readonly Expression[]): Code<Key> {
  const parts = compiler.operands(subscripts);
  if (parts.length === 1) return asKey(parts[0]!);
  return asKey(textual(joining(parts.map(asText), (awk) => awk.settings.subscriptSeparator)));
}
