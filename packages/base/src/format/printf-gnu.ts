import { Failure } from "../failure.ts";
import { decodeEscapes } from "../text/escapes.ts";
import { chargeQuoting } from "../text/quote.ts";
import { quoteInStyle, quoteValue } from "../text/quote-gnu.ts";
import { charSize } from "../text/utf8.ts";
import type { Directive } from "./directive.ts";
import { INT_MAX, type NumberRead, Printf, type PrintfHost } from "./printf.ts";

/** The combinations that C leaves undefined. */
const MEANINGLESS = /^[^'I]*['I].*[aAceEosxX]$|^[^#]*#.*[cdisu]$|^%[-+ #'I]*0.*[cs]$|\..*c$/;

/** `/usr/bin/printf` */
export class GnuPrintf extends Printf {
  constructor(format: string, args: readonly string[], host: PrintfHost) {
    super(format, "gnu-printf", args, host);
  }

  protected convert(written: Directive): string {
    if (written.source === "%b") return this.printUnescaped(this.nextArgument());
    if (written.source === "%q") return this.used < this.args.length ? this.quoted(this.nextArgument()) : "";
    const directive = this.sized(written);
    const text = MEANINGLESS.test(written.source) ? undefined : this.convertStandard(directive);
    if (text === undefined) throw new Failure(`${written.source}: invalid conversion specification`);
    return text;
  }

  protected checkNumber(text: string, { end, outOfRange }: NumberRead): void {
    if (outOfRange) this.fail(`${quoteValue(text)}: Numerical result out of range`);
    else if (end < text.length) {
      this.fail(`${quoteValue(text)}: ${end === 0 ? "expected a numeric value" : "value not completely converted"}`);
    }
  }

  protected size(role: "field width" | "precision"): number {
    const size = Number(this.integer(true));
    if (size <= INT_MAX && (size >= -INT_MAX - 1 || role === "precision")) return size;
    throw new Failure(`invalid ${role}: ${quoteValue(this.args[this.used - 1]!)}`);
  }

  protected reportEscape(problem: string): void {
    throw new Failure(problem);
  }

  protected warn(message: string): void {
    this.flush(this.pending.length);
    this.host.warn(message);
  }

  protected override character(text: string): number | undefined {
    const code = text.length > 1 ? super.character(text) : undefined;
    const rest = code === undefined ? "" : text.slice(1 + charSize(text, 1));
    if (rest) this.warn(`warning: ${rest}: character(s) following character constant have been ignored`);
    return code;
  }

  protected override endPass(): void {
    if (this.used === 0 && this.args.length > 0) {
      this.warn(`warning: ignoring excess arguments, starting with ${quoteValue(this.args[0]!)}`);
    }
    super.endPass();
  }

  private quoted(text: string): string {
    chargeQuoting(text, this.host.meter);
    return quoteInStyle(text, "shell-escape");
  }

  /** Prints by itself, since the text before a bad escape comes out ahead of the message. */
  private printUnescaped(argument: string): string {
    let problem: string | undefined;
    const { text, stopped } = decodeEscapes(argument, "gnu-printf-b", (found) => {
      problem = found;
    });
    this.pending += text;
    if (problem) this.reportEscape(problem);
    if (stopped) this.stopAtEscape();
    return "";
  }
}
