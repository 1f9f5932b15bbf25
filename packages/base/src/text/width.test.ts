import { expect, test } from "vitest";
import { charWidth, displayWidth, fromUnicode } from "../index.ts";

test.each([
  ["plain", 5],
  ["e\u0301", 1],
  ["\u65e5\u672c\ud83d\ude00", 6],
  ["a\u200db", 2],
  ["\u1100\u1161", 2],
])("%s takes %i columns", (text, width) => {
  expect(displayWidth(fromUnicode(text))).toBe(width);
});

test("controls, line separators and unassigned points have no width", () => {
  expect([0x1b, 0x85, 0x2028, 0x378, 0x110000].map(charWidth)).toEqual([-1, -1, -1, -1, -1]);
});
