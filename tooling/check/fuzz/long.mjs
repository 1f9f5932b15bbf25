// npm run fuzz -- [MINUTES] [FIRST_SEED]
// Checks every property in rounds, each with the next seed. A property that fails is reported once, and left out.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { properties } from "./properties.mjs";

const CASES_PER_ROUND = 200;
const ROUNDS_PER_ENGINE_TEST = 10;

/** The regex engines are not exported, so their properties stand beside them and need vitest. */
function compareRegexEngines(seed) {
  const { status, stderr } = spawnSync("node_modules/.bin/vitest", ["run", "regex/engines"], {
    cwd: join(import.meta.dirname, "../../.."),
    env: { ...process.env, FUZZ_SEED: seed },
  });
  if (status === 0) return;
  console.log(`Not so with FUZZ_SEED=${seed}: the regex engines agree\n${stderr}`);
  process.exitCode = 1;
}

const [minutes = 1, firstSeed = 2] = process.argv.slice(2).map(Number);
const deadline = performance.now() + minutes * 60_000;
const holding = new Map(Object.entries(properties));
let cases = 0;

for (let seed = firstSeed; performance.now() < deadline && holding.size > 0; seed++) {
  if (seed % ROUNDS_PER_ENGINE_TEST === 0) compareRegexEngines(seed);
  for (const [name, property] of holding) {
    try {
      await fc.assert(property, { seed, numRuns: CASES_PER_ROUND });
      cases += CASES_PER_ROUND;
    } catch (failure) {
      console.log(`Not so with seed ${seed}: ${name}`, failure);
      holding.delete(name);
      process.exitCode = 1;
    }
  }
}
console.log(
  `${cases} cases in ${minutes} minutes; ${holding.size} of ${Object.keys(properties).length} properties hold`,
);
