import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";

const BIN = join(import.meta.dirname, "../bin.js");
const cwd = mkdtempSync(join(tmpdir(), "bashkit-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const run = (args, options = {}) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", ...options });

function start(script) {
  const child = spawn(process.execPath, [BIN, "-c", script]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, ended: once(child, "exit") };
}

const nextChunk = async (stream) => String((await once(stream, "data"))[0]);

describe("-c", () => {
  test("gives the script's streams and status", () => {
    expect(run(["-c", "echo out; echo err >&2; exit 7"])).toMatchObject({
      stdout: "out\n",
      stderr: "err\n",
      status: 7,
    });
  });

  test.each([
    ["true", 0],
    ["false", 1],
    ["", 0],
  ])("takes %j as a script", (script, status) => {
    expect(run(["-c", script])).toMatchObject({ stderr: "", status });
  });

  test("passes on everything after the script, untouched", () => {
    const words = ["name", "--help", "-c", "--", "007", "1e3", "", "'q'", "é日本😀"];
    expect(run(["-c", 'printf "%s\\n" "$0" "$@"', ...words]).stdout).toBe(`${words.join("\n")}\n`);
  });
});

describe("a file", () => {
  test("runs under its own name, with its arguments", () => {
    writeFileSync(join(cwd, "job.sh"), 'echo "$0 $BASH_SOURCE $*"\nnope\n');
    expect(run(["job.sh", "-c", "--version"])).toMatchObject({
      stdout: "job.sh job.sh -c --version\n",
      stderr: "job.sh: line 2: nope: command not found\n",
      status: 127,
    });
  });

  test("need not be UTF-8", () => {
    writeFileSync(join(cwd, "latin1.sh"), "echo caf\xe9", "latin1");
    expect(run(["latin1.sh"], { encoding: "latin1" }).stdout).toBe("caf\xe9\n");
  });

  test.each([
    ["missing.sh", "No such file or directory", 127],
    [".", "Is a directory", 126],
  ])("%s is refused", (path, reason, status) => {
    expect(run([path])).toMatchObject({ stderr: `bashkit: ${path}: ${reason}\n`, status });
  });
});

describe("stdin", () => {
  test.each([[[]], [["-"]]])("holds the script, and its input too, given %j", (args) => {
    const input = 'read line\nsome data\necho "got $line"\nexit 3\n';
    expect(run(args, { input })).toMatchObject({ stdout: "got some data\n", status: 3 });
  });

  test("carries any byte through", () => {
    const input = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    expect(run(["-c", "cat"], { input, encoding: "buffer" }).stdout).toEqual(input);
  });

  test("is left alone by a script that reads nothing", () => {
    writeFileSync(join(cwd, "input"), "untouched");
    const descriptor = openSync(join(cwd, "input"));
    onTestFinished(() => closeSync(descriptor));
    expect(run(["-c", "echo hi"], { stdio: [descriptor, "pipe", "pipe"] }).stdout).toBe("hi\n");
    expect(readFileSync(descriptor, "utf8")).toBe("untouched");
  });

  test("can answer a prompt, and need never be closed", async () => {
    const { child, ended } = start('echo "name?"; read name; echo "hi $name"');
    expect(await nextChunk(child.stdout)).toBe("name?\n");
    child.stdin.write("Ada\n");
    expect(await text(child.stdout)).toBe("hi Ada\n");
    expect(await ended).toEqual([0, null]);
  });
});

describe("output", () => {
  test("waits for a slow reader, and is not capped", async () => {
    const size = 20_000_000;
    const { child } = start(`echo start >&2; head -c ${size} /dev/zero; echo end >&2`);
    expect(await nextChunk(child.stderr)).toBe("start\n");
    const next = nextChunk(child.stderr);
    expect(await Promise.race([next, sleep(300, "held back")])).toBe("held back");
    expect((await buffer(child.stdout)).length).toBe(size);
    expect(await next).toBe("end\n");
  });

  test("to a closed pipe ends the script quietly, with 141", async () => {
    const { child, ended } = start("while :; do echo y; done");
    await nextChunk(child.stdout);
    child.stdout.destroy();
    expect(await text(child.stderr)).toBe("");
    expect(await ended).toEqual([141, null]);
  });
});

test("Ctrl-C ends it by the signal", async () => {
  const { child, ended } = start("echo ready; sleep 20");
  await nextChunk(child.stdout);
  child.kill("SIGINT");
  expect(await ended).toEqual([null, "SIGINT"]);
});

describe("flags", () => {
  test("--help shows the usage and the flags", () => {
    expect(run(["--help"])).toMatchObject({ stdout: expect.stringMatching(/-c SCRIPT.*--version/s), status: 0 });
  });

  test("--version shows the package's version", () => {
    const { version } = JSON.parse(readFileSync(join(import.meta.dirname, "../package.json"), "utf8"));
    expect(run(["--version"]).stdout).toBe(`bashkit ${version}\n`);
  });

  test.each([
    [["--no-such-flag", "-c", "echo hi"], "--no-such-flag: invalid option"],
    [["--toString"], "--toString: invalid option"],
    [["-Zc", "echo hi"], "-Z: invalid option"],
    [["-c"], "-c: option requires an argument"],
  ])("%j is a usage error", (args, message) => {
    expect(run(args)).toMatchObject({
      stdout: "",
      stderr: expect.stringContaining(`bashkit: ${message}\n`),
      status: 2,
    });
  });
});
