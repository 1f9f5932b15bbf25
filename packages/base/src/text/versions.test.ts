import { expect, test } from "vitest";
import { compareVersions } from "../index.ts";

test("orders as sort -V", () => {
  const sorted = ". .. .z 1.9~rc1 1.9 1.9a 1.9-1 1.10 002 B a.tar.gz a1.tar.gz a-2.tar".split(" ");
  expect(sorted.toReversed().sort(compareVersions)).toEqual(sorted);
});
