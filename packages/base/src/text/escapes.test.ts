import { expect, test } from "vitest";
import { decodeEscapes, readEscape } from "../index.ts";

const SAMPLE = '\\e|\\101|\\0101|\\x41|\\u00e9|\\q|\\"|\\cAb';

test.each([
  ["ansi-c", '\x1b|A|\b1|A|\xc3\xa9|\\q|"|\x01b'],
  ["echo", '\x1b|\\101|A|A|\xc3\xa9|\\q|\\"|'],
  ["printf-format", '\x1b|A|\b1|A|\xc3\xa9|\\q|"|\\cAb'],
  ["printf-b", '\x1b|A|A|A|\xc3\xa9|\\q|\\"|'],
  ["gnu-echo", '\x1b|A|A|A|\\u00e9|\\q|\\"|'],
  ["gnu-printf-format", '\x1b|A|\b1|A|\xc3\xa9|\\q|"|'],
  ["gnu-printf-b", '\x1b|A|A|A|\xc3\xa9|\\q|"|'],
  ["find", '\\e|A|\b1|\\x41|\\u00e9|\\q|\\"|'],
  ["stat", '\x1b|A|\b1|A|u00e9|q|"|cAb'],
  ["awk", 'e|A|\b1|A|u00e9|q|"|cAb'],
])("%s", (dialect, expected) => {
  expect(decodeEscapes(SAMPLE, dialect).text).toBe(expected);
});

test("$'…' ends at a NUL, and echo at \\c", () => {
  expect(decodeEscapes("a\\0b", "ansi-c")).toEqual({ text: "a", stopped: false });
  expect(decodeEscapes("a\\cb", "echo")).toEqual({ text: "a", stopped: true });
});

test("tr leaves a digit that would overflow the byte", () => {
  expect(readEscape("a\\400", 1, "tr")).toMatchObject({ text: " ", end: 4 });
});
