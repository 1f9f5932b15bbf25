import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSpecs } from "../check/spec/files.mjs";
import { outcomeLines } from "../check/spec/format.mjs";

/** The spec cases, in the form that hosts/ takes. */
export const allCases = loadSpecs().flatMap(({ label, cases }) =>
  cases.map(({ name, script, expected }) => ({ label, name, script, wanted: outcomeLines(expected).join("\n") })),
);

/** Writes them to cases.json in a folder, and gives its path. */
export function saved(cases, folder) {
  writeFileSync(join(folder, "cases.json"), JSON.stringify(cases));
  return join(folder, "cases.json");
}

export const allPassed = (cases) => ({ failures: [], passed: cases.length });
