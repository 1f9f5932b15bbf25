import { expect, test } from "vitest";
import { UNMETERED } from "../meter.ts";
import { finish, PAUSE } from "../task.ts";
import { diffLines } from "./diff.ts";
import { groupHunks, unifiedHeader, unifiedLines } from "./hunks.ts";
import { indexLines } from "./lines.ts";

const linesOf = (text) => finish(indexLines(text, UNMETERED));

function* randomPairs() {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48_271) % 0x7fffffff;
    return seed % limit;
  };
  const text = (kinds) => linesOf(Array.from({ length: below(60) }, () => below(kinds)).join("\n"));
  for (let round = 0; round < 300; round++) yield [text(2 + below(40)), text(2 + below(40))];
}

function longestCommon(before, after) {
  let row = new Array(after.count + 1).fill(0);
  for (let x = 0; x < before.count; x++) {
    const next = [0];
    for (let y = 0; y < after.count; y++)
      next.push(before.at(x) === after.at(y) ? row[y] + 1 : Math.max(row[y + 1], next[y]));
    row = next;
  }
  return row.at(-1);
}

test("the changes turn the old text into the new", () => {
  for (const [before, after] of randomPairs()) {
    let text = "";
    let done = 0;
    for (const change of finish(diffLines(before, after, UNMETERED))) {
      text += before.between(done, change.oldStart) + after.between(change.newStart, change.newEnd);
      done = change.oldEnd;
    }
    expect(text + before.between(done, before.count)).toBe(after.text);
  }
});

test("a minimal diff keeps a longest common subsequence", () => {
  for (const [before, after] of randomPairs()) {
    const changes = finish(diffLines(before, after, UNMETERED, { minimal: true }));
    const removed = changes.reduce((sum, { oldStart, oldEnd }) => sum + oldEnd - oldStart, 0);
    expect(before.count - removed).toBe(longestCommon(before, after));
  }
});

test("a long search offers to pause", () => {
  const lines = Array.from({ length: 2000 }, (_, index) => `${index}\n`);
  let steps = 0;
  const step = (count = 1) => {
    steps += count;
    return steps > 100_000;
  };
  const meter = { ...UNMETERED, step };
  const task = diffLines(linesOf(lines.join("")), linesOf(lines.toReversed().join("")), meter);
  expect(task.next().value).toBe(PAUSE);
});

test("changes are grouped and written as unified hunks", () => {
  const [before, after] = [linesOf("a\nb\nc\nd\ne\n"), linesOf("b\nc\nd\nE")];
  const hunks = groupHunks(finish(diffLines(before, after, UNMETERED)), before, after, 1);
  expect(Array.from(hunks, (hunk) => [unifiedHeader(hunk), ...unifiedLines(hunk, before, after)])).toEqual([
    ["@@ -1,2 +1 @@", "-a\n", " b\n"],
    ["@@ -4,2 +3,2 @@", " d\n", "-e\n", "+E\n\\ No newline at end of file\n"],
  ]);
});
