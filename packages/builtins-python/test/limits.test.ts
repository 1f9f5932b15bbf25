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

test("so is a runtime with no worker threads", async () => {
  vi.stubGlobal("navigator", { userAgent: "Cloudflare-Workers" });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(await run("print(1)")).toMatchObject({ exitCode: 126, stderr: expect.stringContaining("worker threads") });
});
