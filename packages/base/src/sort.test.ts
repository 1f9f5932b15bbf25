import { expect, test } from "vitest";
import { UNMETERED } from "./meter.ts";
import { sortMetered } from "./sort.ts";
import { finish } from "./task.ts";

const numbers = Array.from({ length: 30_001 }, (_, index) => (index * 7919) % 30_011);

test("a long list sorts as the native sort would, ties included", () => {
  const byLastDigit = (a, b) => (a % 10) - (b % 10);
  expect(finish(sortMetered([...numbers], UNMETERED, byLastDigit))).toEqual(numbers.toSorted(byLastDigit));
  expect(finish(sortMetered(numbers.map(String), UNMETERED))).toEqual(numbers.map(String).sort());
});
