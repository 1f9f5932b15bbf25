import { detach, ENTRY_BYTES, finish, isDigit, type Meter, ready, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { bucketsFor, FEWEST_BUCKETS, type Key, textOrder, visitingOrder } from "./array-order.ts";
import { plainDecimal } from "./numbers.ts";
import { type Scalar, weigh } from "./values.ts";

/** Undefined is untyped: the first use decides between a scalar and an array. */
export type Value = Scalar | AwkArray | undefined;

/** What an assignment changes: a variable, an element or a field. */
export interface Reference {
  read(): Scalar;
  write(value: Scalar, meter: Meter): void;
}

const ARRAY_BYTES = 4 * ENTRY_BYTES;
const LONGEST_INTEGER = "-2147483648".length;
/** How many more holes than elements a list may have. */
const SPARE_SLOTS = 16;
/** Keeps a deletion quick. */
const MOST_KEYS_TO_REHASH = 50_000;

/** A variable or an element. */
export class Cell implements Reference {
  constructor(
    public value: Value,
    /** For a parameter, the caller's cell, which owns any array that either of them holds. */
    readonly origin: Cell | undefined,
  ) {}

  read(): Scalar {
    const { value } = this;
    if (typeof value === "number" || typeof value === "string") return value;
    if (value instanceof AwkArray) throw value.misused();
    if (value === undefined) this.value = null;
    return value ?? null;
  }

  write(value: Scalar, meter: Meter): void {
    const old = this.value;
    if (typeof old !== "number" || typeof value !== "number") {
      if (old instanceof AwkArray) throw old.misused();
      meter.hold(weigh(value) - weigh(old));
    }
    this.value = value;
  }

  /** The value, with no effect on its type. */
  peek(): Value {
    const shared = this.origin?.value;
    return this.value === undefined && shared instanceof AwkArray ? shared : this.value;
  }

  /** The parameter that a function gets for this cell. */
  passed(): Cell {
    const value = this.peek();
    return new Cell(value, value === undefined || value instanceof AwkArray ? (this.origin ?? this) : undefined);
  }

  /** The array here, which is made if the cell is untyped. Undefined if it holds a scalar. */
  array(name: string, meter: Meter): AwkArray | undefined {
    if (this.value === undefined) this.value = this.origin ? this.origin.array(name, meter) : new AwkArray(name, meter);
    return this.value instanceof AwkArray ? this.value : undefined;
  }

  /** Gives back the memory of a cell that is going away. */
  discard(meter: Meter): void {
    const { value } = this;
    if (typeof value === "number" || value === undefined) return;
    if (!(value instanceof AwkArray)) meter.release(weigh(value));
    else if (!this.origin) {
      value.clear();
      meter.release(ARRAY_BYTES);
    }
  }
}

/** A subscript as arrays store it: "12" is the number, but "012" is not. */
export function keyOf(text: string): Key {
  if (text === "" || text.length > LONGEST_INTEGER || !(isDigit(text.charCodeAt(0)) || text[0] === "-")) return text;
  const integer = plainDecimal(text, 0, text.length) | 0;
  return `${integer}` === text ? integer : text;
}

const entryBytes = (key: Key): number => (typeof key === "number" ? ENTRY_BYTES : ENTRY_BYTES + key.length);

export class AwkArray {
  size = 0;
  /** The key that came first decides how gawk lays an array out, and so the order of `for (k in a)`. */
  private firstKey: Key = "";
  private buckets = FEWEST_BUCKETS;
  /** The elements with keys that count up from 0 or 1. */
  private list: (Cell | undefined)[] = [];
  /** All the others. */
  private map: Map<Key, Cell> | undefined = undefined;

  constructor(
    readonly name: string,
    private readonly meter: Meter,
  ) {
    meter.hold(ARRAY_BYTES);
  }

  find(key: Key): Cell | undefined {
    const { list } = this;
    return (typeof key === "number" && key >= 0 && key < list.length ? list[key] : undefined) ?? this.map?.get(key);
  }

  /** Mentioning an element creates it. */
  at(key: Key): Cell {
    return this.find(key) ?? this.add(key, new Cell(undefined, undefined));
  }

  set(key: Key, value: Scalar): void {
    this.at(key).write(value, this.meter);
  }

  /** The key must be new. */
  add(key: Key, cell: Cell): Cell {
    this.meter.hold(entryBytes(key));
    if (this.size++ === 0) this.firstKey = typeof key === "number" ? key : "";
    if (typeof key === "number" && this.suitsList(key)) this.list[key] = cell;
    else {
      this.map ??= new Map();
      this.map.set(typeof key === "number" ? key : detach(key), cell);
    }
    return cell;
  }

  subarray(key: Key): AwkArray {
    const cell = this.at(key);
    if (cell.value instanceof AwkArray) return cell.value;
    const name = `${this.name.slice(-200)}["${`${key}`.slice(0, 200)}"]`;
    const array = cell.array(name, this.meter);
    if (!array) throw new Fatal(`attempt to use scalar \`${name}' as an array`);
    return array;
  }

  delete(key: Key): void {
    const cell = this.find(key);
    if (!cell) return;
    if (this.firstKey === "" && bucketsFor(this.size) > this.buckets) this.rehash();
    if (!this.map?.delete(key)) this.list[key as number] = undefined;
    this.meter.release(entryBytes(key));
    cell.discard(this.meter);
    if (--this.size === 0) this.reset();
  }

  /** Not recursive, since a script chooses how deep arrays nest. */
  clear(): void {
    if (this.size === 0) return;
    const doomed: AwkArray[] = [this];
    let bytes = 0;
    const drop = (cell: Cell | undefined, key: Key): void => {
      if (!cell) return;
      if (cell.value instanceof AwkArray) doomed.push(cell.value);
      bytes += entryBytes(key) + weigh(cell.value);
    };
    for (const array of doomed) {
      array.list.forEach(drop);
      array.map?.forEach(drop);
      array.reset();
    }
    this.meter.release(bytes + (doomed.length - 1) * ARRAY_BYTES);
  }

  /** In the order that gawk visits them. */
  keys(): Task<Key[]> {
    const { list, map } = this;
    const keys: Key[] = [];
    this.meter.step(this.size >>> 3);
    for (let key = 0; key < list.length; key++) if (list[key]) keys.push(key);
    if (!map) return ready(keys);
    for (const key of map.keys()) keys.push(key);
    return visitingOrder(keys, this.firstKey, this.buckets, this.meter);
  }

  /** In no particular order. */
  *entries(): Generator<[Key, Cell], void> {
    for (const [key, cell] of this.list.entries()) if (cell) yield [key, cell];
    yield* this.map ?? [];
  }

  misused(): Fatal {
    return new Fatal(`attempt to use array \`${this.name}' in a scalar context`);
  }

  private suitsList(key: number): boolean {
    const { firstKey, list } = this;
    if (typeof firstKey !== "number" || firstKey < 0 || key < 0) return false;
    return key < list.length || (key <= list.length + 1 && key < 2 * this.size + SPARE_SLOTS);
  }

  /** gawk's table never shrinks, so before a key goes, the map takes the order that its growth has given. */
  private rehash(): void {
    const map = this.map!;
    if (map.size <= MOST_KEYS_TO_REHASH) {
      const keys = finish(textOrder([...map.keys()], this.buckets, this.meter)).reverse();
      this.map = new Map(keys.map((key) => [key, map.get(key)!]));
    }
    this.buckets = bucketsFor(map.size);
  }

  private reset(): void {
    this.size = 0;
    this.buckets = FEWEST_BUCKETS;
    this.list = [];
    this.map = undefined;
  }
}
