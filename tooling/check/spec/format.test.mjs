import * as fc from "fast-check";
import { expect, test } from "vitest";
import { outcomeLines, parseSpec, printSpec } from "./format.mjs";

const bytes = (text) => new TextEncoder().encode(text);
const shown = (stdoutBytes) => outcomeLines({ stdoutBytes, stderrBytes: bytes(""), exitCode: 0 });

const SAMPLE = `# About this file.

### first
cat <<END
#! /bin/sh

END
#> é
#>
#! oops
#? 3

### second
:
#~ a reason
`;

test("a file parses into its cases", () => {
  const [first, second] = parseSpec(SAMPLE, "sample.sh").cases;
  expect(first).toEqual({
    name: "first",
    line: 3,
    script: "cat <<END\n#! /bin/sh\n\nEND",
    reasons: [],
    expected: { stdoutBytes: bytes("é\n\n"), stderrBytes: bytes("oops\n"), exitCode: 3 },
  });
  expect(second).toMatchObject({ script: ":", reasons: ["a reason"] });
});

test("a file prints as it was written", () => {
  expect(printSpec(parseSpec(SAMPLE, "sample.sh"))).toBe(SAMPLE);
});

test("only what an editor would hide or change is quoted", () => {
  expect(shown(bytes("a\tb\nblank \n\ufeffé\r\nit's"))).toEqual([
    "#> a\tb",
    "#>$'blank \\n'",
    "#>$'\\xef\\xbb\\xbfé\\r\\n'",
    "#>$'it\\'s'",
  ]);
  expect(shown(Uint8Array.of(0, 0xff, 10))).toEqual(["#>$'\\x00\\xff\\n'"]);
});

test("any bytes survive printing and parsing", async () => {
  const tricky = fc.string({ unit: fc.constantFrom(..."\n\t\r \\'$#>xé😀\u2028\ufeff\ufffd") }).map(bytes);
  const stream = fc.oneof(fc.uint8Array(), tricky);
  const outcome = fc.record({ stdoutBytes: stream, stderrBytes: stream, exitCode: fc.nat(255) });
  const survives = (expected) => {
    const text = printSpec({ preamble: "", cases: [{ name: "case", script: ":", reasons: [], expected }] });
    expect(parseSpec(text, "any.sh").cases[0].expected).toEqual(expected);
  };
  await fc.assert(fc.property(outcome, survives), { seed: 1, numRuns: 500 });
});

test.each([
  ["#> a\necho b", "expectations go after the whole script"],
  ["#>$'open", "badly quoted"],
  ["#>$'\\q'", "unknown escape \\q"],
  ["#? one", "not an exit status"],
])("the mistake %j is reported with its place", (lines, message) => {
  expect(() => parseSpec(`\n### case\necho a\n${lines}\n`, "bad.sh")).toThrow(`bad.sh:2: ${message}`);
});
