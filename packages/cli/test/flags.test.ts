import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";

const BIN = join(import.meta.dirname, "../bin.js");
let cwd = "";

beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), "bashkit-flags-"));
  mkdirSync(join(cwd, "project"));
  writeFileSync(join(cwd, "project/notes"), "old\n");
  return () => rmSync(cwd, { recursive: true });
});

const run = (args, options = {}) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: "utf8", ...options });
const notes = () => readFileSync(join(cwd, "project/notes"), "utf8");

describe("mounts", () => {
  test("--mount-ro starts in the folder, and refuses writes", () => {
    expect(run(["--mount-ro", "project", "-c", "pwd; cat notes; echo new > notes"])).toMatchObject({
      stdout: "/mnt/project\nold\n",
      stderr: "bash: line 1: notes: Read-only file system\n",
    });
  });

  test("--mount-rw writes through, at the path given", () => {
    run([
      "--mount-ro",
      "project:/in",
      "--mount-rw",
      "project:/out",
      "--cwd",
      "/in",
      "-c",
      "tr a-z A-Z < notes > /out/loud; mv /out/loud /out/notes",
    ]);
    expect(notes()).toBe("OLD\n");
  });

  test("--diff prints what an overlay changed, and the folder is untouched", () => {
    expect(run(["--mount-overlay", "project", "--diff", "-c", "echo new > notes"]).stdout).toContain(
      "--- a/notes\n+++ b/notes\n@@ -1 +1 @@\n-old\n+new\n",
    );
    expect(notes()).toBe("old\n");
  });

  test("a sensitive folder needs --allow-mount", () => {
    mkdirSync(join(cwd, "project/.ssh"));
    expect(run(["--mount-ro", "project/.ssh", "-c", ":"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--allow-mount"),
    });
    expect(run(["--mount-ro", "project/.ssh", "--allow-mount", "project", "-c", ":"]).status).toBe(0);
  });
});

test("--env sets a variable or passes one on, and nothing else of the host's shows", () => {
  const env = { ...process.env, PASSED: "yes", HIDDEN: "yes" };
  expect(run(["--env", "A=b=c", "--env", "PASSED", "-c", "echo $A $PASSED ${HIDDEN-no}"], { env }).stdout).toBe(
    "b=c yes no\n",
  );
});

test.each([
  [["-n", "-c", "echo ran"], { stdout: "", status: 0 }],
  [["-n", "-c", "if"], { status: 2 }],
  [["-euxc", "false; echo never"], { stdout: "", stderr: "+ false\n", status: 1 }],
  [["-o", "pipefail", "-c", "false | true"], { status: 1 }],
  [["--timeout", "0.05", "-c", "sleep 9"], { status: 124 }],
  [["--max-memory", "1M", "-c", "yes > f"], { status: 125 }],
  [["--profile", "hardened", "-c", "f() { f; }; f"], { status: 125, stderr: expect.stringContaining("200 nested") }],
  [["--max-output-bytes", "2", "-c", "seq 9"], { stdout: "1\n", stderr: expect.stringContaining("discarded") }],
  [["--timeout", "soon", "-c", ":"], { status: 2, stderr: expect.stringContaining("--timeout") }],
  [["--profile", "lax", "-c", ":"], { status: 2, stderr: expect.stringContaining("profile") }],
  [["-o", "nope", "-c", ":"], { status: 2, stderr: expect.stringContaining("nope") }],
  [["--diff", "-c", ":"], { status: 2 }],
])("%j", (args, expected) => {
  expect(run(args)).toMatchObject(expected);
});

test("--json gives the whole result, with bytes that are not text too", () => {
  const { stdout, status } = run(["--json", "-c", "printf '\\377'; cat >&2; exit 3"], { input: "é" });
  expect(JSON.parse(stdout)).toMatchObject({
    stdoutBase64: "/w==",
    stderr: "é",
    exitCode: 3,
    error: null,
    stdoutTruncated: false,
  });
  expect(status).toBe(3);
});

describe("--state", () => {
  test("carries a session from run to run", () => {
    run(["--state", "saved"], { input: "cd /tmp; echo kept > f; x=1; y=1; g() { cat f; }\n" });
    expect(run(["--state", "saved", "--env", "y=2", "-c", "g; echo $x $y"]).stdout).toBe("kept\n1 2\n");
    expect(readdirSync(cwd)).toEqual(["project", "saved"]);
  });

  test("leaves alone a file that is not one", () => {
    expect(run(["--state", "project/notes", "-c", "echo ran"])).toMatchObject({ stdout: "", status: 2 });
    expect(notes()).toBe("old\n");
  });
});

function start(command, args) {
  const child = spawn(command, args, { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (data) => {
    output += data;
  });
  const sees = (text) => expect.poll(() => output, { timeout: 30_000 }).toContain(text);
  return { child, sees, ended: once(child, "close") };
}

test("Ctrl-C runs the script's EXIT trap", async () => {
  const { child, sees, ended } = start(process.execPath, [BIN, "-c", "trap 'echo cleaned' EXIT; echo ready; sleep 20"]);
  await sees("ready");
  child.kill("SIGINT");
  await sees("cleaned");
  expect(await ended).toEqual([null, "SIGINT"]);
});

// util-linux's `script` gives the command a real pseudo-terminal.
test.runIf(process.platform === "linux")("on a terminal there is a prompt, which outlives Ctrl-C", async () => {
  const { child, sees, ended } = start("script", ["-qec", `'${process.execPath}' '${BIN}'`, "/dev/null"]);
  await sees("user@bashkit:~$ ");
  child.stdin.write("ech\t$((6 * 7)); while :; do :; done\r");
  await sees("42\r");
  child.stdin.write("\x03");
  await sees("^C");
  child.stdin.write("exit $(($? - 125))\r");
  expect(await ended).toEqual([5, null]);
});
