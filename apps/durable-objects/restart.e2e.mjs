import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { startWorkerd } from "../../tooling/runtimes/workerd.mjs";
import config from "./wrangler.json" with { type: "json" };

let folder;
let workerd;

async function restart() {
  await workerd?.kill();
  workerd = await startWorkerd(folder, { ...config, main: join(import.meta.dirname, config.main) });
}

async function turn(agent, script) {
  const response = await fetch(workerd.url + agent, { method: "POST", body: script });
  expect(response.status).toBe(200);
  return response.json();
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bashkit-durable-"));
  return restart();
});

afterEach(async () => {
  await workerd.kill();
  rmSync(folder, { recursive: true, force: true });
});

test("a session survives a kill with nothing lost", async () => {
  const setUp = String.raw`set -e
    mkdir -p work/日本 && cd work
    printf '\0\377' > 日本/bytes; chmod 600 日本/bytes; ln -s 日本/bytes link; touch -d 2020-01-02 dated
    seq 400000 > numbers; echo '{"name":"Zoë"}' | gzip > user.json.gz
    declare -A seen=([é]=1); export MODE=fast; large=$(<numbers); alias ll='ls -l'; umask 027
    greet() { zcat user.json.gz | jq -r '"hello " + .name'; }`;
  const look = `greet; pwd; umask; alias; declare -p seen MODE; md5sum numbers link - <<< "$large"
    find . -printf '%p %y %m %s %T@ %l\n' | sort`;
  expect(await turn("ada", setUp)).toMatchObject({ stderr: "", exitCode: 0 });
  const { commit, ...before } = await turn("ada", look);
  expect(before).toMatchObject({ stdout: expect.stringMatching(/^hello Zoë\n\/home\/user\/work\n0027\n/), stderr: "" });

  await restart();
  expect(await turn("ada", look)).toMatchObject(before);
  await turn("ada", "echo after >> numbers");
  await restart();
  expect((await turn("ada", "tail -2 numbers")).stdout).toBe("400000\nafter\n");
});

test("turns that arrive together are all kept, each for its own agent", async () => {
  await Promise.all(Array.from({ length: 20 }, (_, n) => turn(n % 2 ? "odd" : "even", `sleep 0.01; echo ${n} >> log`)));
  await restart();
  expect((await turn("odd", "sort -n log | xargs")).stdout).toBe("1 3 5 7 9 11 13 15 17 19\n");
  expect((await turn("even", "sort -n log | xargs")).stdout).toBe("0 2 4 6 8 10 12 14 16 18\n");
});

test("a turn that a limit stops keeps what it had done", async () => {
  const stopped = await turn("ada", "echo kept > note; x=x; while :; do x+=$x; done");
  expect(stopped).toMatchObject({ exitCode: 125, error: expect.stringContaining("maxMemory") });
  await restart();
  expect((await turn("ada", "cat note")).stdout).toBe("kept\n");
});
