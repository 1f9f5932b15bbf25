// What every runtime runs. Each file beside this one hands it the cases in its own way, and the report back.
import { git } from "@sandshell/bashkit-builtins-git";
import { outcomeLines } from "../../check/spec/format.mjs";
import { driversWith, UNHURRIED } from "../../check/spec/sessions.mjs";

const portableDrivers = (label) => driversWith(label.startsWith("spec-cases/git/") ? [git()] : []);

/** Gives the number of cases that passed in every way, and what went wrong with the others. */
export async function runCases(cases, driversFor = portableDrivers) {
  const report = { passed: 0, failures: [] };
  for (const { label, name, script, wanted } of cases) {
    const before = report.failures.length;
    for (const [driver, run] of Object.entries(driversFor(label))) {
      let got = await outcomeOf(run, script);
      // One stall of the machine can change which of two timers comes first.
      if (got !== wanted && /\b(sleep|timeout)\b/.test(script)) got = await outcomeOf(run, script);
      if (got !== wanted) report.failures.push({ label, name, driver, wanted, got });
    }
    if (report.failures.length === before) report.passed++;
  }
  return report;
}

async function outcomeOf(run, script) {
  try {
    return outcomeLines(await run(script, UNHURRIED)).join("\n");
  } catch (thrown) {
    return String(thrown?.stack ?? thrown);
  }
}
