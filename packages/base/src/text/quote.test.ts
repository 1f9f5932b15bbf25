import { expect, test } from "vitest";
import {
  quoteBackslash,
  quoteDouble,
  quoteForListing,
  quoteIfNeeded,
  quoteInStyle,
  quoteName,
  quoteNameIfNeeded,
  quoteReusable,
  quoteValue,
} from "../index.ts";

test.each([
  ["", "''", "''", '""', "''", ""],
  ["a b", "a\\ b", "'a b'", '"a b"', "'a b'", "'a b'"],
  ["it's", "it\\'s", "'it'\\''s'", '"it\'s"', "'it'\\''s'", "'it'\\''s'"],
  ["~a,b#", "\\~a\\,b#", "'~a,b#'", '"~a,b#"', "'~a,b#'", "'~a,b#'"],
  ["a\nb", "$'a\\nb'", "$'a\\nb'", "$'a\\nb'", "'a\nb'", "$'a\\nb'"],
  ["\x1b\xff", "$'\\E\\377'", "$'\\E\\377'", "$'\\E\\377'", "$'\\E\\377'", "$'\\E\\377'"],
  ["\xc3\xa9", "\xc3\xa9", "'\xc3\xa9'", '"\xc3\xa9"', "\xc3\xa9", "\xc3\xa9"],
  ["a:b", "a:b", "'a:b'", '"a:b"', "a:b", "a:b"],
  ['$x"', '\\$x\\"', "'$x\"'", '"\\$x\\""', "'$x\"'", "'$x\"'"],
  ["it's\n", "$'it\\'s\\n'", "$'it\\'s\\n'", "$'it\\'s\\n'", "'it'\\''s\n'", "$'it\\'s\\n'"],
])("bash quotes %j", (text, ...expected) => {
  const quoters = [quoteBackslash, quoteReusable, quoteDouble, quoteIfNeeded, quoteForListing];
  expect(quoters.map((quote) => quote(text))).toEqual(expected);
});

test.each([
  ["", "''", "''", "\xe2\x80\x98\xe2\x80\x99"],
  ["a b", "'a b'", "'a b'", "\xe2\x80\x98a b\xe2\x80\x99"],
  ["it's", '"it\'s"', '"it\'s"', "\xe2\x80\x98it's\xe2\x80\x99"],
  ["~a,b#", "'~a,b#'", "'~a,b#'", "\xe2\x80\x98~a,b#\xe2\x80\x99"],
  ["a\nb", "'a'$'\\n''b'", "'a'$'\\n''b'", "\xe2\x80\x98a\\nb\xe2\x80\x99"],
  ["\x1b\xff", "''$'\\033\\377'", "''$'\\033\\377'", "\xe2\x80\x98\\033\\377\xe2\x80\x99"],
  ["\xc3\xa9", "'\xc3\xa9'", "\xc3\xa9", "\xe2\x80\x98\xc3\xa9\xe2\x80\x99"],
  ["a:b", "'a:b'", "'a:b'", "\xe2\x80\x98a:b\xe2\x80\x99"],
  ['$x"', "'$x\"'", "'$x\"'", '\xe2\x80\x98$x"\xe2\x80\x99'],
  ["it's\n", "'''it'\\''s'$'\\n'", "'''it'\\''s'$'\\n'", "\xe2\x80\x98it's\\n\xe2\x80\x99"],
])("GNU quotes %j", (text, ...expected) => {
  expect([quoteName(text), quoteNameIfNeeded(text), quoteValue(text)]).toEqual(expected);
});

test.each([
  ["literal", 'a"\tb'],
  ["shell", "'a\"\tb'"],
  ["shell-escape", "'a\"'$'\\t''b'"],
  ["c", '"a\\"\\tb"'],
  ["c-maybe", '"a\\"\\tb"'],
  ["escape", 'a"\\tb'],
  ["clocale", '\xe2\x80\x98a"\\tb\xe2\x80\x99'],
])("the style %s", (style, expected) => {
  expect(quoteInStyle('a"\tb', style)).toBe(expected);
});
