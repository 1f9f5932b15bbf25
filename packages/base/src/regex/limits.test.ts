import { expect, test } from "vitest";
import { compileGlob } from "../glob/compile.ts";
import { UNMETERED } from "../meter.ts";
import { compileRegex } from "./compile.ts";
import { Native } from "./native/native.ts";
import { parseRegex } from "./syntax/parse.ts";

const SLICE = 10_000;

/** The result of some matching, or "stopped" if it has used a number of slices, pausing after each. */
function within(slices, start) {
  let fuel = SLICE;
  const step = (count = 1) => {
    fuel -= count;
    expect(fuel).toBeGreaterThan(-4 * SLICE);
    return fuel <= 0;
  };
  const task = start({ ...UNMETERED, step });
  for (let left = slices; left > 0; left--) {
    const { done, value } = task.next();
    if (done) return value;
    fuel = SLICE;
  }
  return "stopped";
}

const reachOf = (source) => new Native(parseRegex([source], { syntax: "extended" })).reach;

test.each([
  ["extended", "a*b$", undefined],
  ["extended", "a*", 1e6],
  ["extended", "^(a+)+b", undefined],
  ["extended", "(.*)(.*)(.*)a", 1e6],
  ["perl", "(a|aa)*b", undefined],
  ["perl", "a*a*(?=b)", undefined],
])("%s %s takes linear work on a long line", (syntax, source, end) => {
  const found = within(1000, (meter) => compileRegex(source, { syntax }).exec("a".repeat(1e6), 0, meter));
  expect(found === "stopped" ? found : found?.end).toBe(end);
});

test("back-references that blow up keep pausing", () => {
  const regex = compileRegex("^(0*)*(0*)*(0*)*\\1\\2\\3[a-z]", { syntax: "extended" });
  expect(within(20, (meter) => regex.test(`${"0".repeat(300)}!`, meter))).toBe("stopped");
});

test.each(["*0*0*0*0*0*0*0*0*0*0*0*0*1", "*0*0*0*0*0*0*0*0*0*0*0*0?1", "+(+(0)|*(00))1", "*(!(1))1"])(
  "the glob %s finishes",
  (pattern) => {
    expect(within(100, (meter) => compileGlob(pattern, { extglob: true }).matches("0".repeat(200), meter))).toBe(false);
  },
);

test.each(["^(0+)+$", "(a|aa)*b", "(a*)*b", "^(a|a){30}b", "(a?){30}a{30}"])("%s never runs natively", (source) => {
  expect(reachOf(source)).toBe(-1);
});

test.each([
  "[a-z]+",
  ".*",
  '^([0-9.]+) .*" ([0-9]+) [0-9]+$',
  "(POST|PUT) /[a-z]+/[0-9]*7 .* 5[0-9]{2}",
  "([0-9]{1,3}\\.){3}[0-9]+",
])("%s runs natively on everyday lines", (source) => {
  expect(reachOf(source)).toBeGreaterThan(500);
});

test.each([
  ["deep groups", `${"(".repeat(5000)}a${")".repeat(5000)}`],
  ["stacked repeats", `a${"*".repeat(5000)}`],
  ["multiplied counts", "((a{1000}){1000}){1000}"],
  ["a long source", "a.".repeat(200_000)],
])("%s: too big", (_, source) => {
  expect(() => compileRegex(source, { syntax: "extended" })).toThrow("Regular expression too big");
});
