import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UNMETERED } from "../meter.ts";
import { finish } from "../task.ts";
import { fromUnicode, toUnicode } from "../text/bytes.ts";
import { compileGlob } from "./compile.ts";
import recorded from "./fixtures/recorded.json";
import { parseGlob } from "./parse.ts";
import { escapeGlob, hasGlobChars, unescapeGlob } from "./text.ts";
import { TreeGlob } from "./tree-glob.ts";

/** `[[ $s == $p ]]`, then `${s#$p}`, `${s##$p}`, `${s%$p}`, `${s%%$p}` and `${s/$p/X}`. */
function uses(glob, subject) {
  const withoutPrefix = (longest) => subject.slice(Math.max(0, finish(glob.prefix(subject, longest, UNMETERED))));
  const withoutSuffix = (longest) => {
    const start = finish(glob.suffix(subject, longest, UNMETERED));
    return start < 0 ? subject : subject.slice(0, start);
  };
  const span = finish(glob.find(subject, 0, UNMETERED));
  const replaced = span ? `${subject.slice(0, span.start)}X${subject.slice(span.end)}` : subject;
  const texts = [withoutPrefix(false), withoutPrefix(true), withoutSuffix(false), withoutSuffix(true), replaced];
  return [finish(glob.matches(subject, UNMETERED)), ...texts.map(toUnicode)];
}

const matches = (pattern, subject, options) => finish(compileGlob(pattern, options).matches(subject, UNMETERED));

test.each(recorded)("%s on %j, as in bash 5.2", (pattern, subject, ...expected) => {
  expect(uses(compileGlob(fromUnicode(pattern), { extglob: true }), fromUnicode(subject))).toEqual(expected);
});

test.each([
  ["*", ".a", { period: true }, false],
  ["*.a", ".a", { period: true }, false],
  ["[.]a", ".a", { period: true }, false],
  [".*", ".a", { period: true }, true],
  ["!(b)", ".a", { period: true, extglob: true }, false],
  ["@(.a|b)", ".a", { period: true, extglob: true }, true],
  ["a/*", "a/.b", { period: true }, true],
  ["a/*", "a/.b", { period: true, pathname: true }, false],
  ["*b", "a/b", { pathname: true }, false],
  ["a[+-9]b", "a/b", { pathname: true }, false],
  ["*/?", "a/b", { pathname: true }, true],
  ["@(a)", "@(a)", {}, true],
  ["@(a", "@(a", { extglob: true }, true],
  ["*.TS", "a.ts", { ignoreCase: true }, true],
  ["??", "\xc3\xa9", { bytes: true }, true],
  ["??", "\0\xff", {}, true],
])("%s on %j with %j", (pattern, subject, options, expected) => {
  expect(matches(pattern, subject, options)).toBe(expected);
});

test("the string methods agree with the regex engines", async () => {
  const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 6 }).map(fromUnicode);
  const agree = (pattern, subject) => {
    expect(uses(compileGlob(pattern), subject)).toEqual(uses(new TreeGlob(parseGlob(pattern, {})), subject));
  };
  await fc.assert(fc.property(text("a", "b", "é", "*", "*", "\\*"), text("a", "a", "b", "é", "*"), agree), {
    seed: 1,
    numRuns: 2000,
  });
});

test("escaped text is no pattern, and matches itself", async () => {
  const holds = (text) => {
    const pattern = escapeGlob(text);
    return (
      !hasGlobChars(pattern, true) &&
      unescapeGlob(pattern) === text &&
      matches(`@(${pattern})`, text, { extglob: true })
    );
  };
  await fc.assert(fc.property(fc.string(), holds), { seed: 1 });
});

test("wildcards are told from text", () => {
  const patterns = ["a*", "a?", "[a]", "+(a)", "[", "[a/b]", "\\*", "a]"];
  expect(patterns.filter((pattern) => hasGlobChars(pattern, true))).toEqual(["a*", "a?", "[a]", "+(a)"]);
});
