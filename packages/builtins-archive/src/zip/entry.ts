// The records of a zip file (PKWARE's APPNOTE): entries, then a directory of them, then an end record.
import { type CivilTime, localTime, secondsOf, type TimeZone } from "@sandshell/bashkit-base";
import { numberAt } from "../streams.ts";

export const Signature = {
  LOCAL: "PK\x03\x04",
  CENTRAL: "PK\x01\x02",
  END: "PK\x05\x06",
  END_64: "PK\x06\x06",
  LOCATOR_64: "PK\x06\x07",
  DESCRIPTOR: "PK\x07\x08",
} as const;

export const Method = { STORED: 0, DEFLATED: 8, BZIP2: 12 } as const;
export const Flag = { ENCRYPTED: 1, DESCRIPTOR: 8, UTF8: 0x800 } as const;
export const Extra = { ZIP64: 1, TIMES: 0x5455, OWNER: 0x7875 } as const;
export const FileType = { MASK: 0o170000, FILE: 0o100000, DIRECTORY: 0o040000, SYMLINK: 0o120000 } as const;
export const DosAttribute = { READ_ONLY: 1, DIRECTORY: 0x10, ARCHIVE: 0x20 } as const;
export const UNIX = 3;
/** In a 32-bit field, this sends the reader to the Zip64 record. */
export const OVERFLOW = 0xffffffff;

/** What the directory says of an entry. */
export interface Entry {
  readonly name: string;
  /** The system in the high byte, and the version in the low. */
  readonly madeBy: number;
  readonly flags: number;
  readonly method: number;
  readonly dosTime: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly size: number;
  readonly isText: boolean;
  /** The Unix mode in the high half, and the DOS attributes in the low. */
  readonly attributes: number;
  readonly extra: string;
  readonly comment: string;
  /** Of its local header. */
  readonly offset: number;
}

export const isFolder = ({ name }: Entry): boolean => name.endsWith("/");

/** With the type's bits. Undefined for an entry from a system that has no modes. */
export const unixModeOf = ({ madeBy, attributes }: Entry): number | undefined =>
  (madeBy >>> 8 === UNIX && attributes >>> 16) || undefined;

export const isSymlink = (entry: Entry): boolean => ((unixModeOf(entry) ?? 0) & FileType.MASK) === FileType.SYMLINK;

export function extraField(extra: string, id: number): string | undefined {
  for (let at = 0; at + 4 <= extra.length; at += 4 + numberAt(extra, at + 2, 2))
    if (numberAt(extra, at, 2) === id) return extra.slice(at + 4, at + 4 + numberAt(extra, at + 2, 2));
  return undefined;
}

/** In seconds. The DOS time is local, and even; most entries have an exact one too. */
export function mtimeOf({ extra, dosTime }: Entry, zone: TimeZone): number {
  const times = extraField(extra, Extra.TIMES) ?? "";
  if (times.length >= 5 && times.charCodeAt(0) & 1) return numberAt(times, 1, 4);
  const time: CivilTime = {
    year: 1980 + (dosTime >>> 25),
    month: (dosTime >>> 21) & 15,
    day: (dosTime >>> 16) & 31,
    hour: (dosTime >>> 11) & 31,
    minute: (dosTime >>> 5) & 63,
    second: 2 * (dosTime & 31),
  };
  return secondsOf(time, zone);
}

export function dosTimeOf(seconds: number, zone: TimeZone): number {
  const { year, month, day, hour, minute, second } = localTime(2 * Math.ceil(seconds / 2), zone);
  if (year < 1980) return (1 << 21) | (1 << 16);
  return (((year - 1980) << 25) | (month << 21) | (day << 16) | (hour << 11) | (minute << 5) | (second >>> 1)) >>> 0;
}

/** How much smaller, in whole percent. */
export const savingOf = (size: number, packedSize: number): number =>
  size === 0 ? 0 : Math.round(100 * (1 - packedSize / size));
