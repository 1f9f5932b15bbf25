// The 512-byte blocks that describe a member: POSIX ustar and pax, and GNU's own.
import { beforeNul, Failure } from "@sandshell/bashkit-base";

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
const POSIX_MAGIC = "ustar\x0000";
const GNU_MAGIC = "ustar  \0";
const ZEROS = /* @__PURE__ */ "\0".repeat(BLOCK);

export const isZeros = (block: string): boolean => block === ZEROS;

/** What fills the last block of some contents. */
export const paddingFor = (size: number): string => ZEROS.slice(0, (BLOCK - (size % BLOCK)) % BLOCK);

export const typeFlagOf = (block: string): string => block[156]!;

export const isHeader = (block: string): boolean =>
  block.length === BLOCK &&
  numberIn(block, CHECKSUM_AT, 8) === sumOf(block, 0, CHECKSUM_AT) + BLANK_CHECKSUM + sumOf(block, CHECKSUM_AT + 8);

export const sizeIn = (block: string): number => numberIn(block, 124, 12);

/** `overrides` holds what earlier blocks said of this member, under pax's keywords. */
export function parseHeader(block: string, overrides: ReadonlyMap<string, string>): Member {
  const text = (at: number, size: number): string => beforeNul(block.slice(at, at + size));
  const number = (keyword: string, at: number, size: number): number =>
    Number(overrides.get(keyword) || numberIn(block, at, size));
  const prefix = block.startsWith("ustar\0", 257) ? text(345, PREFIX_SIZE) : "";
  const name = beforeNul(overrides.get("path") || (prefix && `${prefix}/`) + text(0, NAME_SIZE));
  const flagged = KINDS[block.charCodeAt(156) - 48] ?? "file";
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
  for (let at = 0; at < text.length && text[at] !== "\0"; ) {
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
  const { mode, uid, gid, size, mtime } = member;
  const name = member.name.slice(0, NAME_SIZE);
  const target = member.target.slice(0, NAME_SIZE);
  const user = member.user.slice(0, OWNER_SIZE - 1);
  const group = member.group.slice(0, OWNER_SIZE - 1);
  const numbers = octal(mode, 8) + octal(uid, 8) + octal(gid, 8) + octal(size, 12) + octal(Math.floor(mtime), 12);
  const checksum = sumOf(name + numbers + flag + target + magic + user + group + prefix) + BLANK_CHECKSUM;
  const owners = field(user, OWNER_SIZE) + field(group, OWNER_SIZE + 16);
  const tail = flag + field(target, NAME_SIZE) + magic + owners + field(prefix, BLOCK - 345);
  return `${field(name, NAME_SIZE)}${numbers}${octal(checksum, 7)} ${tail}`;
}

const field = (text: string, size: number): string => text + ZEROS.slice(0, size - text.length);

/** What does not fit in octal is written in base 256, marked by the top bit. */
function octal(value: number, size: number): string {
  if (value >= 0 && value < 8 ** (size - 1)) return `${value.toString(8).padStart(size - 1, "0")}\0`;
  const bits = BigInt.asUintN(8 * size, BigInt(value)) | (1n << BigInt(8 * size - 1));
  return bits.toString(16).replace(/../g, (digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

function numberIn(block: string, at: number, size: number): number {
  const first = block.charCodeAt(at);
  if (first < 0x80) return Number.parseInt(block.slice(at, at + size), 8) || 0;
  let value = first === 0xff ? -1 : first & 0x7f;
  for (let index = at + 1; index < at + size; index++) value = value * 256 + block.charCodeAt(index);
  return value;
}

function sumOf(text: string, start = 0, end = text.length): number {
  let sum = 0;
  for (let at = start; at < end; at++) sum += text.charCodeAt(at);
  return sum;
}
