import { fill, type Meter, PAUSE } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { JoinedInputs } from "./joined-inputs.ts";
import { parseTabStops, spellOutTabs, TABS_NOTE, type TabStops } from "./tab-stops.ts";

export const unexpand = builtin({
  name: "unexpand",
  summary: "turn spaces into tabs",
  options: {
    all: { short: "a", help: "all blanks, not only those that indent a line" },
    firstOnly: { help: "only those that indent a line, despite -a or -t" },
    tabs: { short: "t", value: "LIST", repeats: true, help: "where the tab stops are (every 8 columns); implies -a" },
  },
  notes: TABS_NOTE,
  rewrite: (args) => spellOutTabs(args, ...(args.some((arg) => /^-(a|t|-a|-t)/.test(arg)) ? [] : ["--first-only"])),
  *run(ctx, { options: { all, firstOnly, tabs }, operands }) {
    const tabifier = new Tabifier(parseTabStops(tabs ?? []), !firstOnly && !!(all || tabs), ctx.meter);
    const source = new JoinedInputs(ctx, operands);
    for (let chunk = yield* source.read(); chunk; chunk = yield* source.read()) {
      yield* ctx.write(tabifier.convert(chunk));
      if (ctx.meter.step(chunk.length >> 2)) yield PAUSE;
    }
    yield* ctx.write(tabifier.settle());
  },
});

class Tabifier {
  private column = 0;
  private active = true;
  private afterBlank = true;
  /** Spaces since the last stop, which a tab may yet replace. */
  private spaces = 0;
  /** A single space that reached a stop. It becomes a tab only if another blank follows. */
  private loneSpace = false;

  constructor(
    private readonly nextStop: TabStops,
    private readonly wholeLine: boolean,
    private readonly meter: Meter,
  ) {}

  convert(chunk: string): string {
    let converted = "";
    let copied = 0;
    for (let at = 0; at < chunk.length; at++) {
      const char = chunk[at]!;
      const isBlank = char === " " || char === "\t";
      const stop = isBlank && this.active ? this.nextStop(this.column) : undefined;
      if (stop === undefined) {
        if (copied === at) converted += this.settle();
        this.pass(char, isBlank);
      } else {
        converted += chunk.slice(copied, at) + this.takeBlank(char, stop);
        copied = at + 1;
      }
    }
    return converted + chunk.slice(copied);
  }

  /** The blanks that were held back. */
  settle(): string {
    const { loneSpace, spaces } = this;
    this.loneSpace = false;
    this.spaces = 0;
    return (loneSpace ? (spaces > 0 ? "\t" : " ") : "") + fill(" ", spaces, this.meter);
  }

  private takeBlank(char: string, stop: number): string {
    const { afterBlank, loneSpace } = this;
    this.afterBlank = true;
    this.column = char === "\t" ? stop : this.column + 1;
    if (this.column < stop) this.spaces++;
    else if (char === " " && !afterBlank) this.loneSpace = true;
    else {
      this.spaces = 0;
      this.loneSpace = false;
      return loneSpace ? "\t\t" : "\t";
    }
    return "";
  }

  private pass(char: string, isBlank: boolean): void {
    const endsLine = char === "\n";
    this.column = endsLine ? 0 : char === "\b" ? Math.max(0, this.column - 1) : this.column + 1;
    this.active = endsLine || (this.active && this.wholeLine && !isBlank);
    this.afterBlank = endsLine;
  }
}
