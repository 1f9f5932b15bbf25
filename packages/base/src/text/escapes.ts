// Backslash escapes. Every tool reads them a little differently; the table says how.
import { append } from "./bytes.ts";
import { checkEscapes } from "./pieces.ts";
import { encodeCodePoint } from "./utf8.ts";

export type EscapeDialect =
  /** `$'…'` and `${x@E}` */
  | "ansi-c"
  | "echo"
  | "printf-format"
  | "printf-b"
  | "gnu-echo"
  | "gnu-printf-format"
  | "gnu-printf-b"
  | "tr"
  | "awk"
  | "find"
  | "stat";

export interface Escape {
  readonly text: string;
  /** Where to go on reading. */
  readonly end: number;
  /** Output ends here: at `\c`, or at a problem that is fatal. */
  readonly stopped?: boolean;
  /** What the tool says on stderr, after its name. */
  readonly problem?: string | undefined;
}

interface Rules {
  /** The characters that make an escape by themselves. */
  readonly simple: string;
  /** `\nnn`, `\0nnn`, or either. In tr's, a third digit counts only if the value fits a byte. */
  readonly octal: "plain" | "after-zero" | "either" | "fitting";
  /** Which of `x`, `u` and `U` take hexadecimal digits. */
  readonly hex: string;
  /** What becomes of too few, or forbidden, hexadecimal digits; by default, an unknown escape. */
  readonly badHex?: "warn" | "fail";
  readonly c?: "stop" | "control";
  /** What an unknown escape gives. After "backslash", the next character is read afresh: `\%d` holds a directive. */
  readonly unknown: "backslash" | "both" | "character";
  readonly warnUnknown?: (char: string) => string;
  readonly warnTrailing?: string;
}

const C = "abfnrtv\\";

const DIALECTS: Readonly<Record<EscapeDialect, Rules>> = {
  "ansi-c": { simple: `${C}eE'"?`, octal: "plain", hex: "xuU", c: "control", unknown: "both" },
  echo: { simple: `${C}eE`, octal: "after-zero", hex: "xuU", c: "stop", unknown: "both" },
  "printf-format": { simple: `${C}eE'"?`, octal: "plain", hex: "xuU", badHex: "warn", unknown: "backslash" },
  "printf-b": { simple: `${C}eE`, octal: "either", hex: "xuU", badHex: "warn", c: "stop", unknown: "backslash" },
  "gnu-echo": { simple: `${C}e`, octal: "either", hex: "x", c: "stop", unknown: "both" },
  "gnu-printf-format": { simple: `${C}e"`, octal: "plain", hex: "xuU", badHex: "fail", c: "stop", unknown: "both" },
  "gnu-printf-b": { simple: `${C}e"`, octal: "either", hex: "xuU", badHex: "fail", c: "stop", unknown: "both" },
  tr: {
    simple: C,
    octal: "fitting",
    hex: "",
    unknown: "character",
    warnTrailing: "warning: an unescaped backslash at end of string is not portable",
  },
  awk: {
    simple: `${C}"`,
    octal: "plain",
    hex: "x",
    unknown: "character",
    warnUnknown: (char) =>
      char === "x"
        ? "warning: no hex digits in `\\x' escape sequence"
        : `warning: escape sequence \`\\${char}' treated as plain \`${char}'`,
  },
  find: {
    simple: C,
    octal: "plain",
    hex: "",
    c: "stop",
    unknown: "both",
    warnUnknown: (char) => `warning: unrecognized escape \`\\${char}'`,
    warnTrailing: "warning: escape `\\' followed by nothing at all",
  },
  stat: {
    simple: `${C}e"`,
    octal: "plain",
    hex: "x",
    unknown: "character",
    warnUnknown: (char) => `warning: unrecognized escape '\\${char}'`,
    warnTrailing: "warning: backslash at end of format",
  },
};

const LETTERS = "abeEfnrtv";
const CONTROLS = "\x07\b\x1b\x1b\f\n\r\t\v";

/** Replaces every escape in a text. `stopped` tells that `\c` cut it short. */
export function decodeEscapes(
  text: string,
  dialect: EscapeDialect,
  warn?: (problem: string) => void,
): { text: string; stopped: boolean } {
  let decoded = "";
  let from = 0;
  let count = 0;
  for (let at = text.indexOf("\\"); at >= 0; at = text.indexOf("\\", from)) {
    checkEscapes(++count);
    const read = readEscape(text, at, dialect);
    if (read.problem) warn?.(read.problem);
    decoded = append(decoded, text.slice(from, at));
    if (read.stopped) return { text: decoded, stopped: true };
    if (read.text === "\0" && dialect === "ansi-c") return { text: decoded, stopped: false };
    decoded = append(decoded, read.text);
    from = read.end;
  }
  return { text: decoded + text.slice(from), stopped: false };
}

