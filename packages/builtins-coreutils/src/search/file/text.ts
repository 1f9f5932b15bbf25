// The encoding of a text and the shape of its lines.
import { countChars, fromUnicode, isAscii, isValidUtf8, toBytes } from "@sandshell/bashkit-base";

const SAMPLE_SIZE = 65_536;
const LONG_LINE = 300;
const NEVER_IN_TEXT = /[\0-\x06\x0e-\x1a\x1c-\x1f\x7f]/;
const UTF8_MARK = "\xef\xbb\xbf";

const UTF16 = new Map([
  ["\xff\xfe", { charset: "utf-16le", name: "Unicode text, UTF-16, little-endian" }],
  ["\xfe\xff", { charset: "utf-16be", name: "Unicode text, UTF-16, big-endian" }],
]);

export interface Text {
  readonly name: string;
  readonly charset: string;
  /** Its start, with no byte order mark, and in UTF-8 if it was in UTF-16. */
  readonly sample: string;
}

/** Undefined for binary data. */
export function readAsText(data: string): Text | undefined {
  const start = data.slice(0, SAMPLE_SIZE);
  const wide = UTF16.get(start.slice(0, 2));
  const sample = wide ? fromUnicode(new TextDecoder(wide.charset).decode(toBytes(start))) : start;
  if (NEVER_IN_TEXT.test(sample)) return undefined;
  if (wide) return { ...wide, sample };
  if (isAscii(sample.replaceAll("\x85", ""))) return { name: "ASCII", charset: "us-ascii", sample };
  // The sample may end in the middle of a character.
  if (isValidUtf8(sample.length < SAMPLE_SIZE ? sample : sample.replace(/[\xc2-\xf4][\x80-\xbf]{0,2}$/, ""))) {
    const hasMark = sample.startsWith(UTF8_MARK) && sample !== UTF8_MARK;
    const name = `Unicode text, UTF-8${hasMark ? " (with BOM)" : ""}`;
    return { name, charset: "utf-8", sample: hasMark ? sample.slice(UTF8_MARK.length) : sample };
  }
  return /[\x80-\x84\x86-\x9f]/.test(sample)
    ? { name: "Non-ISO extended-ASCII", charset: "unknown-8bit", sample }
    : { name: "ISO-8859", charset: "iso-8859-1", sample };
}

/** What follows the word "text", such as ", with CRLF line terminators". */
export function describeLines({ sample, charset }: Text): string {
  const isUnicode = charset.startsWith("utf");
  const nextLine = isUnicode ? "\xc2\x85" : "\x85";
  const lines = sample.replaceAll(nextLine, "\n").split(/[\r\n]/);
  const longest = lines.reduce((most, line) => Math.max(most, isUnicode ? countChars(line) : line.length), 0);
  const terminators = [
    sample.includes("\r\n") && "CRLF",
    (sample.length < SAMPLE_SIZE ? /\r(?!\n)/ : /\r[^\n]/).test(sample) && "CR",
    /(?<!\r)\n/.test(sample) && "LF",
    sample.includes(nextLine) && "NEL",
  ]
    .filter(Boolean)
    .join(", ");
  const remarks = [
    longest > LONG_LINE && `very long lines (${longest})`,
    terminators !== "LF" && `${terminators || "no"} line terminators`,
    sample.includes("\x1b") && "escape sequences",
    sample.includes("\b") && "overstriking",
  ];
  return remarks.map((remark) => (remark ? `, with ${remark}` : "")).join("");
}
