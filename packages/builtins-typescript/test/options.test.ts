import { typescript } from "@sandshell/bashkit-builtins-typescript";
import { expect, test } from "vitest";
import { attempts, node, session } from "./session.ts";

test("external functions are plain functions, whether or not they wait", async () => {
  const externalFunctions = { add: (a, b) => a + b, wrap: async (value) => ({ value }) };
  const code = '(async () => console.log(add(1, 2), wrap("é日本😀\\0"), await wrap([null])))()';
  expect((await node(code, {}, { externalFunctions })).stdout).toBe(
    "3 { value: 'é日本😀\\x00' } { value: [ null ] }\n",
  );
});

test("a function's failure can be caught, and its cause stays with the host", async () => {
  const errors = [];
  const externalFunctions = { fail: () => Promise.reject(new Error("secret")) };
  const options = { onError: (error) => errors.push(error.message) };
  const { stdout } = await node(attempts("fail()", "fail(new Map())"), options, { externalFunctions });
  expect([stdout, errors]).toEqual(["fail: failed in the host\nfail: an argument is not a JSON value\n", ["secret"]]);
});

test("a function that never answers is left at the deadline", async () => {
  const externalFunctions = { hang: () => new Promise(() => {}) };
  expect((await node("hang()", { timeoutMs: 500 }, { externalFunctions })).exitCode).toBe(124);
});

test("a function may replace fetch, but not process", async () => {
  const externalFunctions = { fetch: () => 1, process: () => 2 };
  const { stdout } = await node("console.log(fetch(), process_(), process.platform)", {}, { externalFunctions });
  expect(stdout).toBe("1 2 linux\n");
});

test("deno and bun are there only when asked for", async () => {
  const script = "echo 'console.log(1 as number)' > a.ts; deno run -A a.ts; bun a.ts; deno eval 'console.log(2)'";
  expect((await session({}, { aliases: true }).execute(script)).stdout).toBe("1\n1\n2\n");
  expect((await session().execute(script)).exitCode).toBe(127);
});

test("timers follow a virtual clock", async () => {
  const code = "const start = Date.now(); setTimeout(() => console.log(Date.now() - start), 3600e3)";
  expect((await node(code, { clock: 0 })).stdout).toBe("3600000\n");
});

test("a bad option is named", () => {
  expect(() => typescript({ alias: true })).toThrow('"alias"');
  expect(() => typescript({ externalFunctions: { "a-b": () => 1 } })).toThrow('"a-b"');
});
