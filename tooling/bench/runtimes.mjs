// sqlite3, python3 and node, beside the real programs and the peers' equivalents. Every run's output is checked.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { figure, heading, row } from "./measure.mjs";
import { RUNTIME_WORKLOADS } from "./runtime-workloads.mjs";

const PATIENCE_MS = 60_000;

function time(shell, workload, expected) {
  const options = { input: expected, encoding: "utf8", timeout: PATIENCE_MS, killSignal: "SIGKILL" };
  const args = [join(import.meta.dirname, "time-runtime.mjs"), shell, workload];
  const { stdout, error } = spawnSync(process.execPath, args, options);
  return error ? "too slow" : stdout ? JSON.parse(stdout) : "crashed";
}

const cell = (times) => (typeof times === "string" ? times : `${figure(times[1])} (${figure(times[0])})`);

/** `timeReal` gives a script's output and time under the real bash. */
export async function reportRuntimes(timeReal) {
  console.log(heading(["Median ms (first run)", "Real program", "Bashkit", "everruns", "just-bash", "Lead"]));
  for (const [name, script, sizes] of RUNTIME_WORKLOADS) {
    const { expected, ms } = await timeReal(script, sizes);
    const [ours, ...peers] = ["bashkit", "everruns", "just-bash"].map((shell) => time(shell, name, expected));
    if (typeof ours === "string") throw new Error(`${name}: ${ours}`);
    const lead = Math.min(...peers.filter(Array.isArray).map(([, later]) => later)) / ours[1];
    console.log(
      row([name, figure(ms), ...[ours, ...peers].map(cell), Number.isFinite(lead) ? `${figure(lead)}x` : ""]),
    );
  }
  console.log();
}
