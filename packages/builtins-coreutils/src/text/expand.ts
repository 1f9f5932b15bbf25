import { fill, type Meter } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { convertChunks } from "./lines.ts";
import { parseTabStops, spellOutTabs, TABS_NOTE, type TabStops } from "./tab-stops.ts";

export const expand = builtin({
  name: "expand",
  summary: "turn tabs into spaces",
  options: {
    initial: { short: "i", help: "only the tabs that indent a line" },
    tabs: { short: "t", value: "LIST", repeats: true, help: "where the tab stops are (every 8 columns)" },
  },
  notes: TABS_NOTE,
  rewrite: (args) => spellOutTabs(args),
  run(ctx, { options: { initial = false, tabs = [] }, operands }) {
    const convert = expander(parseTabStops(tabs), initial, ctx.meter);
    return ctx.eachInput(operands, (input) => convertChunks(ctx, input, convert));
  },
});

function expander(nextStop: TabStops, onlyIndents: boolean, meter: Meter): (chunk: string) => string {
  let column = 0;
  let active = true;
  return (chunk) => {
    let expanded = "";
    let copied = 0;
    for (let at = 0; at < chunk.length; at++) {
      const char = chunk[at];
      if (char === "\n") [column, active] = [0, true];
      else if (char === "\t" && active) {
        const stop = nextStop(column) ?? column + 1;
        meter.admit(expanded.length);
        expanded += chunk.slice(copied, at) + fill(" ", stop - column, meter);
        copied = at + 1;
        column = stop;
      } else {
        column = char === "\b" ? Math.max(0, column - 1) : column + 1;
        if (onlyIndents && char !== " ") active = false;
      }
    }
    return expanded + chunk.slice(copied);
  };
}
