// What dd says when it has finished.
import { directiveOf, formatFloat, UNMETERED } from "@sandshell/bashkit-base";

export class Records {
  whole = 0;
  partial = 0;
  bytes = 0;

  constructor(readonly blockSize: number) {}

  count({ length }: string): void {
    if (length === this.blockSize) this.whole++;
    else this.partial++;
    this.bytes += length;
  }
}

export function describeRecords(read: Records, written: Records, truncated: number): string {
  const cut = truncated === 0 ? "" : `${truncated} truncated record${truncated === 1 ? "" : "s"}\n`;
  return `${read.whole}+${read.partial} records in\n${written.whole}+${written.partial} records out\n${cut}`;
}

export function describeTransfer(bytes: number, milliseconds: number): string {
  // The clock counts whole milliseconds, and a rate needs a time that is not zero.
  const seconds = Math.max(milliseconds, 1) / 1000;
  const sizes = ([1000, 1024] as const).filter((base) => bytes >= base).map((base) => scaled(bytes, base));
  const amount = `${bytes} byte${bytes === 1 ? "" : "s"}${sizes.length > 0 ? ` (${sizes.join(", ")})` : ""}`;
  return `${amount} copied, ${formatFloat(directiveOf("%g"), seconds, UNMETERED)} s, ${scaled(bytes / seconds, 1000)}/s\n`;
}

function scaled(bytes: number, base: 1000 | 1024): string {
  let power = 1;
  while (Math.round(bytes / base ** power) >= base) power++;
  const amount = bytes / base ** power;
  const unit = base === 1000 ? `${"kMGTPE"[power - 1]}B` : `${"KMGTPE"[power - 1]}iB`;
  return `${amount.toFixed(amount < 9.95 ? 1 : 0)} ${unit}`;
}
