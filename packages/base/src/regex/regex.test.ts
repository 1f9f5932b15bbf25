import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UNMETERED } from "../meter.ts";
import { finish } from "../task.ts";
import { fromUnicode, toUnicode } from "../text/bytes.ts";
import { compileRegex, escapeRegex } from "./compile.ts";
import recorded from "./fixtures/recorded.json";

const exec = (regex, subject, from = 0) => finish(regex.exec(subject, from, UNMETERED));

function firstMatch(source, options, subject) {
  try {
    const regex = compileRegex(fromUnicode(source), options);
    const match = exec(regex, fromUnicode(subject));
    if (!match) return null;
    return Array.from({ length: regex.groupCount + 1 }, (_, index) => toUnicode(match.group(index) ?? ""));
  } catch (failure) {
    return failure.message;
  }
}

function matchingLines(regex, block, separator) {
  const starts = [];
  for (let at = 0; ;) {
    const start = finish(regex.findLine(block, at, UNMETERED, separator));
    if (start < 0) return starts;
    starts.push(start);
    at = block.indexOf(separator, start) + 1 || block.length;
  }
}

// Each row holds the match and its groups, null, or the message, from GNU sed 4.9, grep 3.8, gawk 5.2, bash or rg.
describe.each(recorded)("as $tool", ({ options, rows }) => {
  test.each(rows)("%s on %j", (source, subject, expected) => {
    expect(firstMatch(source, options, subject)).toEqual(expected);
  });
});

test("a search from an offset still sees what comes before", () => {
  expect(exec(compileRegex("^a", { syntax: "basic" }), "aa", 1)).toBeUndefined();
  expect(exec(compileRegex("\\<a", { syntax: "basic" }), "aa a", 1).start).toBe(3);
});

test("groups have names and offsets", () => {
  const regex = compileRegex("(?<key>\\w+)=(x)?(?P<value>\\d+)", { syntax: "perl" });
  const match = exec(regex, " ab=12");
  expect([...regex.groupNames]).toEqual([
    ["key", 1],
    ["value", 3],
  ]);
  expect([0, 1, 2, 3].map((index) => match.groupStart(index))).toEqual([1, 1, -1, 4]);
});

test("each source counts its own back-references", () => {
  expect(exec(compileRegex(["(a)\\1", "(b)\\1"], { syntax: "extended" }), "abb").group(0)).toBe("bb");
});

test("an empty list of sources matches nothing", () => {
  expect(matchingLines(compileRegex([], { syntax: "basic" }), "a\n\n", "\n")).toEqual([]);
});

test("a stray byte matches no dot, unless the locale is C", () => {
  expect(exec(compileRegex(".*", { syntax: "basic" }), "a\0\xffb").group(0)).toBe("a\0");
  expect(exec(compileRegex(".*", { syntax: "basic", bytes: true }), "a\0\xffb").end).toBe(4);
});

test("no match runs from one line into the next, and a carriage return ends none", () => {
  expect(matchingLines(compileRegex("a[^x]*b$", { syntax: "basic" }), "a\nb\nab\r\nab", "\n")).toEqual([8]);
  expect(matchingLines(compileRegex("^a.b", { syntax: "basic" }), "x\na-b\0a\nb\0", "\0")).toEqual([6]);
});

test("escaped text matches itself", async () => {
  const matchesItself = (text, syntax) =>
    exec(compileRegex(escapeRegex(text), { syntax, whole: "line" }), text) !== undefined;
  await fc.assert(fc.property(fc.string(), fc.constantFrom("extended", "awk", "perl"), matchesItself), { seed: 1 });
});

test("a long list of texts matches as the same alternatives would", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "B", " ", "é", "É"), maxLength: 6 }).map(fromUnicode);
  const options = fc.record({
    syntax: fc.constantFrom("extended", "perl"),
    ignoreCase: fc.boolean(),
    whole: fc.constantFrom(undefined, "word", "line"),
  });
  const padding = Array.from({ length: 100 }, (_, index) => `padding${index}`);
  const agree = (words, subject, chosen) => {
    const [short, long] = [words, [...words, ...padding]].map((sources) =>
      exec(compileRegex(sources, chosen), subject),
    );
    expect([long?.start, long?.end]).toEqual([short?.start, short?.end]);
  };
  await fc.assert(fc.property(fc.array(text), text, options, agree), { seed: 1, numRuns: 400 });
});
