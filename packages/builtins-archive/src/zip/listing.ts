import { instantOf, strftime, type Task, timeZone } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { type Entry, Method, mtimeOf, savingOf } from "./entry.ts";

export const hex = (crc: number): string => crc.toString(16).padStart(8, "0");
export const right = (value: number | string, width: number): string => String(value).padStart(width);
export const fileCount = (count: number): string => `${count} file${count === 1 ? "" : "s"}`;

/** Control characters become ^X. */
export const shown = (name: string): string =>
  name.replace(/[\0-\x1f]/g, (char) => `^${String.fromCharCode(64 + char.charCodeAt(0))}`);

/** Normal, maximum, fast or superfast. */
export const effortOf = ({ flags }: Entry): string => "NXFS"[(flags >>> 1) & 3]!;

export function timeOf(ctx: Context, entry: Entry, format: string): string {
  const zone = timeZone(ctx.env.get("TZ"));
  return strftime(format, instantOf(1000 * mtimeOf(entry, zone)), zone);
}

export const totalOf = (entries: readonly Entry[], field: "size" | "packedSize"): number =>
  entries.reduce((sum, entry) => sum + entry[field], 0);

/** `unzip -l` */
export function* listBriefly(ctx: Context, entries: readonly Entry[], isFramed: boolean): Task<void> {
  if (isFramed) yield* ctx.write("  Length      Date    Time    Name\n---------  ---------- -----   ----\n");
  for (const entry of entries)
    yield* ctx.write(`${right(entry.size, 9)}  ${timeOf(ctx, entry, "%F %R")}   ${shown(entry.name)}\n`);
  const gap = " ".repeat(21);
  if (isFramed)
    yield* ctx.write(
      `---------${gap}-------\n${right(totalOf(entries, "size"), 9)}${gap}${fileCount(entries.length)}\n`,
    );
}

/** `unzip -v` */
export function* listFully(ctx: Context, entries: readonly Entry[], isFramed: boolean): Task<void> {
  if (isFramed) {
    yield* ctx.write(" Length   Method    Size  Cmpr    Date    Time   CRC-32   Name\n");
    yield* ctx.write("--------  ------  ------- ---- ---------- ----- --------  ----\n");
  }
  for (const entry of entries) {
    const sizes = sizeColumns(entry.size, methodOf(entry), entry.packedSize);
    yield* ctx.write(`${sizes} ${timeOf(ctx, entry, "%F %R")} ${hex(entry.crc)}  ${shown(entry.name)}\n`);
  }
  if (!isFramed) return;
  const gap = " ".repeat(28);
  yield* ctx.write(`--------          -------  ---${gap}-------\n`);
  yield* ctx.write(
    `${sizeColumns(totalOf(entries, "size"), "", totalOf(entries, "packedSize"))}${gap}${fileCount(entries.length)}\n`,
  );
}

const sizeColumns = (size: number, method: string, packedSize: number): string =>
  `${right(size, 8)}  ${method.padEnd(7)}${right(packedSize, 8)} ${right(savingOf(size, packedSize), 3)}%`;

function methodOf(entry: Entry): string {
  const { method } = entry;
  if (method === Method.DEFLATED) return `Defl:${effortOf(entry)}`;
  return method === Method.STORED
    ? "Stored"
    : method === Method.BZIP2
      ? "BZip2"
      : `Unk:${String(method).padStart(3, "0")}`;
}
