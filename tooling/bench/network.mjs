// node tooling/bench/network.mjs [WORD], after a build
// Times curl, ssh and scp on loopback, beside the real ones. WORD picks the jobs whose names have it.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Bash } from "@sandshell/bashkit";
import { ssh } from "@sandshell/bashkit-builtins-ssh";
import { startSshd } from "../check/ssh/sshd.mjs";
import { figure, heading, medianMs, row } from "./measure.mjs";

const BIG = randomBytes(50_000_000);

/** Each script, with what it must print. */
const JOBS = {
  "curl, a small request": ["curl -s $URL/small", "0\n"],
  "curl, 50 MB to a file": ["curl -so got $URL/big; wc -c < got", "50000000\n"],
  "curl, 50 MB to a pipe": ["curl -s $URL/big | wc -c", "50000000\n"],
  "curl, 50 MB up": ["curl -sT big $URL/small", "50000000\n"],
  "ssh, a short command": ["ssh box echo hi", "hi\n"],
  "ssh, 50 MB up": ["ssh box wc -c < big", "50000000\n"],
  "ssh, 50 MB down": ["ssh box cat big | wc -c", "50000000\n"],
  "scp, 50 MB up": ["scp big box:sent && echo done", "done\n"],
  "scp, 50 MB down": ["scp box:big got; wc -c < got", "50000000\n"],
  "scp, 500 small files up": ["scp -r tree box: && echo done", "done\n"],
  "scp, 500 small files down": ["scp -r box:tree . && echo done", "done\n"],
};

function serve({ parentPort, workerData }) {
  const server = require("node:http").createServer(async (request, response) => {
    let size = 0;
    for await (const piece of request) size += piece.length;
    response.end(request.url === "/big" ? workerData : `${size}\n`);
  });
  server.listen(0, "127.0.0.1", () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}`));
}

const web = new Worker(`(${serve})(require("node:worker_threads"))`, { eval: true, workerData: BIG });
const [url] = await once(web, "message");
const sshd = await startSshd();
try {
  const near = join(sshd.top, "near");
  const settings = { ...sshd.client, env: { ...sshd.client.env, URL: url }, encoding: "utf8" };
  const real = (script, cwd = near) => execFileSync("bash", ["-c", script], { ...settings, cwd });
  const bash = new Bash({
    env: { URL: url },
    files: { big: BIG },
    network: { allow: [url], blockPrivateIps: false },
    extensions: [ssh({ hosts: [sshd.account], blockPrivateIps: false })],
  });
  const tree = "mkdir tree; for n in {1..500}; do seq $n > tree/$n; done";
  real("mkdir near", sshd.top);
  await bash.executeOrThrow(tree);
  for (const folder of [near, sshd.home]) {
    real(tree, folder);
    writeFileSync(join(folder, "big"), BIG);
    chmodSync(join(folder, "big"), 0o644);
  }

  console.log(heading(["Median ms", "Bashkit", "The real tools"]));
  for (const [name, [script, expected]] of Object.entries(JOBS)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const times = [];
    for (const run of [async () => (await bash.executeOrThrow(script)).stdout, () => real(script)]) {
      if ((await run()) !== expected) throw new Error(`a wrong answer to: ${script}`);
      times.push(figure(await medianMs(run)));
    }
    console.log(row([name, ...times]));
  }
} finally {
  sshd.close();
  await web.terminate();
}
