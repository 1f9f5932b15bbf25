import { setTimeout as sleep } from "node:timers/promises";
import { Bash, BashError, ExecutionProfile } from "@sandshell/bashkit";
import { describe, expect, test } from "vitest";

const textOf = (chunks) => Buffer.concat(chunks).toString();

describe("options", () => {
  test.each([
    [{ timeout: 5 }, 'unknown option "timeout"'],
    [{ timeoutMs: -1 }, 'option "timeoutMs" must be'],
    [{ profile: "lax" }, 'option "profile" must be'],
    [{ env: { A: 1 } }, 'option "env" must be'],
    [{ hooks: { before: () => {} } }, 'option "hooks" must be'],
    [{ files: { "/usr/bin/x": "" } }, 'option "files": /usr/bin/x'],
    [{ files: { big: "x".repeat(100_000) }, maxMemory: 50_000 }, "maxMemory"],
  ])("a bad one is refused by name (%#)", (options, message) => {
    expect(() => new Bash(options)).toThrow(message);
  });

  test("give the identity and the starting state, and nothing comes from the host", () => {
    const bash = new Bash({
      username: "zoë",
      hostname: "box",
      env: { A: "é日本😀" },
      files: { "a/b": new Uint8Array([0, 255]) },
    });
    const { stdout } = bash.executeSync("echo ~ $HOSTNAME $A; od -An -tx1 a/b; env | cut -d= -f1 | sort | xargs");
    expect(stdout).toBe("/home/zoë box é日本😀\n 00 ff\nA HOME PATH PWD SHLVL USER _\n");
  });

  test("of one call do not outlast it", () => {
    const bash = new Bash();
    const options = { env: { A: "1" }, cwd: "/tmp", arg0: "job", args: ["é"], stdin: "in\n" };
    const script = 'echo "$0 $* $A $PWD $(cat)"';
    expect(bash.executeSync(script, options).stdout).toBe("job é 1 /tmp in\n");
    expect(bash.executeSync(script).stdout).toBe("bash   /home/user \n");
    expect(bash.executeSync("touch x", { cwd: "/nope" })).toMatchObject({
      exitCode: 1,
      stderr: "bash: /nope: No such file or directory\n",
    });
  });
});

describe("a session", () => {
  test("keeps variables, functions, aliases, shopt and the folder, and no more", () => {
    const bash = new Bash();
    bash.executeSync(
      "x=1; f() { echo f; }; alias a='echo a'; shopt -s expand_aliases; cd /tmp; set -eu p; trap 'echo bye' EXIT; exec 3>log; exit 3",
    );
    expect(bash.executeSync("echo $? $# $x $PWD $-; f; a; echo >&3 2>/dev/null || echo closed").stdout).toBe(
      "0 0 1 /tmp hBc\nf\na\nclosed\n",
    );
  });

  test("moves up, and says so, when its folder has gone", () => {
    const bash = new Bash();
    bash.executeSync("mkdir -p a/b; cd a/b; rm -r ../../a");
    expect(bash.executeSync("pwd")).toMatchObject({
      stdout: "/home/user\n",
      stderr: expect.stringContaining("the working folder is now"),
    });
  });

  test("runs calls in turn", async () => {
    const bash = new Bash();
    const results = await Promise.all([bash.execute("sleep 0.02; x=1"), bash.execute("echo $x")]);
    expect(results[1].stdout).toBe("1\n");
  });

  test("can be looked at and reset", () => {
    const bash = new Bash({ files: { kept: "1" } });
    bash.setEnv("E", "é");
    bash.executeSync("__proto__=p; a=(x y); declare -A m=([k]=v); rm kept; false");
    const state = bash.shellState();
    expect(state).toMatchObject({
      env: { E: "é" },
      arrays: { a: { 0: "x", 1: "y" } },
      assocArrays: { m: { k: "v" } },
      lastExitCode: 1,
    });
    expect(Object.entries(state.variables)).toContainEqual(["__proto__", "p"]);
    bash.reset();
    expect(bash.executeSync('cat kept; echo "$E$a"').stdout).toBe("1\n");
  });

  test("and its fork do not see each other's changes", () => {
    const bash = new Bash();
    bash.executeSync("a=(1); echo 1 > f; g() { echo 1; }");
    const fork = bash.fork();
    fork.executeSync("a+=(2); echo 2 >> f; g() { echo 2; }");
    bash.executeSync(": $(:); a+=(3); echo 3 >> f");
    const script = "echo ${a[@]} $(< f) $(g)";
    expect([bash.executeSync(script).stdout, fork.executeSync(script).stdout]).toEqual(["1 3 1 3 1\n", "1 2 1 2 2\n"]);
    expect(fork).toBeInstanceOf(Bash);
  });

  test("gives back the memory of all that it lets go", () => {
    const bash = new Bash({ maxMemory: 200_000 });
    const script =
      "f() { local v=$(printf %9999s); a=(1 2 $v); x=1 true; }; f; (a+=(3)); echo $v > t; exec 3< t; rm t; unset a; sleep 0 & wait";
    for (let call = 0; call < 500; call++) expect(bash.executeSync(script).error).toBeUndefined();
  });

  test("repeats byte for byte with a clock and a seed, and sleeps for free", async () => {
    const script =
      "sleep 86400; date -u +%F; echo $RANDOM $SRANDOM $SECONDS; mktemp; seq 9 | shuf; head -c 9 /dev/urandom | od; ls -ld --full-time /tmp";
    const run = () => new Bash({ clock: new Date("2030-01-01"), seed: 7 }).execute(script);
    const first = await run();
    expect(first.stdout).toMatch(/^2030-01-02\n/);
    expect(await run()).toEqual(first);
    expect(new Bash({ clock: { fixed: 5000 } }).executeSync("sleep 0.01; echo $EPOCHREALTIME").stdout).toBe(
      "5.000000\n",
    );
  });

  test("throws a BashError on request", async () => {
    await expect(new Bash().executeOrThrow("echo no >&2; exit 3")).rejects.toMatchObject({
      exitCode: 3,
      message: "no",
    });
    expect(() => new Bash().executeSyncOrThrow("false")).toThrow(BashError);
  });
});

