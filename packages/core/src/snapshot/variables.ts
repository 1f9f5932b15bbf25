// Only what differs from a new shell's variables is stored, so one that a later release adds appears in old snapshots.
import { Failure, Quota } from "@sandshell/bashkit-base";
import type { Int } from "../arithmetic/int64.ts";
import { ARRAY_ATTRIBUTES, ATTRIBUTE_LETTERS, type Cell, lettersOf } from "../state/cell.ts";
import { startingVariables } from "../state/special-variables.ts";
import { AssociativeArray, type Key } from "../state/values.ts";
import type { Variables } from "../state/variables.ts";
import { type Fields, listField, textField } from "./fields.ts";

const Form = { Unset: 0, Text: 1, Array: 2, Computed: 3 } as const;

let starting: ReadonlyMap<string, Cell> | undefined;

export function variableFields(variables: Variables): string {
  starting ??= new Map(startingVariables(new Quota(0, "nothing")).visible());
  const cells = variables.visible();
  // One that was unset and set again has moved to the end, which the order of `env` can show.
  const removed: string[] = [];
  let at = 0;
  for (const name of starting.keys()) {
    if (cells[at]?.[0] === name) at++;
    else removed.push(name);
  }
  const changed = cells.filter(([name, cell]) => cell !== starting!.get(name));
  return (
    listField(removed, textField) +
    listField(changed, ([name, cell]) => textField(name) + attributesField(cell.attributes) + valueFields(cell))
  );
}

function valueFields({ value, dynamic }: Cell): string {
  if (dynamic) return `${Form.Computed} `;
  if (value === undefined) return `${Form.Unset} `;
  if (typeof value === "string") return `${Form.Text} ${textField(value)}`;
  const keys: Key[] = value instanceof AssociativeArray ? value.insertedKeys() : value.keys();
  return `${Form.Array} ${listField(keys, (key) => textField(`${key}`) + textField(value.get(key)!))}`;
}

export function readVariables(fields: Fields, quota: Quota): Variables {
  const variables = startingVariables(quota);
  for (let left = fields.count(); left > 0; left--) variables.remove(fields.text());
  for (let left = fields.count(); left > 0; left--) {
    const name = fields.textWithoutNul();
    if (name === "" || name.includes("=")) throw new Failure("a variable has an impossible name");
    const cell = variables.edit(name);
    cell.attributes = readAttributes(fields);
    readValue(fields, variables, cell);
  }
  return variables;
}

function readValue(fields: Fields, variables: Variables, cell: Cell): void {
  const form = fields.integer(Form.Computed);
  if (form === Form.Computed && !cell.dynamic) throw new Failure("the shell computes no variable of that name");
  if (form === Form.Computed) return;
  cell.dynamic = undefined;
  variables.setText(cell, form === Form.Text ? fields.textWithoutNul() : undefined);
  if (form !== Form.Array) return;
  const { attributes } = cell;
  const isAssociative = variables.arrayOf(cell) instanceof AssociativeArray;
  cell.attributes = attributes;
  for (let left = fields.count(); left > 0; left--) {
    const key = fields.textWithoutNul();
    variables.setElement(cell, isAssociative ? key : indexIn(key), fields.textWithoutNul());
  }
}

function indexIn(text: string): Int {
  if (/^\d{1,16}$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  if (/^[1-9]\d{15,18}$/.test(text) && BigInt(text) < 2n ** 63n) return BigInt(text);
  throw new Failure("an array has an impossible index");
}

export const attributesField = (attributes: number): string => textField(attributes === 0 ? "" : lettersOf(attributes));

export function readAttributes(fields: Fields): number {
  let attributes = 0;
  for (const letter of fields.text()) {
    if (!ATTRIBUTE_LETTERS.includes(letter)) throw new Failure("an attribute is unknown");
    attributes |= 1 << ATTRIBUTE_LETTERS.indexOf(letter);
  }
  if ((attributes & ARRAY_ATTRIBUTES) === ARRAY_ATTRIBUTES) throw new Failure("an array is of both kinds");
  return attributes;
}
