// The formats that announce themselves in their first bytes.
import { describeGzip, describeXz, describeZip } from "./archives.ts";
import { bigEndian, byteAt, details, littleEndian } from "./fields.ts";
import { type Kind, kind } from "./kind.ts";
import { describeBitmap, describeGif, describeJpeg, describePdf, describePng, describeWave } from "./media.ts";

const HEADER_SIZE = 4096;

type Signature = readonly [start: RegExp, mime: string, description: string | ((data: string, tail: string) => string)];

const SIGNATURES: readonly Signature[] = [
  [/^.{257}ustar {2}\0/s, "application/x-tar", "POSIX tar archive (GNU)"],
  [/^.{257}ustar\0/s, "application/x-tar", "POSIX tar archive"],
  [/^\x1f\x8b/, "application/gzip", describeGzip],
  [/^BZh[1-9]/, "application/x-bzip2", (data) => `bzip2 compressed data, block size = ${data[3]}00k`],
  [/^\xfd7zXZ\0/, "application/x-xz", describeXz],
  [/^\(\xb5\/\xfd/, "application/zstd", "Zstandard compressed data (v0.8+), Dictionary ID: None"],
  [
    /^7z\xbc\xaf'\x1c/,
    "application/x-7z-compressed",
    (data) => `7-zip archive data, version ${byteAt(data, 6)}.${byteAt(data, 7)}`,
  ],
  [/^PK\x03\x04.{26}/s, "application/zip", describeZip],
  [/^PK\x05\x06/, "application/zip", "Zip archive data (empty)"],
  [/^!<arch>\n/, "application/x-archive", "current ar archive"],
  [/^\x89PNG\r\n\x1a\n\0\0\0\rIHDR/, "image/png", describePng],
  [/^GIF8[79]a/, "image/gif", describeGif],
  [/^\xff\xd8\xff./s, "image/jpeg", describeJpeg],
  [/^BM.{12}\(\0\0\0/s, "image/bmp", describeBitmap],
  [/^RIFF.{4}WEBP/s, "image/webp", "RIFF (little-endian) data, Web/P image"],
  [/^<svg|^<!DOCTYPE svg|^<\?xml version=.*<svg/s, "image/svg+xml", "SVG Scalable Vector Graphics image"],
  [/^RIFF.{4}WAVE/s, "audio/x-wav", describeWave],
  [
    /^ID3[\x02-\x04]/,
    "application/octet-stream",
    (data) => `Audio file with ID3 version 2.${byteAt(data, 3)}.${byteAt(data, 4)}`,
  ],
  [/^.{4}ftypisom/s, "video/mp4", "ISO Media, MP4 Base Media v1 [ISO 14496-12:2003]"],
  [/^wOFF\0\x01\0\0/, "font/woff", "Web Open Font Format, TrueType"],
  [/^wOF2\0\x01\0\0/, "font/woff2", "Web Open Font Format (Version 2), TrueType"],
  [/^%PDF-/, "application/pdf", describePdf],
  [/^\{\\rtf1\\ansi/, "text/rtf", "Rich Text Format data, version 1, ANSI"],
  [/^SQLite format 3\0/, "application/vnd.sqlite3", describeSqlite],
  [/^\0asm\x01\0\0\0/, "application/wasm", "WebAssembly (wasm) binary module version 0x1 (MVP)"],
  [/^\x7fELF.{12}\x01\0/s, "application/x-object", describeElf],
  [/^\x7fELF.{12}\x02\0/s, "application/x-executable", describeElf],
  [/^\x7fELF.{12}\x03\0/s, "application/x-sharedlib", describeElf],
  [/^\x7fELF/, "application/octet-stream", describeElf],
  [/^-----BEGIN CERTIFICATE-----/, "text/plain", "PEM certificate"],
  [/^-----BEGIN CERTIFICATE REQ/, "text/plain", "PEM certificate request"],
  [/^-----BEGIN (?:RSA|DSA|EC) PRIVATE/, "text/plain", (data) => `PEM ${data.split(" ", 2)[1]} private key`],
  [/^-----BEGIN OPENSSH PRIVATE/, "text/plain", "OpenSSH private key"],
  [/^ssh-rsa /, "text/plain", "OpenSSH RSA public key"],
  [/^ssh-ed25519 /, "text/plain", "OpenSSH ED25519 public key"],
  [/^\xff\xfe\0\0/, "text/plain", "Unicode text, UTF-32, little-endian"],
];

/** `tail` is the last four bytes of the file. */
export function signatureKind(data: string, tail: string): Kind | undefined {
  const header = data.slice(0, HEADER_SIZE);
  const [, mime, description] = SIGNATURES.find(([start]) => start.test(header)) ?? [];
  if (!mime || !description) return undefined;
  return kind(typeof description === "string" ? description : description(data, tail), mime);
}

function describeSqlite(data: string): string {
  const number = (at: number): number => bigEndian(data, at, 4);
  return details(
    "SQLite 3.x database",
    number(60) > 0 && `user version ${number(60)}`,
    `last written using SQLite version ${number(96)}`,
    bigEndian(data, 16, 2) !== 4096 && `page size ${bigEndian(data, 16, 2)}`,
    byteAt(data, 18) !== 1 && `writer version ${byteAt(data, 18)}, read version ${byteAt(data, 19)}`,
    `file counter ${number(24)}`,
    `database pages ${number(28)}`,
    number(32) > 0 && `1st free page ${number(32)}, free pages ${number(36)}`,
    `cookie ${number(40) > 0 ? "0x" : ""}${number(40).toString(16)}`,
    `schema ${number(44)}`,
    [undefined, "UTF-8", "UTF-16 little endian", "UTF-16 big endian"][number(56)],
    `version-valid-for ${number(92)}`,
  );
}

function describeElf(data: string): string {
  const type = ["", " relocatable", " executable", " shared object"][littleEndian(data, 16, 2)] ?? "";
  const machine = { 3: "Intel 80386", 40: "ARM", 62: "x86-64", 183: "ARM aarch64" }[littleEndian(data, 18, 2)];
  const title = `ELF${["", " 32-bit", " 64-bit"][byteAt(data, 4)] ?? ""}${["", " LSB", " MSB"][byteAt(data, 5)] ?? ""}${type}`;
  return details(title, machine, littleEndian(data, 20, 4) === 1 && "version 1") + (data[7] === "\0" ? " (SYSV)" : "");
}
