// Runs scripts, and prints those that hold the event loop or take much memory.
// usage: node measure.mjs runaways|giants|numbers|inputs|flags|operands [REGEX]
// Each group of scripts gets a process of its own, with a capped heap, since a fault here may crash or hang it.
import { spawnSync } from "node:child_process";
import { Bash } from "@sandshell/bashkit";
import { GIANTS, RUNAWAYS } from "./runaways.mjs";
import { COMMANDS, scriptsFor, setUp } from "./sweep.mjs";

const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 300);
const LINE_BYTES = Number(process.env.LINE_BYTES ?? 8e6);
const NOTABLE_MS = Number(process.env.NOTABLE_MS ?? 150);
const MAX_MEMORY = Number(process.env.MAX_MEMORY ?? 2 ** 28);
const COMMANDS_PER_PROCESS = 25;
const [kind, only = "", group] = process.argv.slice(2);

const chosen = ({ runaways: RUNAWAYS, giants: GIANTS }[kind] ?? COMMANDS).filter(({ name }) =>
  new RegExp(only).test(name),
);
const groupSize = chosen[0].script ? 1 : COMMANDS_PER_PROCESS;

/** The collector's threads count as processor time, and other programs as real time, so the lesser is the truer. */
function stopwatch() {
  const [cpu, real] = [process.cpuUsage(), performance.now()];
  return () => {
    const { user, system } = process.cpuUsage(cpu);
    return Math.min((user + system) / 1000, performance.now() - real);
  };
}

async function measure(bash, script) {
  let [longest, lap] = [0, stopwatch()];
  const tick = () => {
    [longest, lap] = [Math.max(longest, lap()), stopwatch()];
  };
  const ticker = setInterval(tick, 1);
  const { error = "" } = await bash.execute(script, { timeoutMs: TIMEOUT_MS });
  clearInterval(ticker);
  tick();
  const resident = Math.round(process.resourceUsage().maxRSS / 1024);
  if (longest >= NOTABLE_MS || /internal|too large/.test(error))
    console.log(`${Math.round(longest)} ms\t${resident} MiB\t${script.slice(-90)}\t${error.slice(0, 30)}`);
}

if (group === undefined) {
  for (let first = 0; first < chosen.length; first += groupSize) {
    const flags = ["--max-old-space-size=2048", import.meta.filename, kind, only, `${first}`];
    const { status } = spawnSync(process.execPath, flags, {
      stdio: "inherit",
      timeout: chosen[0].script ? 12_000 : 300_000,
    });
    if (status !== 0) console.log(`lost the process that began with ${chosen[first].name.slice(-60)}`);
  }
} else {
  const prepared = new Bash({ maxMemory: MAX_MEMORY });
  if (!chosen[0].script) prepared.executeSyncOrThrow(setUp(LINE_BYTES));
  for (const item of chosen.slice(Number(group), Number(group) + groupSize))
    for (const script of item.script ? [item.script] : scriptsFor(item)[kind]) await measure(prepared.fork(), script);
}
