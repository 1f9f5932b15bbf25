// What tree can show of a file besides its name.
import type { Context } from "@sandshell/bashkit-core";
import { isRecent, modeText, octalMode, ownerName } from "../../files/describe.ts";
import { showTime } from "../../files/time-style.ts";
import type { TreeNode } from "./nodes.ts";
import type { Options } from "./options.ts";

export interface Detail {
  /** Its name in JSON and XML. */
  readonly key: string;
  readonly value: string | number;
  /** Its form in a drawing, if it has one. */
  readonly padded?: string;
}

const showsSizes = ({ size, human, si, du }: Options): boolean => !!(size || human || si || du);

export function detailsOf(ctx: Context, { stat, size }: TreeNode, options: Options): Detail[] {
  const details: Detail[] = [];
  const add = (key: string, value: string | number, width: number): void => {
    details.push({ key, value, padded: width < 0 ? `${value}`.padEnd(-width) : `${value}`.padStart(width) });
  };
  if (options.inodes) add("inode", stat.inode, 7);
  if (options.device) add("dev", stat.device, 3);
  if (options.permissions) {
    details.push({ key: "mode", value: octalMode(stat.mode) });
    add("prot", modeText(stat), 0);
  }
  if (options.user) add("user", ownerName(ctx, stat.owner), -8);
  if (options.group) add("group", ownerName(ctx, stat.owner), -8);
  if (showsSizes(options)) {
    const padded = paddedSize(size, options);
    details.push({
      key: "size",
      value: options.json && (options.human || options.si) ? padded.replace(/^ +/, "") : size,
      padded,
    });
  }
  if (options.date || options.timefmt !== undefined) {
    const time = options.ctime ? stat.ctime : stat.mtime;
    add(
      "time",
      showTime(ctx, options.timefmt ?? (isRecent(time, ctx.machine.clock.now()) ? "%b %e %H:%M" : "%b %e  %Y"), time),
      0,
    );
  }
  return details;
}

/** Unlike coreutils, tree rounds to the nearest. */
export function paddedSize(bytes: number, { human, si }: Options): string {
  if (!human && !si) return `${bytes}`.padStart(11);
  const base = si ? 1000 : 1024;
  if (bytes < base) return `${bytes}`.padStart(4);
  let scaled = bytes;
  let power = 0;
  for (; scaled >= base * base; power++) scaled = Math.floor(scaled / base);
  const amount = (scaled / base).toFixed(scaled >= 10 * base ? 0 : 1);
  return amount.padStart(3) + (si ? "kMGTPE" : "KMGTPE")[power];
}
