// Many sessions, many calls at once, and a long soak. Run by hand, after a build:
// node --expose-gc tooling/check/load.mjs [sessions] [crowd] [soak] [short]
import { setTimeout } from "node:timers/promises";
import { Bash } from "@sandshell/bashkit";
import { RUNAWAYS } from "./containment/runaways.mjs";

const MIXED = [
  (n) => `echo ${n} > /tmp/f${n % 50}; cat /tmp/f${n % 50}`,
  (n) => `f${n % 20}() { local x=$1; echo "$x ${n}"; }; f${n % 20} a`,
  (n) => `seq 20 | grep -E '1|${n}' | sort -r | head -n 2`,
  (n) => `awk '{ print $1 + ${n} }' <<< 1 | sed 's/${n}/x/'`,
  (n) => `a=({1..20}); x=$(printf %s-${n} "\${a[@]}"); echo $((\${#x} + ${n})) & wait`,
  (n) => `mkdir -p d/${n}; touch d/${n}/f; find d -name f; rm -r d`,
  (n) => `missing${n}; if then`,
];

function heapMib() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

async function sessions() {
  const before = heapMib();
  const all = Array.from({ length: 10_000 }, () => new Bash());
  for (const [n, bash] of all.entries()) await bash.executeOrThrow(`id=${n}; echo $id > note`);
  const each = ((heapMib() - before) * 1024) / all.length;
  const whole = all.filter((bash, n) => bash.executeSync("echo $id $(< note)").stdout === `${n} ${n}\n`);
  return `${whole.length} of ${all.length} sessions kept their state, at ${each.toFixed(1)} KiB each`;
}

async function crowd() {
  const scriptFor = (n) => (n % 4 === 0 ? RUNAWAYS[(n / 4) % RUNAWAYS.length].script : "seq 20000 | sort -r | tail -1");
  const limits = (n) => ({ timeoutMs: n % 4 === 0 ? 3000 : 60_000, maxMemory: 64 << 20 });
  const start = async (n) => {
    await setTimeout(20);
    return new Bash(limits(n)).execute(scriptFor(n));
  };
  let results;
  Promise.all(Array.from({ length: 200 }, (_, n) => start(n))).then((all) => {
    results = all;
  });
  const waits = [];
  for (const bash = new Bash(); !results;) {
    const [due, cpu] = [performance.now() + 5, process.cpuUsage()];
    await setTimeout(5);
    await bash.executeOrThrow("echo short | cat");
    // Time that other programs took from this one is left out.
    const { user, system } = process.cpuUsage(cpu);
    waits.push(Math.min(performance.now() - due, (user + system) / 1000));
  }
  const at = (share) => waits.sort((a, b) => a - b)[Math.floor((waits.length - 1) * share)].toFixed(0);
  const count = (test) => results.filter(test).length;
  return (
    `${count(({ error }) => error)} of 50 runaways stopped, ${count(({ stdout }) => stdout === "1\n")} of 150 jobs done; ` +
    `short calls took ${at(0.5)} ms at the median, ${at(0.99)} ms at the 99th percentile and ${at(1)} ms at most`
  );
}

async function repeat(calls, scriptFor) {
  const bash = new Bash();
  const heaps = [];
  for (let n = 1; n <= calls; n++) {
    const { error } = await bash.execute(scriptFor(n));
    if (error) throw new Error(`call ${n}: ${error}`);
    if (n % (calls / 5) === 0) heaps.push(heapMib().toFixed(1));
  }
  return `heap after each fifth of ${calls} calls: ${heaps.join(", ")} MiB`;
}

const soak = () => repeat(100_000, (n) => MIXED[n % MIXED.length](n));
const short = () => repeat(1_000_000, (n) => `x=${n}; echo $x`);

const chosen = process.argv.slice(2);
for (const part of [sessions, crowd, soak, short])
  if (chosen.length === 0 || chosen.includes(part.name)) console.log(`${part.name}: ${await part()}`);
