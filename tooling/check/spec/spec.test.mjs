import { describe, expect, test } from "vitest";
import { driversFor } from "./drivers.mjs";
import { loadSpecs } from "./files.mjs";
import { outcomeLines } from "./format.mjs";
import { UNHURRIED } from "./sessions.mjs";

for (const { label, cases } of loadSpecs()) {
  describe(label, () => {
    for (const { name, script, expected } of cases) {
      test(name, async () => {
        const wanted = outcomeLines(expected).join("\n");
        for (const [driver, run] of Object.entries(driversFor(label))) {
          expect(outcomeLines(await run(script, UNHURRIED)).join("\n"), driver).toBe(wanted);
        }
      });
    }
  });
}
