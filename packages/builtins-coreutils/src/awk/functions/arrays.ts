import { DONE, isReady, PAUSE, type Regex, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { AwkArray, Cell, type Value } from "../runtime/array.ts";
import { ALL_FIELDS, Fields, type Splitter, splitterFor } from "../runtime/fields.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Entry, sortedEntries } from "../runtime/sorting.ts";
import { copyOfInput, Pattern, StrNum } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";
import { type BuiltinFunction, plain, waiting } from "./signature.ts";

export const functions = {
  split: waiting(["text", "array", "separator?", "array?"], "number", split),
  patsplit: waiting(["text", "array", "regex?", "array?"], "number", patsplit),
  asort: sorting("@val_type_asc", ({ value }) => value),
  asorti: sorting("@ind_str_asc", ({ index }) => index),
  isarray: plain(["anything"], "number", (_, value) => Number(value instanceof AwkArray)),
  typeof: plain(["anything"], "string", (_, value) => typeOf(value)),
};

function typeOf(value: Value): string {
  if (value === undefined) return "untyped";
  if (value === null) return "unassigned";
  if (value instanceof AwkArray) return "array";
  if (value instanceof StrNum) return "strnum";
  return value instanceof Pattern ? "regexp" : typeof value;
}

function split(
  awk: Runtime,
  text: string,
  pieces: AwkArray,
  separator: string | Pattern | undefined,
  gaps: AwkArray | undefined,
): Task<number> {
  if (gaps === pieces) throw new Fatal("split: cannot use the same array for second and fourth args");
  return cut(awk, text, splitterFor(awk, separator ?? awk.separator(awk.globals[Slot.FS]!.read())), pieces, gaps);
}

function patsplit(
  awk: Runtime,
  text: string,
  pieces: AwkArray,
  regex: Regex = awk.regex(awk.globals[Slot.FPAT]!.read()),
  gaps: AwkArray | undefined,
): Task<number> {
  if (gaps === pieces) throw new Fatal("patsplit: cannot use the same array for second and fourth args");
  return cut(awk, text, { kind: "contents", regex }, pieces, gaps);
}

function* cut(awk: Runtime, text: string, splitter: Splitter, pieces: AwkArray, gaps?: AwkArray): Task<number> {
  const fields = new Fields(awk);
  fields.reset(text, splitter);
  const scan = fields.scan(ALL_FIELDS);
  if (!isReady(scan)) yield* scan;
  pieces.clear();
  gaps?.clear();
  for (let field = 1; field <= fields.count; field++) {
    pieces.set(field, copyOfInput(fields.slice(field)));
    if (awk.meter.step()) yield PAUSE;
  }
  if (gaps) yield* storeGaps(awk, fields, splitter, gaps);
  fields.release();
  return fields.count;
}

/** Gap 0 is what comes before the first field. Only patsplit reports an empty one at either end. */
function* storeGaps(awk: Runtime, fields: Fields, { kind }: Splitter, gaps: AwkArray): Task<void> {
  const { text, count } = fields;
  for (let field = 0; field <= count && text !== ""; field++) {
    const gap = text.slice(field === 0 ? 0 : fields.end(field), field < count ? fields.start(field + 1) : text.length);
    if (gap !== "" || kind === "contents" || (field > 0 && field < count)) gaps.set(field, copyOfInput(gap));
    if (awk.meter.step()) yield PAUSE;
  }
}

type Pick = (entry: Entry) => Value;

function sorting(defaultOrder: string, pick: Pick): BuiltinFunction {
  return waiting(["array", "array?", "text?"], "number", (awk, source, destination, order) =>
    sortInto(awk, source, destination ?? source, order || defaultOrder, pick),
  );
}

function* sortInto(awk: Runtime, source: AwkArray, destination: AwkArray, order: string, pick: Pick): Task<number> {
  const cells: Cell[] = [];
  for (const entry of yield* sortedEntries(awk, source, order)) {
    const cell = new Cell(undefined, undefined);
    yield* copyInto(awk, cell, pick(entry), `${destination.name}["${cells.length + 1}"]`);
    cells.push(cell);
    if (awk.meter.step()) yield PAUSE;
  }
  destination.clear();
  for (const [index, cell] of cells.entries()) destination.add(index + 1, cell);
  return cells.length;
}

function copyInto(awk: Runtime, cell: Cell, value: Value, name: string): Task<void> {
  if (value instanceof AwkArray) return copyArray(awk, value, cell.array(name, awk.meter)!);
  cell.write(value ?? null, awk.meter);
  return DONE;
}

function* copyArray(awk: Runtime, original: AwkArray, copy: AwkArray): Task<void> {
  const pending = [[original, copy] as const];
  for (const [from, to] of pending) {
    for (const key of yield* from.keys()) {
      const { value = null } = from.at(key);
      if (value instanceof AwkArray) pending.push([value, to.subarray(key)]);
      else to.set(key, value);
      if (awk.meter.step()) yield PAUSE;
    }
  }
}
