// The format has two kinds of field: a number and a space, and a text after its length and a space.
import { Failure } from "@sandshell/bashkit-base";

export const textField = (text: string): string => `${text.length} ${text}`;

export function listField<T>(items: readonly T[], write: (item: T) => string): string {
  let fields = `${items.length} `;
  for (const item of items) fields += write(item);
  return fields;
}

/** Reads fields that cannot be trusted. */
export class Fields {
  constructor(
    private readonly source: string,
    private at = 0,
  ) {}

  number(): number {
    const end = this.source.indexOf(" ", this.at);
    const value = end > this.at ? Number(this.source.slice(this.at, end)) : Number.NaN;
    if (!Number.isFinite(value)) throw new Failure("a number is missing");
    this.at = end + 1;
    return value;
  }

  /** From 0 to `max`. */
  integer(max: number): number {
    const value = this.number();
    if (!Number.isInteger(value) || value < 0 || value > max) throw new Failure(`${value} is out of range`);
    return value;
  }

  /** A slice, to be detached if it is kept. */
  text(): string {
    const length = this.count();
    this.at += length;
    if (this.at > this.source.length) throw new Failure("a text runs past the end");
    return this.source.slice(this.at - length, this.at);
  }

  /** A text that the shell could hold. */
  textWithoutNul(): string {
    const text = this.text();
    if (text.includes("\0")) throw new Failure("a name or value holds a NUL");
    return text;
  }

  /** The length of a list, whose items take a byte at least. */
  count(): number {
    return this.integer(this.source.length - this.at);
  }

  list<T>(read: () => T): T[] {
    const items: T[] = [];
    for (let left = this.count(); left > 0; left--) items.push(read());
    return items;
  }

  end(): void {
    if (this.at !== this.source.length) throw new Failure("an object goes on after its last field");
  }
}
