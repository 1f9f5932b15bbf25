import { finish, UNMETERED } from "@sandshell/bashkit-base";
import { expect, test } from "vitest";
import { sortTexts } from "./sort-lines.ts";

test("the radix sort agrees with the native one", () => {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
  const text = () =>
    "shared ".repeat(below(3)) + Array.from({ length: below(6) }, () => "\0\x01ab\xff"[below(5)]).join("");
  for (const length of [0, 1, 2, 16, 17, 300, 40_000]) {
    const texts = Array.from({ length }, text);
    expect(finish(sortTexts(texts, UNMETERED))).toEqual(texts.toSorted());
  }
});
