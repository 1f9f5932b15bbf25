// The 512-byte blocks that describe a member: POSIX ustar and pax, and GNU's own.
import { beforeNul, Failure, fromBytes } from "@sandshell/bashkit-base";
import { littleEndian } from "../streams.ts";

export const BLOCK = 512;

export type MemberKind = "file" | "hardlink" | "symlink" | "character" | "block" | "directory" | "fifo";

export interface Member {
  readonly kind: MemberKind;
  readonly name: string;
  /** What a link points at. */
  readonly target: string;
  readonly mode: number;
  readonly size: number;
  /** In seconds. */
  readonly mtime: number;
  readonly uid: number;
  readonly gid: number;
  readonly user: string;
  readonly group: string;
  /** A device's major and minor numbers. */
  readonly device?: string;
}

export type TarFormat = "gnu" | "pax" | "ustar";

/** A kind's type flag is its place here. */
const KINDS: readonly MemberKind[] = ["file", "hardlink", "symlink", "character", "block", "directory", "fifo"];
const NAME_SIZE = 100;
const PREFIX_SIZE = 155;
const OWNER_SIZE = 32;
const CHECKSUM_AT = 148;
const BLANK_CHECKSUM = 8 * 32;
/** All but the checksum, cut where the zeros usually start. */
const SUMMED_SPANS = [
  [0, 48],
  [48, 100],
  [100, CHECKSUM_AT],
  [156, 157],
  [157, 257],
  [257, 312],
  [312, BLOCK],
] as const;
/** By the size of a field. */
const OCTAL_LIMITS: Readonly<Record<number, number>> = { 7: 8 ** 6, 8: 8 ** 7, 12: 8 ** 11 };
const DIGIT_ZERO = 48;
const POSIX_MAGIC = "ustar\x0000";
const GNU_MAGIC = "ustar  \0";
const ZEROS = /* @__PURE__ */ "\0".repeat(BLOCK);

let scratch: Uint8Array | undefined;

export const isZeros = (block: string): boolean => block === ZEROS;

/** What fills the last block of some contents. */
export const paddingFor = (size: number): string => ZEROS.slice(0, (BLOCK - (size % BLOCK)) % BLOCK);

export const typeFlagOf = (block: string): string => block[156]!;

export const isHeader = (block: string): boolean =>
  block.length === BLOCK && numberIn(block, CHECKSUM_AT, 8) === checksumOf(block);

export const sizeIn = (block: string): number => numberIn(block, 124, 12);

/** `overrides` holds what earlier blocks said of this member, under pax's keywords. */
export function parseHeader(block: string, overrides: ReadonlyMap<string, string>): Member {
  const text = (at: number, size: number): string => beforeNul(block.slice(at, at + size));
  const number = (keyword: string, at: number, size: number): number =>
    Number(overrides.get(keyword) || numberIn(block, at, size));
  const prefix = block.startsWith("ustar\0", 257) ? text(345, PREFIX_SIZE) : "";
  const name = beforeNul(overrides.get("path") || (prefix && `${prefix}/`) + text(0, NAME_SIZE));
  const flagged = KINDS[block.charCodeAt(156) - DIGIT_ZERO] ?? "file";
  const kind = flagged === "file" && name.endsWith("/") ? "directory" : flagged;
  return {
    kind,
    name,
    target: beforeNul(overrides.get("linkpath") || text(157, NAME_SIZE)),
    mode: numberIn(block, 100, 8) & 0o7777,
    size: flagged === "hardlink" || flagged === "directory" ? 0 : number("size", 124, 12),
    mtime: number("mtime", 136, 12),
    uid: number("uid", 108, 8),
    gid: number("gid", 116, 8),
    user: overrides.get("uname") ?? text(265, OWNER_SIZE),
    group: overrides.get("gname") ?? text(297, OWNER_SIZE),
    device:
      kind === "character" || kind === "block" ? `${numberIn(block, 329, 8)},${numberIn(block, 337, 8)}` : undefined,
  };
}

/** Records are "LENGTH keyword=value\n". False if they are malformed. */
export function readPaxRecords(text: string, into: Map<string, string>): boolean {
  const start = /([0-9]+) ([^=]*)=/y;
  for (let at = 0; at < text.length && text[at] !== "\0";) {
    start.lastIndex = at;
    const [, length, keyword] = start.exec(text) ?? [];
    at += Number(length);
    if (keyword === undefined || at <= start.lastIndex || text[at - 1] !== "\n") return false;
    if (/^(?:path|linkpath|size|mtime|[ug]id|[ug]name)$/.test(keyword))
      into.set(keyword, text.slice(start.lastIndex, at - 1));
    else if (keyword.startsWith("GNU.sparse.")) into.set("sparse", "");
  }
  return true;
}

