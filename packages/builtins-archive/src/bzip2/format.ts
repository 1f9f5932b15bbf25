// A bzip2 stream is a series of blocks. Each goes through run lengths, block sorting, move-to-front and Huffman codes.

export const BLOCK_UNIT = 100_000;
/** Each 48-bit mark, in halves. */
export const BLOCK_MARK = [0x314159, 0x265359] as const;
export const END_MARK = [0x177245, 0x385090] as const;

/** The two digits in which a run of the front byte is counted. They are worth one and two. */
export const RUN_A = 0;
export const RUN_B = 1;
/** So many symbols in a row share a Huffman table. */
export const GROUP_SIZE = 50;
export const MAX_TABLES = 6;
/** After this many equal bytes comes a count of more. */
export const RUN_START = 4;

const POLYNOMIAL = 0x04c11db7;

let crcTable: Int32Array | undefined;

/** The bits go the other way from gzip's. */
export function blockCrc(bytes: Uint8Array, crc: number): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte << 24;
    for (let bit = 0; bit < 8; bit++) entry = (entry << 1) ^ (entry < 0 ? POLYNOMIAL : 0);
    return entry;
  });
  const table = crcTable;
  let state = ~crc;
  for (let at = 0; at < bytes.length; at++) state = (state << 8) ^ table[(state >>> 24) ^ bytes[at]!]!;
  return ~state;
}

export const combineCrcs = (stream: number, block: number): number => ((stream << 1) | (stream >>> 31)) ^ block;

/** Moves the item at `index` to the front, and gives it. */
export function moveToFront(list: Uint8Array, index: number): number {
  const item = list[index]!;
  for (let at = index; at > 0; at--) list[at] = list[at - 1]!;
  list[0] = item;
  return item;
}
