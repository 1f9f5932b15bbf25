import { execFileSync } from "node:child_process";
import { ready } from "@sandshell/bashkit-base";
import { Bash, builtin } from "@sandshell/bashkit-core";
import { runGuest } from "@sandshell/bashkit-guest";
import { expect, test } from "vitest";

const entry = new URL("fixtures/worker.mjs", import.meta.url);

function session(options = {}, externalFunctions = {}) {
  const calls = { double: (number) => ready(2 * number) };
  const run = (ctx, { operands: [input] }) => runGuest(ctx, { entry, input, externalFunctions, calls });
  const builtins = [builtin({ name: "js", summary: "run a guest", run })];
  return new Bash({ ...options, extensions: [{ name: "js", builtins }] });
}

const js = (code, options?, functions?) => session(options, functions).execute('js "$1"', { args: [code] });

test("a guest has the process's streams, variables and status", async () => {
  const script = `echo é | A=日本 js 'print(system.read(0, 99) + guest.env.get("A") + system.double(2)); return 3'`;
  expect(await session().execute(script)).toMatchObject({ stdout: "é\n日本4\n", exitCode: 3 });
  expect((await js("guest.exit(4)")).exitCode).toBe(4);
});

test("files are the sandbox's, also those that make it wait", async () => {
  const code = `
    const file = system.open("/late", { read: true, write: true });
    system.write(file, "\\0\\xff", 1);
    print(escape(system.read(file, 9)));
    print(system.seek(file, -1, "end"));
    system.write(file, "x".repeat(3e6));
    print(system.fstat(file).size);
    system.close(file);
    attempt(() => system.close(file));
    attempt(() => system.stat(${JSON.stringify(import.meta.filename)}));
    attempt(() => system.read(0, 1, 5));`;
  expect((await js(code, { files: { "/late": async () => "abcd" } })).stdout).toBe(
    "a%00%FFd\n3\n3000003\nEBADF: Bad file descriptor\nENOENT: No such file or directory\nESPIPE: Illegal seek\n",
  );
});

test("the deadline, cancellation and a signal each stop a busy guest, while the event loop runs", async () => {
  let turns = 0;
  const timer = setInterval(() => turns++, 5);
  expect((await js("for (;;);", { timeoutMs: 500 })).exitCode).toBe(124);
  clearInterval(timer);
  expect(turns).toBeGreaterThan(5);
  const bash = session();
  expect((await bash.execute("js 'for (;;);'", { signal: AbortSignal.timeout(200) })).exitCode).toBe(130);
  expect((await bash.execute("js 'for (;;) print(1)' | read; echo ${PIPESTATUS[0]}")).stdout).toBe("141\n");
});

test.each([
  "const memory = new WebAssembly.Memory({ initial: 1 }); guest.meter(memory); for (;;) memory.grow(100)",
  "for (const kept = []; ; ) kept.push([kept.length, {}])",
])("memory past the limit stops the call: %s", async (code) => {
  const { exitCode, error } = await js(code, { maxMemory: 2 ** 25 });
  expect([exitCode, error]).toEqual([125, expect.stringContaining("maxMemory")]);
});

test("external functions may wait, and their errors stay with the host", async () => {
  const errors = [];
  const functions = {
    join: async (...parts) => parts.join("😀"),
    fail: () => Promise.reject(new Error("secret")),
    lossy: () => new Map(),
  };
  const code = `for (const name of guest.functions) attempt(() => guest.callFunction(name, '["é",1]'))`;
  const { stdout } = await js(code, { onError: (error) => errors.push(error.message) }, functions);
  expect(stdout).toBe('"é😀1"\nundefined: failed in the host\nundefined: the result is not a JSON value\n');
  expect(errors).toEqual(["secret"]);
});

test("a fault in the worker goes to onError", async () => {
  const errors = [];
  const result = await js("throw new Error('secret')", { onError: (error) => errors.push(error.message) });
  expect([result.exitCode, result.stderr.includes("secret"), errors]).toEqual([125, false, ["secret"]]);
});

test("executeSync() is refused, and the script goes on", () => {
  const { stdout, stderr } = session().executeSync("js 1; echo $?");
  expect([stdout, stderr]).toEqual(["126\n", expect.stringContaining("use execute()")]);
});

test("a worker keeps the host alive only while its command runs", () => {
  const program = `
    import { Bash, builtin } from "@sandshell/bashkit-core";
    import { runGuest } from "@sandshell/bashkit-guest";
    const run = (ctx) => runGuest(ctx, { entry: new URL("${entry}"), input: "print(7)" });
    const builtins = [builtin({ name: "js", summary: "", run })];
    const bash = new Bash({ profile: "interactive", extensions: [{ name: "js", builtins }] });
    console.log((await bash.execute("js; js")).stdout);`;
  const options = { cwd: import.meta.dirname, encoding: "utf8", timeout: 30_000 };
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", program], options)).toBe("7\n7\n\n");
});
