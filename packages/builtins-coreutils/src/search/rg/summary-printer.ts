import { DONE, type Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";
import { NO_PAINT, type Paint, paintOf } from "./colors.ts";
import { describeTotals, type Outcome, type Printer, type Totals } from "./printer.ts";
import { type Settings, unescaped } from "./settings.ts";

/** Prints names and counts. The other text output builds on it. */
export class SummaryPrinter implements Printer {
  readonly wantsLines: boolean = false;
  readonly wantsSpans: boolean;
  protected readonly paint: Paint;

  constructor(
    protected readonly output: Output,
    protected readonly settings: Settings,
  ) {
    const { options, report, isColored } = settings;
    const paint = isColored || options.colors ? paintOf(options.colors ?? []) : NO_PAINT;
    this.paint = isColored ? paint : NO_PAINT;
    this.wantsSpans = report === "countMatches" || options.stats === true;
  }

  line(..._found: Parameters<Printer["line"]>): Task<void> {
    return DONE;
  }

  endFile({ name, totals, binaryOffset, stopsAtBinary }: Outcome): Task<void> {
    const { report, options, showsNames, terminator } = this.settings;
    if (binaryOffset !== undefined && stopsAtBinary) return DONE;
    const found = totals.matchedLines > 0;
    if (report === (found ? "filesWithMatches" : "filesWithoutMatch")) return this.printName(name);
    if (!report.startsWith("count") || !(found || options.includeZero)) return DONE;
    const count = report === "count" ? totals.matchedLines : totals.matches;
    return this.output.write(`${showsNames ? this.nameField(name, ":") : ""}${count}${terminator}`);
  }

  end(totals: Totals, milliseconds: number): Task<void> {
    return this.settings.options.stats ? this.output.write(describeTotals(totals, milliseconds)) : DONE;
  }

  printName(name: string): Task<void> {
    return this.output.write(this.nameField(name, this.settings.terminator));
  }

  protected nameField(name: string, mark: string): string {
    return this.paintedName(name) + (this.settings.options.null ? "\0" : mark);
  }

  protected paintedName(name: string): string {
    const { pathSeparator } = this.settings.options;
    return this.paint("path", pathSeparator ? name.split("/").join(unescaped(pathSeparator)) : name);
  }
}
