// Sizes with units, as coreutils reads and writes them.
import { toUpperCase } from "../text/case.ts";

const PREFIXES = "KMGTPEZY";
const SIZE = /^(?:[ \t-\r]*\+?(\d+))?(?:([a-zA-Z])(iB|B|D)?)?$/;
const SMALL_UNITS: Readonly<Record<string, number>> = { b: 512, B: 1024, c: 1, w: 2 };

/**
 * Reads `10`, `4K`, `4KiB` (4096), `4KB` (4000) or `K`. `units` are the letters that the tool accepts, by default
 * those of head and tail; dd adds `c` and `w`. Undefined if invalid; a size past 2^53 is approximate.
 */
export function parseSize(text: string, units = "bkKmMGTPEZY"): number | undefined {
  const [whole, digits = "1", unit, ending] = SIZE.exec(text) ?? [];
  if (!whole) return undefined;
  if (unit === undefined) return Number(digits);
  if (!units.includes(unit)) return undefined;
  const base = ending === "B" || ending === "D" ? 1000 : 1024;
  return Number(digits) * (SMALL_UNITS[unit] ?? base ** (PREFIXES.indexOf(toUpperCase(unit)) + 1));
}

/** `1.5K`, `12M`: rounded up, as by `ls -h` and `du -h`. With a base of 1000, as by `--si`. */
export function humanSize(bytes: number, base: 1024 | 1000 = 1024): string {
  if (bytes < base) return `${bytes}`;
  let power = 1;
  while (power < PREFIXES.length && Math.ceil(bytes / base ** power) >= base) power++;
  const tenths = Math.ceil((bytes * 10) / base ** power);
  const amount = tenths < 100 ? (tenths / 10).toFixed(1) : Math.ceil(bytes / base ** power);
  return amount + (base === 1000 && power === 1 ? "k" : PREFIXES[power - 1]!);
}
