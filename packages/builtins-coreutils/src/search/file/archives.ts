import { strftime, UTC } from "@sandshell/bashkit-base";
import { byteAt, details, littleEndian } from "./fields.ts";

const GZIP_HEADER_SIZE = 10;
const HAS_EXTRA = 4;
const HAS_NAME = 8;
const LONGEST_NAME = 256;

/** `tail` is the last four bytes of the file. */
export function describeGzip(data: string, tail: string): string {
  if (data.length < GZIP_HEADER_SIZE) return "gzip compressed data";
  const flags = byteAt(data, 3);
  const seconds = littleEndian(data, 4, 4);
  const [name] = data.slice(GZIP_HEADER_SIZE, GZIP_HEADER_SIZE + LONGEST_NAME).split("\0", 1);
  return details(
    "gzip compressed data",
    (flags & (HAS_EXTRA | HAS_NAME)) === HAS_NAME && `was "${name}"`,
    seconds > 0 && `last modified: ${strftime("%c", { seconds, nanoseconds: 0 }, UTC)}`,
    { 2: "max compression", 4: "max speed" }[byteAt(data, 8)],
    { 0: "from FAT filesystem (MS-DOS, OS/2, NT)", 3: "from Unix", 11: "from NTFS filesystem (NT)" }[byteAt(data, 9)],
    `original size modulo 2^32 ${littleEndian(tail, 0, 4)}`,
  );
}

export function describeZip(data: string): string {
  const method = { 0: "store", 8: "deflate", 12: "bzip2", 14: "lzma", 93: "Zstd" }[littleEndian(data, 8, 2)];
  const version = (byteAt(data, 4) / 10).toFixed(1);
  return details("Zip archive data", `at least v${version} to extract`, method && `compression method=${method}`);
}

export function describeXz(data: string): string {
  const checksum = { 0: "NONE", 1: "CRC32", 4: "CRC64", 10: "SHA-256" }[byteAt(data, 7)];
  return details("XZ compressed data", checksum && `checksum ${checksum}`);
}
