// npm run spec -- [--only REGEX] [--all-drivers] [--brief] [FILE|FOLDER...]
// Runs spec cases on the built packages, without vitest's start-up, and shows how the failures differ.
import { parseArgs } from "node:util";
import { difference } from "./difference.mjs";
import { driversFor } from "./drivers.mjs";
import { loadSpecs } from "./files.mjs";

const TIME_LIMIT_MS = 5000;

const { values, positionals } = parseArgs({
  options: { only: { type: "string", default: "" }, "all-drivers": { type: "boolean" }, brief: { type: "boolean" } },
  allowPositionals: true,
});
const only = new RegExp(values.only);

async function faultUnder(run, { script, expected }) {
  try {
    return difference(expected, await run(script, { timeoutMs: TIME_LIMIT_MS }));
  } catch (error) {
    return `  ${error?.stack?.split("\n", 4).join("\n") ?? error}`;
  }
}

async function passes(label, specCase) {
  const drivers = driversFor(label);
  for (const driver of values["all-drivers"] ? Object.keys(drivers) : ["execute"]) {
    const fault = await faultUnder(drivers[driver], specCase);
    if (!fault) continue;
    console.log(`${label}:${specCase.line}: ${specCase.name}${driver === "execute" ? "" : ` (${driver})`}`);
    if (!values.brief) console.log(fault);
    return false;
  }
  return true;
}

const verdicts = [];
for (const { label, cases } of loadSpecs(positionals)) {
  for (const specCase of cases.filter(({ name }) => only.test(name))) verdicts.push(await passes(label, specCase));
}
console.log(`${verdicts.filter(Boolean).length} of ${verdicts.length} cases pass`);
if (verdicts.length === 0 || verdicts.includes(false)) process.exitCode = 1;