describe.each(["execute", "executeSync"])("limits under %s", (method) => {
  test.each([
    [{ timeoutMs: 50 }, "while :; do :; done", 124, "timeoutMs"],
    [{ timeoutMs: 50 }, "trap '' TERM EXIT; timeout 9 sleep 9", 124, "timeoutMs"],
    [{ maxMemory: 1e6 }, "s=x; while :; do s+=$s; done", 125, "maxMemory"],
    [{ maxMemory: 1e6 }, "yes > f", 125, "maxMemory"],
    [{ maxMemory: 1e6 }, 'for ((;;)); do eval "f$((n++))() { :; }"; done', 125, "maxMemory"],
    [{ maxCommands: 10 }, "while :; do (:); done", 125, "maxCommands"],
    [{ maxLoopIterations: 10 }, "for n in {1..11}; do :; done", 125, "maxLoopIterations"],
    [{}, "f() { f; }; f", 125, "maxCallDepth"],
    [{ profile: ExecutionProfile.Hardened }, "while :; do sleep 9 & done", 125, "maxProcesses"],
    [{}, "mkfifo p; cat p", 125, "deadlock"],
  ])("%j stops %s", async (options, script, exitCode, cause) => {
    const bash = new Bash(options);
    const result = await bash[method](`echo so far; ${script}; echo never`);
    expect(result).toMatchObject({
      stdout: "so far\n",
      exitCode,
      success: false,
      error: expect.stringContaining(cause),
    });
    expect(result.stderr).toContain(result.error);
    expect(await bash[method]("rm -f f; echo ok", { timeoutMs: 10_000 })).toMatchObject({
      stdout: "ok\n",
      error: undefined,
    });
  });

  test("output past the cap is dropped and flagged, and the script goes on", async () => {
    const result = await new Bash({ maxOutputBytes: 4 })[method]("seq 100; echo end >&2");
    expect(result).toMatchObject({
      stdout: "1\n2\n",
      stdoutTruncated: true,
      stderr: "end\n",
      stderrTruncated: false,
      exitCode: 0,
    });
  });

  test("a call waits for jobs that can still act, and hangs up the others", async () => {
    const result = await new Bash({ files: { log: "" } })[method](
      "{ sleep 0.01; echo late; } & sleep 99 & tail -f log &",
    );
    expect(result).toMatchObject({ stdout: "late\n", exitCode: 0 });
    expect(result.stderr.match(/hung up/g)).toHaveLength(2);
  });
});

