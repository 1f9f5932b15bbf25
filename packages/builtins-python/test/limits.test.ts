import { expect, onTestFinished, test, vi } from "vitest";
import { run, session } from "./session.ts";

/** Each stays in C, where the interpreter checks for nothing. */
const ENDLESS = ["sum(range(10**15))", "__import__('re').match('(a*)*b', 'a' * 99)"];

test.each(ENDLESS)("cancellation stops %s, while the event loop runs", async (code) => {
  const controller = new AbortController();
  const started = () => void setTimeout(() => controller.abort(), 100);
  const bash = session({}, { started });
  const { exitCode } = await bash.execute('python3 -c "$1"', {
    args: [`started(); ${code}`],
    signal: controller.signal,
  });
  expect(exitCode).toBe(130);
  expect((await bash.execute("python3 -c 'print(1)'")).stdout).toBe("1\n");
});

test("so does the deadline", async () => {
  expect(await run(ENDLESS[0], { timeoutMs: 2000 })).toMatchObject({
    exitCode: 124,
    error: expect.stringContaining("timeoutMs"),
  });
});

test.each(["bytearray(10**9)", "list(range(10**8))", "'a' * 10**9"])("the memory limit stops %s", async (code) => {
  expect(await run(`try: ${code}\nexcept MemoryError: print("caught")`, { maxMemory: 2 ** 26 })).toMatchObject({
    stdout: "",
    exitCode: 125,
    error: expect.stringContaining("maxMemory"),
  });
});

test("programs that start programs share the limit", async () => {
  const script = `echo 'import subprocess; subprocess.run(["python3", "again.py"])' > again.py; python3 again.py`;
  expect((await session({ maxMemory: 2 ** 27 }).execute(script)).error).toContain("maxMemory");
});

test("a crash ends the command alone", async () => {
  const { stdout } = await session().execute("python3 -c 'import os; os.abort()'; echo $?");
  expect(stdout).toBe("134\n");
});

test("executeSync() is refused", () => {
  expect(session().executeSync("python3 -c 'print(1)'")).toMatchObject({
    exitCode: 126,
    stderr: expect.stringMatching(/^python3: cannot run under executeSync\(\).*use execute\(\)/),
  });
});

test.for(["Cloudflare-Workers", "Deno/2.9.10"])("so is %s, which lacks Node's worker threads", async (userAgent) => {
  vi.stubGlobal("navigator", { userAgent });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await run("print(1)")).toMatchObject({ exitCode: 126, stderr: expect.stringContaining("worker threads") });
});

test("a script's signal handlers do not put off a stop", async () => {
  const controller = new AbortController();
  const code = `
import signal
for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGALRM: signal.signal(number, lambda *_: None)
signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05)
started()
while True: pass`;
  const bash = session({}, { started: () => void setTimeout(() => controller.abort(), 100) });
  expect((await bash.execute('python3 -c "$1"', { args: [code], signal: controller.signal })).exitCode).toBe(130);
});

test("a request that makes no sense is an error for the script alone", async () => {
  const errors = [];
  const code = `
from _sandbox.host import ask
for request in ["nothing"], ["dispose", 99, "catch"], ["setAlarm", -1, 0], ["kill", 1, 99], ["spawn", {"argv": []}], ["link", 1, 2]:
    try: ask(*request)
    except OSError as error: print(error.errno)`;
  expect((await run(code, { onError: (error) => errors.push(error) })).stdout).toBe("38\n22\n22\n22\n22\n22\n");
  expect(errors).toEqual([]);
});
