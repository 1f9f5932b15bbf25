// Inside the sandbox every string holds one byte in each character. These are the crossings to and from the host's
// Unicode strings and Uint8Arrays, and the care that V8's string representation needs.

const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const NodeBuffer = globalThis.Buffer as typeof Buffer | undefined;
const MAX_CALL_ARGUMENTS = 8192;

export const isAscii = (text: string): boolean => !NON_ASCII.test(text);

/** A byte string with the contents of an array, or of its first `length` bytes. */
export function fromBytes(bytes: Uint8Array, length = bytes.length): string {
  // V8 keeps a short array on its heap, and asking for its buffer or a subarray moves it out, slowly.
  if (NodeBuffer && length > 64) return NodeBuffer.from(bytes.buffer, bytes.byteOffset, length).toString("latin1");
  // TextDecoder's "latin1" is Windows-1252, which would change 0x80-0x9F.
  if (length <= MAX_CALL_ARGUMENTS) return fromCodes(length === bytes.length ? bytes : bytes.slice(0, length));
  const pieces: string[] = [];
  for (let at = 0; at < length; at += MAX_CALL_ARGUMENTS)
    pieces.push(fromCodes(bytes.subarray(at, Math.min(length, at + MAX_CALL_ARGUMENTS))));
  return pieces.join("");
}

const fromCodes = (bytes: Uint8Array): string => Reflect.apply(String.fromCharCode, undefined, bytes);

/** A new array with the contents of a byte string. */
export function toBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  writeBytes(bytes, 0, text);
  return bytes;
}

/** Copies a byte string into an array, and returns the offset after it. */
export function writeBytes(bytes: Uint8Array, offset: number, text: string): number {
  if (NodeBuffer && text.length > 64) NodeBuffer.from(bytes.buffer, bytes.byteOffset + offset).write(text, "latin1");
  else for (let at = 0; at < text.length; at++) bytes[offset + at] = text.charCodeAt(at);
  return offset + text.length;
}

/** The UTF-8 bytes of a Unicode string. */
export const fromUnicode = (text: string): string => (isAscii(text) ? text : fromBytes(encoder.encode(text)));

/** Reads a byte string as UTF-8; what is not valid becomes U+FFFD. */
export const toUnicode = (text: string): string => (isAscii(text) ? text : decoder.decode(toBytes(text)));

/** V8 copies a slice shorter than this, and makes a longer one point into its parent. */
const SHORTEST_SLICE = 13;

/** A copy to store for long: a slice would keep the whole of its parent alive, uncharged. */
export const detach = (text: string): string => (text.length < SHORTEST_SLICE ? text : ` ${text}`.slice(1));

/** A slice that may outlive its parent: copied if it is the lesser part of a long text. */
export function cutOut(text: string, start: number, end?: number): string {
  const piece = text.slice(start, end);
  return text.length > LARGE_PIECE && piece.length < text.length / 2 ? detach(piece) : piece;
}

/** Beside a piece this long, its node costs next to nothing. */
const LARGE_PIECE = 4096;

/** `text + more` for a string that grows by many small pieces, each of which costs V8 a 32-byte node until flattened. */
export function append(text: string, more: string): string {
  const joined = text + more;
  if (more.length >= LARGE_PIECE) return joined;
  const grain = Math.max(10, 27 - Math.clz32(joined.length));
  // A match flattens, and unlike a conversion is not optimised away. One at each 3% of growth keeps the copying linear.
  if (joined.length >>> grain !== text.length >>> grain) /^/.test(joined);
  return joined;
}

/** The order of the C locale. */
export const compareBytes = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

/** Once this many finds have come less than `DENSE_GAP` bytes apart, looking at every byte beats searching. */
const DENSE_SAMPLE = 128;
const DENSE_GAP = 16;
const LONGEST_COPIED = 1 << 20;

export function countOf(text: string, byte: string): number {
  let count = 0;
  for (let at = text.indexOf(byte); at >= 0; at = text.indexOf(byte, at + 1)) {
    if (++count === DENSE_SAMPLE && at < DENSE_SAMPLE * DENSE_GAP && byte.length === 1 && text.length <= LONGEST_COPIED)
      return countDensely(toBytes(text), byte.charCodeAt(0));
  }
  return count;
}

/** Four bytes at a time. */
function countDensely(bytes: Uint8Array, code: number): number {
  const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
  const pattern = Math.imul(code, 0x01010101);
  let count = 0;
  for (let at = 0; at < words.length; at++) {
    const difference = words[at]! ^ pattern;
    const zeroBytes = ~(((difference & 0x7f7f7f7f) + 0x7f7f7f7f) | difference) & 0x80808080;
    count += Math.imul(zeroBytes >>> 7, 0x01010101) >>> 24;
  }
  for (let at = 4 * words.length; at < bytes.length; at++) if (bytes[at] === code) count++;
  return count;
}

/** As much of a text as a C string would hold. */
export function beforeNul(text: string): string {
  const nul = text.indexOf("\0");
  return nul < 0 ? text : text.slice(0, nul);
}
