// Chooses a block's Huffman tables, and which of them codes each group of symbols.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { BitWriter } from "./bits.ts";
import { GROUP_SIZE, moveToFront } from "./format.ts";
import { codesFor, lengthsFor } from "./huffman.ts";

const ROUNDS = 4;
/** Beyond two, one more table pays for itself at each of these numbers of symbols. */
const TABLE_THRESHOLDS = [200, 600, 1200, 2400];

/** Each round gives every group its cheapest table, then fits the tables to their groups. */
export function* writeSymbols(bits: BitWriter, symbols: Uint16Array, alphabet: number, meter: Meter): Task<void> {
  const selectors = new Uint8Array(Math.ceil(symbols.length / GROUP_SIZE));
  let tables = firstTables(symbols, alphabet);
  for (let round = 0; round < ROUNDS; round++) {
    if (meter.step(1000 + (symbols.length >>> 2))) yield PAUSE;
    tables = assignGroups(symbols, tables, selectors).map(lengthsFor);
  }
  bits.write(3, tables.length);
  bits.write(15, selectors.length);
  const recent = Uint8Array.from(tables.keys());
  for (const table of selectors) {
    const index = recent.indexOf(table);
    moveToFront(recent, index);
    bits.write(index + 1, (2 << index) - 2);
  }
  for (const lengths of tables) writeLengths(bits, lengths);
  writeCodes(bits, symbols, tables, selectors);
}

/** To begin with, each table favours its own share of the alphabet. */
function firstTables(symbols: Uint16Array, alphabet: number): Uint8Array[] {
  const count = 2 + TABLE_THRESHOLDS.filter((threshold) => symbols.length >= threshold).length;
  const frequencies = new Int32Array(alphabet);
  for (let at = 0; at < symbols.length; at++) frequencies[symbols[at]!]!++;
  let symbol = 0;
  let left = symbols.length;
  return Array.from({ length: count }, (_, table) => {
    const lengths = new Uint8Array(alphabet).fill(1);
    for (const goal = left - left / (count - table); left > goal; left -= frequencies[symbol++]!) lengths[symbol] = 0;
    return lengths;
  });
}

/** Gives how often each table would code each symbol. */
function assignGroups(symbols: Uint16Array, tables: readonly Uint8Array[], selectors: Uint8Array): Int32Array[] {
  const counts = tables.map((lengths) => new Int32Array(lengths.length));
  for (let group = 0; group < selectors.length; group++) {
    const start = group * GROUP_SIZE;
    const end = Math.min(start + GROUP_SIZE, symbols.length);
    for (let table = 0, least = 2 ** 30; table < tables.length; table++) {
      const lengths = tables[table]!;
      let cost = 0;
      for (let at = start; at < end; at++) cost += lengths[symbols[at]!]!;
      if (cost >= least) continue;
      least = cost;
      selectors[group] = table;
    }
    const chosen = counts[selectors[group]!]!;
    for (let at = start; at < end; at++) chosen[symbols[at]!]!++;
  }
  return counts;
}

function writeLengths(bits: BitWriter, lengths: Uint8Array): void {
  let current = lengths[0]!;
  bits.write(5, current);
  for (const length of lengths) {
    for (; current < length; current++) bits.write(2, 0b10);
    for (; current > length; current--) bits.write(2, 0b11);
    bits.write(1, 0);
  }
}

function writeCodes(bits: BitWriter, symbols: Uint16Array, tables: readonly Uint8Array[], selectors: Uint8Array): void {
  const codes = tables.map(codesFor);
  for (let at = 0; at < symbols.length; at++) {
    const table = selectors[(at / GROUP_SIZE) | 0]!;
    bits.write(tables[table]![symbols[at]!]!, codes[table]![symbols[at]!]!);
  }
}
