// The conversions that change dd's data, as stages that it flows through.
import { fromBytes, type Meter, toBytes, toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import { fromEbcdic, toEbcdic, toIbm } from "../ebcdic.ts";
import type { Plan } from "./operands.ts";

/** A stage may keep some data back, until it is told that no more will come. */
type Stage = (data: string, isLast: boolean) => string;

export class Converter {
  /** The lines that `block` has cut short. */
  truncated = 0;
  private readonly stages: Stage[] = [];

  constructor(
    { conversions, recordSize }: Plan,
    private readonly meter: Meter,
  ) {
    const { stages } = this;
    if (conversions.has("ascii")) stages.push(translating(fromEbcdic()));
    if (conversions.has("ucase")) stages.push((data) => toUpperCase(data, true));
    if (conversions.has("lcase")) stages.push((data) => toLowerCase(data, true));
    if (conversions.has("swab")) stages.push(swapping());
    if (conversions.has("block")) stages.push(this.blocking(recordSize));
    if (conversions.has("unblock")) stages.push(this.unblocking(recordSize));
    if (conversions.has("ebcdic")) stages.push(translating(toEbcdic()));
    if (conversions.has("ibm")) stages.push(translating(toIbm()));
  }

  get changesData(): boolean {
    return this.stages.length > 0;
  }

  convert(data: string, isLast: boolean): string {
    return this.stages.reduce((text, stage) => {
      this.meter.step(text.length >> 2);
      return stage(text, isLast);
    }, data);
  }

  /** Lines become records of one size. */
  private blocking(size: number): Stage {
    let partial = "";
    return (data, isLast) => {
      const lines = data.split("\n");
      // What goes past the size is dropped anyway.
      lines[0] = partial.length > size ? partial : partial + lines[0];
      partial = lines.pop()!;
      if (isLast && partial !== "") lines.push(partial);
      this.meter.admit(lines.length * size + partial.length);
      this.truncated += lines.filter((line) => line.length > size).length;
      return lines.map((line) => line.slice(0, size).padEnd(size)).join("");
    };
  }

  private unblocking(size: number): Stage {
    let partial = "";
    return (data, isLast) => {
      const text = partial + data;
      const end = isLast ? text.length : text.length - (text.length % size);
      this.meter.admit(text.length);
      let lines = "";
      for (let at = 0; at < end; at += size) lines += `${withoutTrailingSpaces(text.slice(at, at + size))}\n`;
      partial = end === 0 ? text : text.slice(end);
      return lines;
    };
  }
}

function withoutTrailingSpaces(record: string): string {
  let end = record.length;
  while (record[end - 1] === " ") end--;
  return record.slice(0, end);
}

function translating(table: Uint8Array): Stage {
  return (data) => fromBytes(toBytes(data).map((byte) => table[byte]!));
}

function swapping(): Stage {
  let odd = "";
  return (data, isLast) => {
    const text = odd + data;
    const pairs = toBytes(text.slice(0, text.length & ~1));
    odd = text.slice(pairs.length);
    return fromBytes(pairs.map((_, at) => pairs[at ^ 1]!)) + (isLast ? odd : "");
  };
}
