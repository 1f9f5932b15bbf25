// npm run record -- [--new] FILE|FOLDER...
// Rewrites the expectations of spec cases with what the real bash does.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { difference } from "./difference.mjs";
import { loadSpecs } from "./files.mjs";
import { outcomeLines, printSpec } from "./format.mjs";

const REAL_BASH = join(import.meta.dirname, "real-bash.sh");
const TIME_LIMIT_SECONDS = 10;

function askRealBash(script) {
  const deadline = performance.now() + TIME_LIMIT_SECONDS * 1000;
  return new Promise((resolve, reject) => {
    execFile(REAL_BASH, [script, TIME_LIMIT_SECONDS], { encoding: "buffer" }, (error, stdoutBytes, stderrBytes) => {
      if (performance.now() > deadline) reject(new Error(`still running after ${TIME_LIMIT_SECONDS} seconds`));
      else if (error && typeof error.code !== "number") reject(error);
      else resolve({ stdoutBytes, stderrBytes, exitCode: error?.code ?? 0 });
    });
  });
}

/** Without this, a missing or refused bubblewrap would have its complaint recorded for every case. */
async function checkSandbox() {
  const { exitCode, stderrBytes } = await askRealBash("true");
  if (exitCode !== 0) stop(`cannot run the real bash (see spec-cases/README.md): ${stderrBytes}`);
}

async function stableOutcome(script) {
  const [first, second] = await Promise.all([askRealBash(script), askRealBash(script)]);
  const drift = difference(first, second);
  if (drift) throw new Error(`two runs differ\n${drift}`);
  return first;
}

async function recordSpec(spec, isWanted) {
  let changed = 0;
  for (const specCase of spec.cases.filter(isWanted)) {
    try {
      const outcome = await stableOutcome(specCase.script);
      if (difference(specCase.expected, outcome)) changed++;
      specCase.expected = outcome;
    } catch (error) {
      console.error(`${spec.label}: not recorded: ${specCase.name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
  writeFileSync(spec.path, printSpec(spec));
  console.log(`${spec.label}: ${changed} of ${spec.cases.length} changed`);
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

const { values, positionals } = parseArgs({ options: { new: { type: "boolean" } }, allowPositionals: true });
if (positionals.length === 0) stop("usage: npm run record -- [--new] FILE|FOLDER...");

const isWanted = ({ reasons, expected }) => reasons.length === 0 && !(values.new && outcomeLines(expected).length > 0);

await checkSandbox();
for (const spec of loadSpecs(positionals)) await recordSpec(spec, isWanted);
