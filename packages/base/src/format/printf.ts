// What bash's printf and coreutils' share: applying a format to arguments until they are used up.
import { Failure } from "../failure.ts";
import { type Meter, stepsFor } from "../meter.ts";
import { codePointAt } from "../text/utf8.ts";
import { type LongDouble, readLongDouble } from "./binary-float.ts";
import {
  type Directive,
  type FormatPiece,
  type FormatSyntax,
  parseFormat,
  readFormat,
  withPrecision,
  withWidth,
} from "./directive.ts";
import { formatInteger, formatString, pad } from "./field.ts";
import { doubleSuffices, formatFloat } from "./float.ts";
import { readInteger } from "./read-integer.ts";

export interface PrintfHost {
  readonly meter: Meter;
  write(text: string): void;
  /** A line for stderr, to follow `printf: `. */
  warn(message: string): void;
}

/** How far an argument was a number. */
export interface NumberRead {
  readonly end: number;
  readonly outOfRange: boolean;
}

export const INT_MAX = 2 ** 31 - 1;
const CHUNK_BYTES = 16_384;
const NUMBER_STEPS = 20;
const HUGE_NUMBER_STEPS = 2000;
const SMALL_DECIMAL = /^-?[1-9]\d{0,14}$|^0$/;
/** The pieces of a longer format are read as they are needed, and not kept. */
const LONGEST_PARSED_FORMAT = 4096;
const NO_PIECES: readonly FormatPiece[] = [];

/** One run of printf. Call `advance` until it returns false, sending output on and pausing in between. */
export abstract class Printf<Host extends PrintfHost = PrintfHost> {
  status = 0;
  /** Output that the host has not been given yet. */
  protected pending = "";
  /** The bytes that this use of the format has made. */
  protected written = 0;
  protected used = 0;
  private stopped = false;
  private readonly pieces: readonly FormatPiece[];
  private index = 0;
  private reader: Iterator<FormatPiece, void> | undefined;

  constructor(
    private readonly format: string,
    private readonly syntax: FormatSyntax,
    protected readonly args: readonly string[],
    protected readonly host: Host,
  ) {
    this.pieces = format.length > LONGEST_PARSED_FORMAT ? NO_PIECES : parseFormat(format, syntax);
  }

  /** Works until a chunk is written or the slice is over. Tells whether there is more to do. */
  advance(): boolean {
    let sliceIsOver = false;
    try {
      while (!this.stopped && !sliceIsOver && this.pending.length < CHUNK_BYTES) {
        const piece = this.nextPiece();
        if (piece) sliceIsOver = this.print(piece);
        else this.endPass();
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.fail(error.message);
      this.stopped = true;
    }
    this.flush(this.pending.length);
    return !this.stopped;
  }

  /** The text for a directive. Throws a `Failure` to end the run. */
  protected abstract convert(directive: Directive): string;
  /** Reports an argument that was not wholly a number, or was too large. */
  protected abstract checkNumber(text: string, read: NumberRead): void;
  /** The argument of a `*`. */
  protected abstract size(role: "field width" | "precision"): number;
  /** Reports an escape that is malformed. */
  protected abstract reportEscape(problem: string): void;
  protected abstract warn(message: string): void;

  protected fail(message: string): void {
    this.warn(message);
    this.status = 1;
  }

  /** `\c` ends the run with success, whatever went wrong before. */
  protected stopAtEscape(): void {
    this.stopped = true;
    this.status = 0;
  }

  protected flush(length: number): void {
    if (length === 0) return;
    this.host.write(this.pending.slice(0, length));
    this.pending = this.pending.slice(length);
  }

  protected nextArgument(): string {
    return this.args[this.used++] ?? "";
  }

  protected sized(directive: Directive): Directive {
    const widened = directive.widthFrom ? withWidth(directive, this.size("field width")) : directive;
    return directive.precisionFrom ? withPrecision(widened, this.size("precision")) : widened;
  }

  /** The conversions that C has; undefined for any other. */
  protected convertStandard(directive: Directive): string | undefined {
    const { meter } = this.host;
    switch (directive.conversion) {
      case "s":
        return formatString(directive, this.nextArgument(), meter);
      case "d":
      case "i":
        return formatInteger(directive, this.integer(true), meter);
      case "c":
        return pad(directive, this.nextArgument()[0] ?? "\0", meter);
      default:
        if (/^[ouxX]/.test(directive.conversion)) return formatInteger(directive, this.integer(false), meter);
        if (/^[aefgAEFG]/.test(directive.conversion)) return formatFloat(directive, this.float(directive), meter);
        return undefined;
    }
  }

  protected integer(signed: boolean): number | bigint {
    const text = this.nextArgument();
    return SMALL_DECIMAL.test(text)
      ? Number(text)
      : (this.character(text) ?? this.checked(text, readInteger(text, signed)));
  }

  /** The code of the character in `'a` or `"a`. */
  protected character(text: string): number | undefined {
    if (text[0] !== "'" && text[0] !== '"') return undefined;
    return text.length === 1 ? 0 : Math.max(codePointAt(text, 1), text.charCodeAt(1));
  }

  protected endPass(): void {
    this.stopped = this.used === 0 || this.used >= this.args.length;
    this.index = this.written = 0;
    this.reader = undefined;
  }

  private float(directive: Directive): LongDouble {
    const text = this.nextArgument();
    if (doubleSuffices(directive, text)) return Number(text);
    const code = this.character(text);
    return code === undefined ? this.checked(text, readLongDouble(text)) : readLongDouble(`${code}`).value;
  }

  private checked<T>(text: string, read: NumberRead & { readonly value: T }): T {
    this.host.meter.step(stepsFor(text.length) + (read.outOfRange ? HUGE_NUMBER_STEPS : NUMBER_STEPS));
    this.checkNumber(text, read);
    return read.value;
  }

  private nextPiece(): FormatPiece | undefined {
    if (this.pieces !== NO_PIECES) return this.pieces[this.index++];
    this.reader ??= readFormat(this.format, this.syntax);
    return this.reader.next().value ?? undefined;
  }

  /** Tells whether the slice is over. */
  private print(piece: FormatPiece): boolean {
    const text = piece.kind === "text" ? piece.text : this.convert(piece);
    this.pending += text;
    this.written += text.length;
    if (piece.kind === "text" && piece.problem) this.reportEscape(piece.problem);
    if (piece.kind === "text" && piece.stopped) this.stopAtEscape();
    return this.host.meter.step(stepsFor(text.length));
  }
}
