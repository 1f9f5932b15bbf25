// npm run bench -- [PATTERN] [--chart FILE.svg]
// Prints the tables of docs/performance.md. Needs the real tools: see tooling/check/spec/install-reference.sh.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { chartOf } from "./chart.mjs";
import { reportEmbedding } from "./embedding.mjs";
import { filesFor } from "./inputs.mjs";
import { figure, heading, inFolder, medianMs, row } from "./measure.mjs";
import { ENV, installPeers } from "./peers.mjs";
import { reportRuntimes } from "./runtimes.mjs";
import { WORKLOADS } from "./workloads.mjs";

const PATIENCE_MS = 20_000;
const CONTESTANTS = [
  ["bashkit", "execute"],
  ["bashkit", "executeSync"],
  ["everruns", "execute"],
  ["just-bash", "execute"],
];

function timeRealBash(script, sizes) {
  const PATH = [process.env.REFERENCE_TOOLS && `${process.env.REFERENCE_TOOLS}/bin`, process.env.PATH]
    .filter(Boolean)
    .join(":");
  return inFolder(filesFor(sizes), async (cwd) => {
    const run = () =>
      spawnSync("bash", ["-c", script], {
        cwd,
        env: { ...ENV, PATH },
        encoding: "utf8",
        stdio: ["ignore", "pipe", "pipe"],
      });
    const { stdout, stderr } = run();
    if (stderr) throw new Error(`the real bash said: ${stderr}`);
    return { expected: stdout, ms: await medianMs(run) };
  });
}

function timeContestant([shell, method], workload, expected) {
  const options = { input: expected, encoding: "utf8", timeout: PATIENCE_MS, killSignal: "SIGKILL" };
  const { stdout, error } = spawnSync(
    process.execPath,
    [join(import.meta.dirname, "time-one.mjs"), shell, method, workload],
    options,
  );
  return Number(stdout) || (error ? "too slow" : stdout.trim() || "crashed");
}

const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

async function reportWorkloads(workloads) {
  const leads = [];
  console.log(heading(["Workload, ms", "GNU bash", "`execute`", "`executeSync`", "everruns", "just-bash", "Lead"]));
  for (const [name, script, sizes] of workloads) {
    const { expected, ms } = await timeRealBash(script, sizes);
    const times = CONTESTANTS.map((contestant) => timeContestant(contestant, name, expected));
    const [ours, oursSync, ...peers] = times;
    if (typeof ours !== "number" || typeof oursSync !== "number") throw new Error(`${name}: ${ours}, ${oursSync}`);
    const lead = Math.min(...peers.filter((time) => typeof time === "number")) / ours;
    if (Number.isFinite(lead)) leads.push([name, lead]);
    const cells = [ms, ...times].map((time) => (typeof time === "number" ? figure(time) : time));
    console.log(row([name, ...cells, Number.isFinite(lead) ? `${figure(lead)}x` : ""]));
  }
  const groups = [...new Set(leads.map(([name]) => name.split("/")[0])), ""];
  const meanOf = (group) => geometricMean(leads.filter(([name]) => name.startsWith(group)).map(([, lead]) => lead));
  console.log(
    `\nGeometric mean of the lead: ${groups.map((group) => `${group || "all"} ${figure(meanOf(group))}x`).join(", ")}.\n`,
  );
  return leads;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { chart: { type: "string" } } });
const pattern = new RegExp(positionals[0] ?? "");
const workloads = WORKLOADS.filter(([name]) => pattern.test(name));
installPeers();
const leads = workloads.length > 0 ? await reportWorkloads(workloads) : [];
if (values.chart) writeFileSync(values.chart, chartOf(leads));
if (pattern.test("embedding")) await reportEmbedding();
if (pattern.test("runtimes")) await reportRuntimes(timeRealBash);