describe("cancelling", () => {
  test.each(["while :; do :; done", "sleep 99", "awk 'BEGIN { while (1); }'"])("a signal stops %s", async (script) => {
    const bash = new Bash();
    const result = await bash.execute(`echo so far; ${script}`, { signal: AbortSignal.timeout(30) });
    expect(result).toMatchObject({ stdout: "so far\n", exitCode: 130, error: "cancelled" });
    expect((await bash.execute("true")).success).toBe(true);
  });

  test("cancel() holds until clearCancel()", async () => {
    const bash = new Bash();
    const running = bash.execute("sleep 99");
    bash.cancel();
    expect([(await running).exitCode, bash.executeSync("true").exitCode]).toEqual([130, 130]);
    bash.clearCancel();
    expect(bash.executeSync("true").exitCode).toBe(0);
  });
});

describe("streaming", () => {
  test("a sink gets one chunk at a time, and nothing is captured unless asked", async () => {
    const chunks = [];
    let busy = false;
    const stdout = async (bytes) => {
      expect(busy).toBe(false);
      busy = true;
      await sleep(1);
      chunks.push(bytes);
      busy = false;
    };
    expect(await new Bash().execute("echo a & echo b & wait", { stdout })).toMatchObject({
      stdout: "",
      stdoutTruncated: false,
      exitCode: 0,
    });
    expect(await new Bash().execute("echo cde", { stdout, capture: 2 })).toMatchObject({
      stdout: "cd",
      stdoutTruncated: true,
    });
    expect(textOf(chunks)).toBe("a\nb\ncde\n");
  });

  test("a sink that fails stops the call, and one that hangs meets the deadline", async () => {
    const bash = new Bash();
    const failed = await bash.execute("echo a; touch after", { stdout: () => Promise.reject(new Error("secret")) });
    expect(failed).toMatchObject({ exitCode: 125, error: expect.not.stringContaining("secret") });
    expect(bash.exists("after")).toBe(false);
    expect((await bash.execute("echo a", { stdout: () => new Promise(() => {}), timeoutMs: 50 })).exitCode).toBe(124);
  });

  test("onOutput sees whole characters", () => {
    const chunks = [];
    const result = new Bash().executeSync("printf '\\303'; printf '\\251'; echo e >&2", {
      onOutput: (chunk) => chunks.push(chunk),
    });
    expect(chunks.map(({ stdout, stderr }) => `${stdout}|${stderr}`).join("")).toBe("|é||e\n");
    expect(result.stdout).toBe("é");
  });

  test("stdin is read only as far as it is needed", async () => {
    let pulled = 0;
    async function* lines() {
      for (;;) yield `${++pulled}\n`;
    }
    await new Bash().execute("true", { stdin: lines() });
    expect(pulled).toBe(0);
    expect((await new Bash().execute("read a; read b; echo $a $b", { stdin: lines() })).stdout).toBe("1 2\n");
    expect(pulled).toBe(2);
  });
});

describe("file methods", () => {
  test("share the script's files, byte for byte", async () => {
    const bash = new Bash();
    bash.writeFile("d/é.txt", "日本");
    bash.appendFile("d/é.txt", new Uint8Array([0, 255]));
    bash.symlink("é.txt", "d/link");
    bash.chmod("d/link", 0o600);
    expect(bash.executeSync("stat -c '%a %s' d/é.txt; echo 😀 > d/new").stdout).toBe("600 8\n");
    expect([...bash.readFileBytes("d/link").slice(6)]).toEqual([0, 255]);
    expect(await bash.fs().promises.readFile("/home/user/d/new")).toBe("😀\n");
    expect(bash.readDir("d").map(({ name, metadata }) => `${name} ${metadata.fileType}`)).toEqual([
      "link symlink",
      "new file",
      "é.txt file",
    ]);
    expect([bash.glob("**/*.txt"), bash.readLink("d/link"), bash.ls("nope")]).toEqual([["d/é.txt"], "é.txt", []]);
  });

  test("throw errors with codes", () => {
    const bash = new Bash({ files: { "d/f": "" } });
    expect(() => bash.readFile("nope")).toThrow(
      expect.objectContaining({ code: "ENOENT", message: 'readFile "nope": No such file or directory' }),
    );
    expect(() => bash.remove("d")).toThrow(expect.objectContaining({ code: "ENOTEMPTY" }));
    bash.remove("d", true);
    expect(bash.exists("d")).toBe(false);
  });
});
