// What stands before each name: the inode, the blocks, and the fields of a long listing.
import { displayWidth, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { showSize } from "../block-size.ts";
import { deviceNumbers, isRecent, modeText, ownerName } from "../describe.ts";
import { showTime } from "../time-style.ts";
import type { Entry } from "./entry.ts";
import type { Settings } from "./settings.ts";

export interface Column {
  readonly align: "left" | "right" | "none";
  /** What to show for a file that could not be looked at, if not "?". */
  readonly unknown?: string;
  show(stat: Stat): string;
}

export function columnsFor(ctx: Context, settings: Settings): Column[] {
  const { options, layout, blockUnit, sizeUnit } = settings;
  const columns: Column[] = [];
  const align = layout === "commas" ? "none" : "right";
  const context: Column[] = options.context ? [{ align, show: () => "?" }] : [];
  if (options.inode) columns.push({ align, show: ({ inode }) => `${inode}` });
  if (options.size) columns.push({ align, show: ({ blocks }) => showSize(blocks * 512, blockUnit) });
  if (layout !== "verbose") return [...columns, ...context];

  const owner: Column = options.numericUidGid
    ? { align, show: (stat) => `${stat.owner}` }
    : { align: "left", show: (stat) => ownerName(ctx, stat.owner) };
  const owners = [!options.noOwner, !options.noGroup && !options.o, options.author].filter(Boolean).map(() => owner);
  return [
    ...columns,
    { align: "none", unknown: `${settings.follow === "all" ? "l" : "?"}?????????`, show: modeText },
    { align, show: ({ links }) => `${links}` },
    ...owners,
    ...context,
    {
      align,
      show: (stat) => (stat.kind === "device" ? deviceNumbers(stat).join(", ") : showSize(stat.size, sizeUnit)),
    },
    timeColumn(ctx, settings),
  ];
}

/** For each entry, its fields, padded to line up with those of the others. */
export function* prefixesOf(ctx: Context, entries: readonly Entry[], columns: readonly Column[]): Task<string[]> {
  const prefixes = entries.map(() => "");
  for (const { align, unknown = "?", show } of columns) {
    const fields: string[] = [];
    let width = 0;
    for (const { stat } of entries) {
      const field = stat ? show(stat) : unknown;
      fields.push(field);
      if (align !== "none") width = Math.max(width, displayWidth(field));
      ctx.meter.admit(fields.length * field.length);
      if (ctx.meter.step(4)) yield PAUSE;
    }
    fields.forEach((field, index) => {
      const spaces = align === "none" ? "" : " ".repeat(width - displayWidth(field));
      prefixes[index] += align === "left" ? `${field}${spaces} ` : `${spaces}${field} `;
    });
  }
  return prefixes;
}

function timeColumn(ctx: Context, { time, timeFormats: [old, recent] }: Settings): Column {
  // Files are often made together, and formatting a time costs more than all the other fields.
  let last = Number.NaN;
  let shown = "";
  return {
    align: "none",
    unknown: "?".padStart(12),
    show(stat) {
      if (stat[time] !== last)
        shown = showTime(ctx, isRecent(stat[time], ctx.machine.clock.now()) ? recent : old, stat[time]);
      last = stat[time];
      return shown;
    },
  };
}