/** All the blocks that come before a member's contents. */
export function formatHeader(member: Member, format: TarFormat): string {
  const { name, target } = member;
  const flag = String(KINDS.indexOf(member.kind));
  if (format === "gnu") return longText("K", target) + longText("L", name) + formatBlock(member, flag, GNU_MAGIC);
  if (format === "pax") return paxBlocks(member) + formatBlock(member, flag, POSIX_MAGIC);
  if (target.length > NAME_SIZE) throw new Failure(`${target}: link name is too long; not dumped`);
  if (name.length <= NAME_SIZE) return formatBlock(member, flag, POSIX_MAGIC);
  const slash = name.lastIndexOf("/", Math.min(PREFIX_SIZE, name.length - 2));
  if (slash <= 0 || name.length - slash - 1 > NAME_SIZE)
    throw new Failure(`${name}: file name is too long (cannot be split); not dumped`);
  return formatBlock({ ...member, name: name.slice(slash + 1) }, flag, POSIX_MAGIC, name.slice(0, slash));
}

const longText = (flag: string, text: string): string =>
  text.length > NAME_SIZE ? extension(flag, "././@LongLink", `${text}\0`, GNU_MAGIC) : "";

function paxBlocks({ name, target, mtime }: Member): string {
  const records =
    (name.length > NAME_SIZE ? paxRecord("path", name) : "") +
    (target.length > NAME_SIZE ? paxRecord("linkpath", target) : "") +
    (Number.isInteger(mtime) && mtime >= 0 ? "" : paxRecord("mtime", mtime.toFixed(6)));
  return records && extension("x", "./PaxHeaders/member", records, POSIX_MAGIC);
}

/** The length counts its own digits. */
function paxRecord(keyword: string, value: string): string {
  const rest = ` ${keyword}=${value}\n`;
  return `${rest.length + String(rest.length + String(rest.length).length).length}${rest}`;
}

function extension(flag: string, name: string, text: string, magic: string): string {
  const owner = { uid: 0, gid: 0, user: "root", group: "root" };
  const member: Member = { kind: "file", name, target: "", mode: 0o644, size: text.length, mtime: 0, ...owner };
  return formatBlock(member, flag, magic) + text + paddingFor(text.length);
}

function formatBlock(member: Member, flag: string, magic: string, prefix = ""): string {
  scratch ??= new Uint8Array(BLOCK);
  const block = scratch.fill(0);
  const sum =
    putText(block, 0, NAME_SIZE, member.name) +
    putNumber(block, 100, 8, member.mode) +
    putNumber(block, 108, 8, member.uid) +
    putNumber(block, 116, 8, member.gid) +
    putNumber(block, 124, 12, member.size) +
    putNumber(block, 136, 12, Math.floor(member.mtime)) +
    putText(block, CHECKSUM_AT, 8, "        ") +
    putText(block, 156, 1, flag) +
    putText(block, 157, NAME_SIZE, member.target) +
    putText(block, 257, 8, magic) +
    putText(block, 265, OWNER_SIZE - 1, member.user) +
    putText(block, 297, OWNER_SIZE - 1, member.group) +
    putText(block, 345, PREFIX_SIZE, prefix);
  putNumber(block, CHECKSUM_AT, 7, sum);
  return fromBytes(block);
}

/** Gives the sum of the bytes that it put. */
function putText(block: Uint8Array, at: number, size: number, text: string): number {
  let sum = 0;
  for (let index = Math.min(size, text.length) - 1; index >= 0; index--) {
    block[at + index] = text.charCodeAt(index);
    sum += block[at + index]!;
  }
  return sum;
}

/** The same. What does not fit in octal is written in base 256, marked by the top bit. */
function putNumber(block: Uint8Array, at: number, size: number, value: number): number {
  if (value < 0 || value >= OCTAL_LIMITS[size]!) {
    const bytes = [...littleEndian(value, size - 1), value < 0 ? "\xff" : "\x80"];
    return putText(block, at, size, bytes.reverse().join(""));
  }
  let sum = DIGIT_ZERO * (size - 1);
  for (let index = at; index < at + size - 1; index++) block[index] = DIGIT_ZERO;
  block[at + size - 1] = 0;
  for (let index = at + size - 2, rest = value; rest > 0; index--, rest = Math.floor(rest / 8)) {
    block[index]! += rest & 7;
    sum += rest & 7;
  }
  return sum;
}

function numberIn(block: string, at: number, size: number): number {
  const first = block.charCodeAt(at);
  if (first < 0x80) return octalIn(block, at, at + size);
  let value = first === 0xff ? -1 : first & 0x7f;
  for (let index = at + 1; index < at + size; index++) value = value * 256 + block.charCodeAt(index);
  return value;
}

function octalIn(block: string, start: number, end: number): number {
  let value = 0;
  for (let at = start; at < end; at++) {
    const digit = block.charCodeAt(at) - DIGIT_ZERO;
    if (digit >= 0 && digit < 8) value = 8 * value + digit;
    else if (value > 0 || block[at] !== " ") break;
  }
  return value;
}

/** Most of a header is zeros, which are quicker to compare than to add up. */
function checksumOf(block: string): number {
  let sum = BLANK_CHECKSUM;
  for (const [start, end] of SUMMED_SPANS) {
    if (block.charCodeAt(start) === 0 && block.slice(start, end) === ZEROS.slice(start, end)) continue;
    for (let at = start; at < end; at++) sum += block.charCodeAt(at);
  }
  return sum;
}
