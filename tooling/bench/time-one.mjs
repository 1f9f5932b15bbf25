// Times one workload on one shell, in a process of its own, and prints milliseconds or why there are none.
// usage: time-one.mjs SHELL METHOD WORKLOAD < EXPECTED-OUTPUT
import { text } from "node:stream/consumers";
import { filesFor } from "./inputs.mjs";
import { medianMs } from "./measure.mjs";
import { SHELLS } from "./peers.mjs";
import { WORKLOADS } from "./workloads.mjs";

const [shell, method, workload] = process.argv.slice(2);
const [, script, sizes] = WORKLOADS.find(([name]) => name === workload);
const expected = await text(process.stdin);
const session = (await SHELLS[shell]())(filesFor(sizes));

try {
  // The comment makes each call's text new, as an agent's is.
  const ms = await medianMs(async (run) => {
    if ((await session[method](`${script} # ${run}`)).stdout !== expected) throw new Error("wrong");
  });
  console.log(ms);
} catch {
  console.log("wrong");
}
