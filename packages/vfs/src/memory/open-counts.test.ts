import { expect, test } from "vitest";
import { OpenCounts } from "./open-counts.ts";

test("an inode is open until its last opening is closed, however many there are", () => {
  const counts = new OpenCounts();
  const openings = Array.from({ length: 30 }, (_, index) => index % 7);
  for (const id of openings) counts.add(id);
  while (openings.length > 0) {
    const id = openings.shift();
    counts.remove(id);
    expect(counts.has(id)).toBe(openings.includes(id));
  }
});
