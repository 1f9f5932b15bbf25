import { Failure } from "../failure.ts";
import { stepsFor } from "../meter.ts";
import { decodeEscapes } from "../text/escapes.ts";
import { chargeQuoting, quoteBackslash } from "../text/quote.ts";
import { strftime } from "../time/strftime.ts";
import type { TimeZone } from "../time/zone.ts";
import type { Directive } from "./directive.ts";
import { formatString, pad } from "./field.ts";
import { INT_MAX, type NumberRead, Printf, type PrintfHost } from "./printf.ts";

export interface BashPrintfHost extends PrintfHost {
  /** For `%(…)T`: the time now and when the shell started, in seconds, and the zone of the exported `TZ`. */
  clock(): { readonly now: number; readonly started: number; readonly zone: TimeZone };
  /** For `%n`. May throw a `Failure`. */
  assign(name: string, value: string): void;
}

/** Bash formats a time into a buffer of this size, and prints nothing if it does not fit. */
const TIME_BUFFER_BYTES = 128;
/** Beyond this the year overflows, and bash prints the epoch. */
const LATEST_TIME = 6.7768e16;

/** The builtin, once its options are read. */
export class BashPrintf extends Printf<BashPrintfHost> {
  constructor(format: string, args: readonly string[], host: BashPrintfHost) {
    super(format, "bash", args, host);
  }

  protected convert(written: Directive): string {
    const directive = this.sized(written);
    if (directive.timeFormat !== undefined) return this.time(directive, directive.timeFormat);
    return this.convertStandard(directive) ?? this.convertSpecial(directive);
  }

  protected checkNumber(text: string, { end, outOfRange }: NumberRead): void {
    if (end < text.length) {
      this.fail(`${text}: invalid ${/^0\d/.test(text) ? "octal " : text.startsWith("0x") ? "hex " : ""}number`);
    } else if (outOfRange) this.warnOfRange(text);
  }

  protected size(): number {
    const value = Number(this.integer(true));
    const size = Math.min(Math.max(value, -INT_MAX - 1), INT_MAX);
    if (size !== value) this.warnOfRange(this.args[this.used - 1]!);
    return size;
  }

  protected reportEscape(problem: string): void {
    this.warn(problem);
  }

  /** Bash buffers its output by lines, so a message overtakes an unfinished one. */
  protected warn(message: string): void {
    this.flush(this.pending.lastIndexOf("\n") + 1);
    this.host.warn(message);
  }

  private warnOfRange(text: string): void {
    this.warn(`warning: ${text}: Numerical result out of range`);
  }

  private convertSpecial(directive: Directive): string {
    const { meter } = this.host;
    switch (directive.conversion) {
      case "b": {
        const { text, stopped } = decodeEscapes(this.nextArgument(), "printf-b", (problem) => this.warn(problem));
        if (stopped) this.stopAtEscape();
        return formatString(directive, text, meter);
      }
      case "q":
        return formatString(directive, this.quoted(this.nextArgument()), meter);
      case "Q":
        return pad(directive, this.quoted(this.nextArgument().slice(0, directive.precision)), meter);
      case "n":
        this.storeCount(this.nextArgument());
        return "";
      case "":
        throw new Failure(`\`${directive.source}': missing format character`);
      default:
        throw new Failure(`\`${directive.conversion}': invalid format character`);
    }
  }

  private quoted(text: string): string {
    chargeQuoting(text, this.host.meter);
    return quoteBackslash(text);
  }

  private storeCount(name: string): void {
    if (/^[A-Za-z_]\w*$/.test(name)) this.host.assign(name, `${this.written}`);
    else if (name !== "") throw new Failure(`\`${name}': not a valid identifier`);
  }

  private time(directive: Directive, format: string): string {
    if (directive.conversion !== "T") {
      // Each such directive had the rest of the format searched for its closing parenthesis.
      this.host.meter.step(format.length);
      this.warn(`warning: \`${directive.conversion}': invalid time format specification`);
      return directive.source;
    }
    const given = this.used < this.args.length ? Number(this.integer(true)) : -1;
    const { now, started, zone } = this.host.clock();
    const seconds = given === -1 ? now : given === -2 ? started : Math.abs(given) > LATEST_TIME ? 0 : given;
    const text = strftime(format || "%X", { seconds: Math.floor(seconds), nanoseconds: 0 }, zone, "c");
    this.host.meter.step(10 + format.length + stepsFor(text.length));
    return formatString(directive, text.length < TIME_BUFFER_BYTES ? text : "", this.host.meter);
  }
}
