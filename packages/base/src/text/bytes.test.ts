// These rest on how V8 stores strings, which a new release may change.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { append, detach } from "./bytes.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

function keptBy(make) {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const value = make();
  collectGarbage();
  return { value, bytes: process.memoryUsage().heapUsed - before };
}

test("a text that grew by tiny pieces takes little more than its length", () => {
  const { value, bytes } = keptBy(() => {
    let text = "";
    for (let count = 0; count < 3e6; count++) text = append(text, `#${count % 10} `);
    return text;
  });
  expect(bytes).toBeLessThan(3 * value.length);
});

test("a detached slice does not keep its parent", () => {
  const parentLength = 1_000_000;
  const sliceOf = (_, index) => detach(`${index % 10}`.repeat(parentLength).slice(5, 50));
  expect(keptBy(() => Array.from({ length: 100 }, sliceOf)).bytes).toBeLessThan(10 * parentLength);
});
