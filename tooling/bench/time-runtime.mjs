// Times one runtime's workload on one shell, in a process of its own. Prints JSON: [first, later] in ms, or why not.
// usage: time-runtime.mjs SHELL WORKLOAD < EXPECTED-OUTPUT
import { text } from "node:stream/consumers";
import { filesFor } from "./inputs.mjs";
import { medianMs } from "./measure.mjs";
import { SHELLS } from "./peers.mjs";
import { RUNTIME_WORKLOADS } from "./runtime-workloads.mjs";

const EXTENSIONS = { sqlite3: "sqlite", python3: "python", node: "typescript" };

/** Each gives the options that turn a command on, and what must come before a script. */
const SETUPS = {
  async bashkit(command) {
    const name = EXTENSIONS[command];
    return [{ extensions: [(await import(`@sandshell/bashkit-builtins-${name}`))[name]()] }, ""];
  },
  everruns: (command) => [{ python: command === "python3", sqlite: command === "sqlite3" }, ""],
  "just-bash": (command) => [
    { python: command === "python3", javascript: command === "node" },
    command === "node" ? 'node() { js-exec "$@"; }\n' : "",
  ],
};

async function measure(shell, workload, expected) {
  const [, script, sizes] = RUNTIME_WORKLOADS.find(([name]) => name === workload);
  const [options, prelude] = await SETUPS[shell](workload.split("/")[0]);
  const session = (await SHELLS[shell]())(filesFor(sizes), options);
  async function run(count) {
    const { stdout, stderr, exitCode } = await session.execute(`${prelude}${script} # ${count}`);
    if (stdout !== expected) throw new Error(exitCode === 127 ? "none" : stderr ? "fails" : "wrong");
  }
  const start = performance.now();
  await run("first");
  return [performance.now() - start, await medianMs(run)];
}

const [shell, workload] = process.argv.slice(2);
const outcome = await measure(shell, workload, await text(process.stdin)).catch((error) => error.message);
// A peer's idle workers would keep the process alive.
process.stdout.write(JSON.stringify(outcome), () => process.exit());
