import { expect, test } from "vitest";
import { Clue } from "./clue.ts";

test("a clue is found where indexOf finds it, whichever byte it probes for", () => {
  const common = "the quick brown fox ".repeat(2000);
  const subject = `${common}Zebra a-Zebra ${"Zebra ".repeat(600)}a-Zebra${common}a-Zebra`;
  for (const text of ["a-Zebra", "Zebra a-Zebra", "fox the", "ox Z", "absent", ""]) {
    const clue = new Clue(text);
    for (let from = 0; from < subject.length; from += 997)
      expect(clue.findIn(subject, from)).toBe(subject.indexOf(text, from));
  }
});