/** Reads the escape whose backslash is at `at`. */
export function readEscape(text: string, at: number, dialect: EscapeDialect): Escape {
  const rules = DIALECTS[dialect];
  const char = text[at + 1];
  const end = at + 2;
  if (char === undefined) return { text: "\\", end: at + 1, problem: rules.warnTrailing };
  if (rules.simple.includes(char)) return { text: CONTROLS[LETTERS.indexOf(char)] ?? char, end };
  if (char === "0" || (char >= "1" && char <= "7" && rules.octal !== "after-zero")) return readOctal(text, at, rules);
  if (char === "c" && rules.c === "stop") return { text: "", end, stopped: true };
  if (char === "c" && rules.c === "control" && end < text.length) return readControl(text, end);
  if (dialect === "ansi-c" && text.startsWith("x{", at + 1)) return readBracedHex(text, end + 1);
  if (dialect === "awk" && char === "\n") return { text: "", end };
  return (rules.hex.includes(char) ? readHex(text, at, rules) : undefined) ?? readUnknown(char, at, rules);
}

function readUnknown(char: string, at: number, rules: Rules): Escape {
  if (rules.unknown === "backslash") return { text: "\\", end: at + 1 };
  return { text: rules.unknown === "both" ? `\\${char}` : char, end: at + 2, problem: rules.warnUnknown?.(char) };
}

const byte = (value: number): string => String.fromCharCode(value & 0xff);

function readDigits(text: string, start: number, most: number, radix: number): { value: number; end: number } {
  let value = 0;
  let end = start;
  for (; end < start + most; end++) {
    const digit = Number.parseInt(text.charAt(end), radix);
    if (Number.isNaN(digit)) break;
    value = (value * radix + digit) >>> 0;
  }
  return { value, end };
}

function readOctal(text: string, at: number, { octal }: Rules): Escape {
  const zeroIsPrefix = text[at + 1] === "0" && (octal === "after-zero" || octal === "either");
  const { value, end } = readDigits(text, at + (zeroIsPrefix ? 2 : 1), 3, 8);
  if (value <= 0xff || octal !== "fitting") return { text: byte(value), end };
  const problem =
    `warning: the ambiguous octal escape ${text.slice(at, end)} is being\n` +
    `\tinterpreted as the 2-byte sequence \\0${text.slice(at + 1, end - 1)}, ${text[end - 1]}`;
  return { text: byte(value >> 3), end: end - 1, problem };
}

function readControl(text: string, at: number): Escape {
  const end = at + (text.startsWith("\\\\", at) ? 2 : 1);
  return { text: text[at] === "?" ? "\x7f" : byte(text.charCodeAt(at) & 0x1f), end };
}

function readBracedHex(text: string, start: number): Escape {
  const { value, end } = readDigits(text, start, text.length, 16);
  return { text: byte(value), end: text[end] === "}" ? end + 1 : end };
}

function readHex(text: string, at: number, { badHex }: Rules): Escape | undefined {
  const letter = text[at + 1];
  const isByte = letter === "x";
  const most = isByte ? 2 : letter === "u" ? 4 : 8;
  const { value, end } = readDigits(text, at + 2, most, 16);
  const count = end - at - 2;
  if (badHex === "fail") {
    const fail = (problem: string): Escape => ({ text: "", end, stopped: true, problem });
    if (count < (isByte ? 1 : most)) return fail("missing hexadecimal number in escape");
    if (!isByte && !isUniversalName(value)) {
      return fail(`invalid universal character name \\${letter}${value.toString(16).padStart(most, "0")}`);
    }
  }
  if (count > 0) return { text: isByte ? byte(value) : value < 2 ** 31 ? encodeCodePoint(value) : "", end };
  if (badHex !== "warn") return undefined;
  return { text: "\\", end: at + 1, problem: `missing ${isByte ? "hex" : "unicode"} digit for \\${letter}` };
}

/** C99 allows no surrogates, and below U+00A0 only `$`, `@` and the backquote. */
const isUniversalName = (point: number): boolean =>
  point < 0xa0 ? "$@`".includes(byte(point)) : point < 0xd800 || point > 0xdfff;
