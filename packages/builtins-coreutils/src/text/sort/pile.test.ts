import { finish, ready, UNMETERED } from "@sandshell/bashkit-base";
import { expect, test } from "vitest";
import { lineEncoder } from "./encode.ts";
import { BLANKS, parseKey } from "./keys.ts";
import { LineStore } from "./line-store.ts";
import { Pile } from "./pile.ts";
import { printSorted } from "./sort-lines.ts";

const TEXT = "10 b\n9 a\n\n9 c\n\xe9 a\n-1 B\n9 a\n09 a\n";

function printed(print) {
  const pieces = [];
  finish(print({ write: (text) => ready(pieces.push(text)) }));
  return pieces.join("");
}

test.each([undefined, "1n", "2,2f", "1,1nr"])("a few lines sort by the key %s as many would", (key) => {
  const encode = key && lineEncoder([parseKey(key, "")], BLANKS, () => 0);
  for (const unique of [false, true]) {
    for (const lastResort of !key ? [1, -1] : unique ? [0] : [1, 0, -1]) {
      const ordering = { encode, lastResort, unique, terminator: "\n" };
      const [pile, store] = [new Pile(ordering, UNMETERED), new LineStore(UNMETERED, "\n", false)];
      pile.add(TEXT);
      store.add(TEXT);
      expect(printed((output) => pile.print(output))).toBe(
        printed((output) => printSorted(store, ordering, output, UNMETERED)),
      );
    }
  }
});
