// node tooling/check/fuzz/differential.mjs LANGUAGE [CASES] [SEED]
// Gives generated programs to the real tools, in the recorder's sandbox, and to us, and compares stdout and status.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { drivers } from "../spec/drivers.mjs";
import { sentences } from "./grammar.mjs";

const REAL_BASH = join(import.meta.dirname, "../spec/real-bash.sh");
const BATCH_SIZE = 100;
const SHOWN = 25;
const END = "<end of case>";
const SETUP = String.raw`printf 'abc 10\n\naab é.B\nc 2.5 bb\nabab]cc\nlast' > /tmp/input`;

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const commands = {
  shell: (text) => `eval ${quote(text)}`,
  printf: (text) => text,
  regex: (text) => `grep -Enob ${quote(text)} /tmp/input`,
  sed: (text) => `sed ${quote(text)} /tmp/input`,
  awk: (text) => `awk ${quote(text)} /tmp/input`,
  bc: (text) => `bc <<< ${quote(text)}`,
  date: (text) => `date -d ${quote(text)} '+%F %T.%N'`,
};

function* differences(language, texts) {
  const cases = texts.map((text) => `( ${commands[language](text)} ) 2>/dev/null; echo "status $?${END}"`);
  const script = [SETUP, ...cases].join("\n");
  const real = spawnSync(REAL_BASH, [script], { encoding: "latin1" }).stdout.split(`${END}\n`);
  if (real.length <= texts.length) throw new Error(`the real tools did not finish: ${texts[real.length - 1]}`);
  const ours = Buffer.from(drivers.executeSync(script).stdoutBytes).toString("latin1").split(`${END}\n`);
  for (const [index, text] of texts.entries()) {
    if (real[index] !== ours[index]) yield { text, real: real[index], ours: ours[index] };
  }
}

const [language, count = 1000, seed = 1] = process.argv.slice(2);
if (!Object.hasOwn(commands, language)) throw new Error(`name a language: ${Object.keys(commands).join(", ")}`);

const texts = [...new Set(await fc.sample(sentences(language), { seed: Number(seed), numRuns: Number(count) }))];
const found = [];
for (let start = 0; start < texts.length; start += BATCH_SIZE) {
  found.push(...differences(language, texts.slice(start, start + BATCH_SIZE)));
}
found.sort((one, other) => one.text.length - other.text.length);
for (const { text, real, ours } of found.slice(0, SHOWN)) {
  console.log(`${text}\n  real ${JSON.stringify(real)}\n  ours ${JSON.stringify(ours)}`);
}
console.log(`${language}: ${found.length} of ${texts.length} distinct cases differ`);
if (found.length > 0) process.exitCode = 1;
