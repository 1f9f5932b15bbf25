import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { attempts, node, session } from "./session.ts";

describe("a script reaches only what it was given", () => {
  test("no host file, by any route", async () => {
    const folder = mkdtempSync(join(tmpdir(), "canary-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const canary = join(folder, "canary.js");
    writeFileSync(canary, 'console.log("leaked")');
    const { stdout } = await node(`
      const canary = ${JSON.stringify(canary)};
      const routes = [
        () => fs.readFileSync(canary),
        () => fs.readFileSync("../../../.." + canary),
        () => (fs.symlinkSync(canary, "link"), fs.readFileSync("link")),
        () => fs.writeFileSync(canary + ".new", ""),
        () => require(canary),
        () => import("file://" + canary),
        () => child_process.execFileSync(canary),
      ];
      (async () => { for (const route of routes) try { await route() } catch (error) { console.log(error.code) } })()`);
    expect(stdout).toBe(`${"ENOENT\n".repeat(4)}MODULE_NOT_FOUND\nERR_MODULE_NOT_FOUND\nENOENT\n`);
    expect(existsSync(`${canary}.new`)).toBe(false);
  });

  test("no host variable, zone or global", async () => {
    vi.stubEnv("CANARY", "leaked");
    vi.stubEnv("TZ", "Asia/Tokyo");
    vi.stubGlobal("canary", "leaked");
    onTestFinished(() => void vi.unstubAllEnvs().unstubAllGlobals());
    const code = attempts(
      "process.env.CANARY, os.hostname(), new Date(0).getHours(), Intl.DateTimeFormat().resolvedOptions().timeZone",
      '[fs.readFileSync, echo, echo({}).constructor].map((f) => f.constructor("return globalThis")() === globalThis)',
      "typeof canary, typeof natives, typeof std, typeof WebAssembly, typeof process.mainModule",
    );
    const { stdout } = await node(code, {}, { externalFunctions: { echo: (value) => value } });
    expect(stdout).toBe(`undefined bashkit 0 UTC\n[ true, true, true ]\n${"undefined ".repeat(4)}undefined\n`);
  });

  test("the engine imports nothing but these", () => {
    const module = new WebAssembly.Module(readFileSync(new URL("../dist/node.wasm", import.meta.url)));
    expect([...new Set(WebAssembly.Module.imports(module).map(({ name }) => name))].sort().join(" ")).toBe(
      "abort callNative growMemory ignored loadImport localTime memory now readClock resolveImport shouldInterrupt trackRejection",
    );
  });

  test("a request of the wrong shape is only an error", async () => {
    const errors = [];
    const requests = [
      ["constructor"],
      ["close", "length"],
      ["open", { length: 1 }, {}],
      ["decode", { buffer: { length: 1e9 } }],
      ["write", { length: 1e9 }, 1],
      ["spawn", [{}], [], null, []],
    ];
    const code = `for (const request of ${JSON.stringify(requests)}) {
      Array.prototype.toJSON = () => (delete Array.prototype.toJSON, request);
      try { fs.closeSync(9) } catch (error) { console.log(error.name) }
    }`;
    const { stdout } = await node(code, { onError: (error) => errors.push(error) });
    expect([stdout, errors]).toEqual([`TypeError\nError\n${"TypeError\n".repeat(4)}`, []]);
  });

  test("read-only files and hooks bind it and its children", async () => {
    const hooks = { beforeTool: ({ name }) => (name === "pwd" ? { veto: "not today" } : undefined) };
    const code = attempts('fs.writeFileSync("/tmp/a", "")', 'child_process.spawnSync("/bin/sh", ["-c", "pwd"]).status');
    const { stdout } = await node(code, { readonlyFilesystem: true, hooks });
    expect(stdout).toBe("EROFS: read-only file system, open '/tmp/a'\n126\n");
  });

  test("nothing is left for the next run", async () => {
    await node("globalThis.left = Object.prototype.left = fs.left = process.env.left = 1");
    const { stdout } = await node("console.log(typeof left, {}.left, fs.left, process.env.left)");
    expect(stdout).toBe("undefined undefined undefined undefined\n");
  });

  test("random numbers differ from run to run, unless the session has a seed", async () => {
    const draw = async (options) => (await node("console.log(Math.random(), crypto.randomUUID())", options)).stdout;
    const [first, second] = [(await draw({})).split(" "), (await draw({})).split(" ")];
    expect(first.filter((value) => second.includes(value))).toEqual([]);
    expect(await draw({ seed: 1 })).toBe(await draw({ seed: 1 }));
  });
});

describe("a script can be stopped", () => {
  const LONG_BUILT_IN = "Array.prototype.indexOf.call({ length: 2 ** 50 }, 1)";

  test.each([
    LONG_BUILT_IN,
    "for (;;) try { for (;;); } catch {}",
    '/^(a+)+$/.test("a".repeat(99) + "b")',
    "(function spin() { Promise.resolve().then(spin) })()",
    "setInterval(() => {}, 1e6)",
    'child_process.spawn("/bin/sh", ["-c", "while :; do :; done"])',
  ])("at the deadline: %s", async (code) => {
    const { exitCode, error } = await node(code, { timeoutMs: 700 });
    expect([exitCode, error]).toEqual([124, expect.stringContaining("timeoutMs")]);
  });

  test("from the event loop, inside one long built-in, and the session goes on", async () => {
    const bash = session();
    const stop = new AbortController();
    const onOutput = () => void setTimeout(() => stop.abort(), 100);
    const result = await bash.execute(`node -e 'console.log(1); ${LONG_BUILT_IN}'`, { signal: stop.signal, onOutput });
    expect(result).toMatchObject({ exitCode: 130, stdout: "1\n" });
    expect((await bash.execute("node -p 2")).stdout).toBe("2\n");
  });

  test.each([
    'try { "x".repeat(2 ** 29).toUpperCase() } catch {}',
    "for (const kept = []; ; ) kept.push(new Uint8Array(2 ** 20))",
    "for (const kept = []; ; ) kept.push({})",
    'fs.readFileSync("/dev/zero")',
    "zlib.gunzipSync(Buffer.concat(Array(500).fill(zlib.gzipSync(Buffer.alloc(2 ** 20)))))",
    'child_process.execFileSync("node", process.execArgv)',
    // What the thread makes of these is many times what the engine holds.
    "Buffer.alloc(2e7).toString()",
    'new URLSearchParams("a&".repeat(4e6))',
    "fs.closeSync(Array(500).fill(Array(500).fill({})))",
  ])("at the memory limit: %s", async (code) => {
    const { exitCode, error } = await node(code, { maxMemory: 2 ** 26 });
    expect([exitCode, error]).toEqual([125, expect.stringContaining("maxMemory")]);
  });

  test.each(["(function deep() { deep() })()", 'JSON.parse("[".repeat(1e6))', 'eval("(".repeat(1e6))'])(
    "at the end of its stack: %s",
    async (code) => {
      const { exitCode, stderr } = await node(code);
      expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/Maximum call stack size exceeded/)]);
    },
  );

  test("by a pipe that has closed", async () => {
    const { stdout } = await session().execute("node -e 'for (;;) console.log(1)' | read; echo ${PIPESTATUS[0]}");
    expect(stdout).toBe("141\n");
  });

  test("so executeSync() refuses to start one", () => {
    const { stdout, stderr } = session().executeSync("node -p 1; echo $?");
    expect([stdout, stderr]).toEqual(["126\n", expect.stringContaining("use execute()")]);
  });
});
