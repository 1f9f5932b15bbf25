// git's form for a file that is not text: its whole contents, as a zlib stream in base 85.
import { SHA1, startHash } from "@sandshell/bashkit-base";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const BYTES_PER_LINE = 52;
const MAX_BLOCK = 0xffff;
const ADLER_MODULUS = 65_521;

/** Undefined is no file. The second half lets `git apply -R` undo it. */
export const binaryPatch = (before: string | undefined, after: string | undefined): string =>
  `index ${blobId(before)}..${blobId(after)}\nGIT binary patch\n${literal(after ?? "")}${literal(before ?? "")}`;

function blobId(bytes: string | undefined): string {
  if (bytes === undefined) return "0".repeat(40);
  const digest = startHash(SHA1, SHA1.bits);
  digest.update(`blob ${bytes.length}\0${bytes}`);
  return digest.result();
}

function literal(bytes: string): string {
  const stream = zlibStored(bytes);
  const lines = [`literal ${bytes.length}`];
  for (let at = 0; at < stream.length; at += BYTES_PER_LINE) {
    const piece = stream.slice(at, at + BYTES_PER_LINE);
    // The letters A to z give the line's length, from 1 to 52.
    lines.push(DIGITS[9 + piece.length] + base85(piece));
  }
  return `${lines.join("\n")}\n\n`;
}

function base85(bytes: string): string {
  const codes: number[] = [];
  for (let at = 0; at < bytes.length; at += 4) {
    let word = 0;
    for (let offset = 0; offset < 4; offset++) word = word * 256 + (bytes.charCodeAt(at + offset) || 0);
    for (let unit = 85 ** 4; unit >= 1; unit /= 85) codes.push(DIGITS.charCodeAt(Math.floor(word / unit) % 85));
  }
  return String.fromCharCode(...codes);
}

/** Blocks that are not compressed, so that the core needs no compressor. */
function zlibStored(bytes: string): string {
  let stream = "\x78\x01";
  for (let at = 0; at === 0 || at < bytes.length; at += MAX_BLOCK) {
    const block = bytes.slice(at, at + MAX_BLOCK);
    const [low, high] = [block.length & 0xff, block.length >> 8];
    const isLast = at + MAX_BLOCK >= bytes.length;
    stream += String.fromCharCode(Number(isLast), low, high, low ^ 0xff, high ^ 0xff) + block;
  }
  return stream + adler32(bytes);
}

function adler32(bytes: string): string {
  let [sum, total] = [1, 0];
  for (let at = 0; at < bytes.length; at++) {
    sum = (sum + bytes.charCodeAt(at)) % ADLER_MODULUS;
    total = (total + sum) % ADLER_MODULUS;
  }
  return String.fromCharCode(total >> 8, total & 0xff, sum >> 8, sum & 0xff);
}
