import {
  controlOf,
  escapeInOctal,
  Failure,
  type Meter,
  quoteValue,
  stepsFor,
  UNMETERED,
} from "@sandshell/bashkit-base";

/** One part of a set: some bytes, or `[c*n]`. A repeat with no count fills the second set to the length of the first. */
export type Part =
  | { readonly kind: "bytes"; readonly bytes: readonly number[] }
  | { readonly kind: "class"; readonly bytes: readonly number[]; readonly name: string }
  | { readonly kind: "equivalent"; readonly bytes: readonly number[] }
  | { readonly kind: "repeat"; readonly bytes: readonly number[]; readonly count: number | undefined };

const CLASSES: ReadonlyMap<string, string> = new Map([
  ["alnum", "0-9A-Za-z"],
  ["alpha", "A-Za-z"],
  ["blank", "\t "],
  ["cntrl", "\0-\x1f\x7f"],
  ["digit", "0-9"],
  ["graph", "!-~"],
  ["lower", "a-z"],
  ["print", " -~"],
  ["punct", "!-/:-@[-`{-~"],
  ["space", "\t-\r "],
  ["upper", "A-Z"],
  ["xdigit", "0-9A-Fa-f"],
]);

/** Added to the code of a byte that was escaped, so that it has no special meaning. */
const ESCAPED = 0x100;
/** The most that a byte of a set can cost once it is read: a third of a full range. */
const PART_BYTES = 768;
const BRACKETED = /\[([:=])(.*?)\1\]|\[(.)\*([^\]\u0100-\u01ff]*)\]/sy;
const REPEAT = /\[(.)\*(\d*)\]/sy;

function bytesFrom(first: number, last: number): number[] {
  const bytes: number[] = [];
  for (let byte = first; byte <= last; byte++) bytes.push(byte);
  return bytes;
}

export function parseSet(source: string, meter: Meter, warn: (message: string) => void): Part[] {
  meter.hold(source.length * PART_BYTES);
  const text = unescapeSet(source, warn);
  const parts: Part[] = [];
  for (let at = 0; at < text.length;) {
    if (text[at] === "[") meter.step(stepsFor(text.length - at));
    const bracketed = text[at] === "[" ? readBracketed(text, at) : undefined;
    const isRange = text[at + 1] === "-" && at + 2 < text.length;
    const length = bracketed?.length ?? (isRange ? 3 : 1);
    parts.push(bracketed?.part ?? rangeOf(byteAt(text, at), byteAt(text, at + length - 1)));
    at += length;
  }
  return parts;
}

const byteAt = (text: string, at: number): number => text.charCodeAt(at) % ESCAPED;

function unescapeSet(source: string, warn: (message: string) => void): string {
  return source.replace(/\\(?:([0-3][0-7]{2}|[0-7]{1,2})|(.)|$)/gs, (_, octal, char, at: number) => {
    if (!octal && !char) warn("warning: an unescaped backslash at end of string is not portable");
    const third = source[at + 3] ?? "";
    if (octal?.length === 2 && /[0-7]/.test(third)) {
      warn(
        `warning: the ambiguous octal escape \\${octal}${third} is being\n\tinterpreted as the 2-byte sequence \\0${octal}, ${third}`,
      );
    }
    const plain: string = controlOf(char) ?? char ?? "\\";
    return String.fromCharCode(ESCAPED + (octal ? Number.parseInt(octal, 8) : plain.charCodeAt(0)));
  });
}

function rangeOf(first: number, last: number): Part {
  if (first <= last) return { kind: "bytes", bytes: bytesFrom(first, last) };
  throw new Failure(`range-endpoints of '${show(first)}-${show(last)}' are in reverse collating sequence order`);
}

function show(code: number): string {
  const byte = String.fromCharCode(code);
  return byte >= " " && byte <= "~" ? byte : escapeInOctal(byte);
}

function readBracketed(text: string, at: number): { part: Part; length: number } | undefined {
  BRACKETED.lastIndex = at;
  const [whole, mark, name = "", repeated, count] = BRACKETED.exec(text) ?? [];
  if (!whole) return undefined;
  const { length } = whole;
  if (repeated) return { part: repeatOf(repeated, count!), length };
  const members = mark === ":" ? CLASSES.get(name) : undefined;
  if (members) return { part: { kind: "class", name, bytes: classBytes(members) }, length };
  if (mark === "=" && name.length === 1) return { part: { kind: "equivalent", bytes: [byteAt(name, 0)] }, length };
  // `[:*3]:]` repeats a colon.
  REPEAT.lastIndex = at;
  const repeat = REPEAT.exec(text);
  if (repeat) return { part: repeatOf(repeat[1]!, repeat[2]!), length: repeat[0].length };
  const shown = Array.from(name, (char) => show(byteAt(char, 0))).join("");
  if (mark === ":")
    throw new Failure(name ? `invalid character class ${quoteValue(shown)}` : "missing character class name '[::]'");
  throw new Failure(
    name
      ? `${shown}: equivalence class operand must be a single character`
      : "missing equivalence class character '[==]'",
  );
}

const classBytes = (members: string): number[] => parseSet(members, UNMETERED, () => {}).flatMap(({ bytes }) => bytes);

function repeatOf(char: string, digits: string): Part {
  const count = Number.parseInt(digits, digits[0] === "0" ? 8 : 10);
  if (!/^(0[0-7]*|[1-9]\d*|)$/.test(digits) || count >= 2 ** 64)
    throw new Failure(`invalid repeat count ${quoteValue(digits)} in [c*n] construct`);
  return { kind: "repeat", bytes: [byteAt(char, 0)], count: count || undefined };
}

export const lengthOf = (part: Part): number => (part.kind === "repeat" ? (part.count ?? 0) : part.bytes.length);

export const totalLength = (parts: readonly Part[]): number => parts.reduce((sum, part) => sum + lengthOf(part), 0);

/** A table with 1 for each byte of the set. */
export function membersOf(parts: readonly Part[]): Uint8Array {
  const members = new Uint8Array(256);
  for (const part of parts) if (lengthOf(part) > 0) for (const byte of part.bytes) members[byte] = 1;
  return members;
}

export function complementOf(parts: readonly Part[]): Part[] {
  const members = membersOf(parts);
  return [{ kind: "bytes", bytes: bytesFrom(0, 255).filter((byte) => !members[byte]) }];
}
