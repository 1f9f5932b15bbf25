import { DONE, finish, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Reference } from "./array.ts";
import { ALL_FIELDS, Fields } from "./fields.ts";
import { plainDecimal } from "./numbers.ts";
import type { Runtime } from "./runtime.ts";
import { fromInput, type Scalar, weigh } from "./values.ts";

const BYTES_PER_FIELD = 16;

/** `$0` and its fields. It is split only as far as is asked, and put together again only when it is read. */
export class InputRecord {
  /** Undefined once a field has changed. */
  private line: string | undefined = "";
  /** What was assigned to `$0`, which keeps its type. Undefined for input. */
  private assignedLine: Scalar | undefined = null;
  private readonly fields: Fields;
  /** Once a field or NF has been assigned, one entry for each field: its new value, if it has one. */
  private changes: (Scalar | undefined)[] | undefined = undefined;
  private changedBytes = 0;
  /** The most memory that a record has taken, which stays charged. */
  private held = 0;

  constructor(private readonly awk: Runtime) {
    this.fields = new Fields(awk);
  }

  load(text: string): void {
    if (text.length > this.held) this.charge(text.length);
    this.line = text;
    this.assignedLine = undefined;
    this.changes = undefined;
    this.fields.reset(text, this.awk.settings.splitter);
  }

  /** Splits at once if that may take long, since it cannot pause when a field is asked for. */
  split(): Task<void> {
    return this.fields.isSimple ? DONE : this.fields.scan(this.awk.program.lastField);
  }

  fieldCount(): number {
    if (this.changes) return this.changes.length;
    this.has(ALL_FIELDS);
    return this.fields.count;
  }

  text(field: number): string {
    if (field === 0) return this.line ?? this.rebuild();
    const changed = this.changeTo(field);
    if (changed !== undefined) return this.awk.text(changed);
    return this.has(field) ? this.fields.slice(field) : "";
  }

  number(field: number): number {
    const { fields } = this;
    if (field > 0 && !this.changes && this.has(field)) {
      const plain = plainDecimal(fields.text, fields.start(field), fields.end(field));
      if (!Number.isNaN(plain)) return plain;
    }
    return this.awk.number(this.changeTo(field) ?? this.text(field));
  }

  /** With `toStore`, a value that shares no memory with the input. */
  value(field: number, toStore: boolean): Scalar {
    const changed = this.changeTo(field);
    if (changed !== undefined) return changed;
    const text = this.text(field);
    this.awk.spend(text.length);
    return fromInput(toStore ? this.awk.copy(text) : text);
  }

  /** As `print` shows it, where an assigned number goes by OFMT. */
  printed(field: number): string {
    const changed = this.changeTo(field);
    return changed === undefined ? this.text(field) : this.awk.text(changed, this.awk.settings.outputFormat);
  }

  /** For `typeof`, to which a field past the last is unassigned. */
  peek(field: number): Scalar {
    return field > this.fieldCount() ? null : this.value(field, false);
  }

  assign(field: number, value: Scalar): void {
    if (field === 0) {
      this.load(this.awk.text(value));
      this.assignedLine = value;
      return;
    }
    const changes = this.resize(Math.max(field, this.fieldCount()));
    this.changedBytes += weigh(value) - weigh(changes[field - 1]);
    this.charge(this.changedBytes + changes.length * BYTES_PER_FIELD);
    changes[field - 1] = value;
  }

  /** Adds empty fields up to this one, but leaves `$0` as it is. */
  reach(field: number): void {
    if (this.changes ? field <= this.changes.length : this.has(field)) return;
    const { line } = this;
    this.resize(field);
    this.line = line;
  }

  setFieldCount(count: number): void {
    if (count <= -1) throw new Fatal("NF set to negative value");
    this.resize(Math.trunc(count) || 0);
  }

  private changeTo(field: number): Scalar | undefined {
    if (field === 0) return this.assignedLine;
    const { changes } = this;
    if (!changes) return undefined;
    return field <= changes.length ? changes[field - 1] : "";
  }

  private has(field: number): boolean {
    const { fields } = this;
    if (field <= fields.count) return true;
    if (fields.isComplete) return false;
    if (fields.isSimple) fields.scanTo(field);
    else finish(fields.scan(field));
    return field <= fields.count;
  }

  private resize(count: number): (Scalar | undefined)[] {
    if (!this.changes) {
      this.changes = new Array(this.fieldCount());
      this.changedBytes = this.fields.text.length;
    }
    const { changes } = this;
    this.charge(this.changedBytes + count * BYTES_PER_FIELD);
    if (count < changes.length) changes.length = count;
    this.awk.spend((count - changes.length) * BYTES_PER_FIELD);
    while (changes.length < count) changes.push("");
    this.line = undefined;
    this.assignedLine = undefined;
    return changes;
  }

  private rebuild(): string {
    const { awk } = this;
    const count = this.fieldCount();
    let line = count > 0 ? this.text(1) : "";
    for (let field = 2; field <= count; field++) {
      line = awk.join(awk.join(line, awk.settings.outputFieldSeparator), this.text(field));
      awk.spend(64);
    }
    this.charge(this.changedBytes + count * BYTES_PER_FIELD + line.length);
    this.line = line;
    this.assignedLine = line;
    return line;
  }

  private charge(bytes: number): void {
    if (bytes <= this.held) return;
    this.awk.meter.hold(bytes - this.held);
    this.held = bytes;
  }
}

export class FieldReference implements Reference {
  constructor(
    private readonly record: InputRecord,
    private readonly field: number,
  ) {}

  /** Like an element, a field comes to exist when it is looked up to be changed. */
  read(): Scalar {
    this.record.reach(this.field);
    return this.record.value(this.field, false);
  }

  write(value: Scalar): void {
    this.record.assign(this.field, value);
  }
}

export function fieldNumber(index: number): number {
  if (index <= -1) throw new Fatal(`attempt to access field ${Math.trunc(index)}`);
  return index < ALL_FIELDS ? index | 0 : ALL_FIELDS;
}
