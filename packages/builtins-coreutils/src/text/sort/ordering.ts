import { compareBytes, Failure, type Meter, stepsFor, toBytes } from "@sandshell/bashkit-base";
import { parseSeparatorByte } from "../lines.ts";
import type { Encoder } from "./encode.ts";
import { BLANKS } from "./keys.ts";
import { Records } from "./records.ts";

/** All that decides the order of lines. */
export interface Ordering {
  /** Undefined if there are no keys. */
  readonly encode: Encoder | undefined;
  /** Lines whose keys tie are compared whole: forwards (1), backwards (-1) or not at all (0). */
  readonly lastResort: number;
  readonly unique: boolean;
  readonly terminator: string;
}

export function parseSeparator(texts: readonly string[] = []): number {
  let separator = BLANKS;
  for (const text of texts) {
    if (text === "") throw new Failure("empty tab");
    const code = parseSeparatorByte(text, "tab").charCodeAt(0);
    if (separator !== BLANKS && separator !== code) throw new Failure("incompatible tabs");
    separator = code;
  }
  return separator;
}

export interface KeyedLine {
  readonly text: string;
  readonly key: string;
}

/** Compares lines as they come, for checking and merging. */
export class LineComparer {
  private readonly scratch: Records;

  constructor(
    private readonly ordering: Ordering,
    private readonly meter: Meter,
  ) {
    this.scratch = new Records(meter, 0, 1);
  }

  keyed(text: string): KeyedLine {
    const { encode } = this.ordering;
    if (!encode) return { text, key: "" };
    this.meter.step(8 * stepsFor(text.length));
    encode(this.scratch, toBytes(text), 0, text.length);
    return { text, key: this.scratch.drain() };
  }

  compare(a: KeyedLine, b: KeyedLine): number {
    return compareBytes(a.key, b.key) || this.ordering.lastResort * compareBytes(a.text, b.text);
  }
}
