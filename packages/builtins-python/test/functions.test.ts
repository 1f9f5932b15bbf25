import { python } from "@sandshell/bashkit-builtins-python";
import { expect, test } from "vitest";
import { run } from "./session.ts";

test("external functions, sync or async, are plain functions", async () => {
  const externalFunctions = { echo: (...args) => args, later: async (text) => `${text}😀`, nothing() {} };
  const code = `print(echo(1, 2.5, None, (True,), key={"é": "\\0"}), later("日本"), nothing(), len(later("x" * 2_000_000)))`;
  expect((await run(code, { externalFunctions })).stdout).toBe(
    "[1, 2.5, None, [True], {'key': {'é': '\\x00'}}] 日本😀 None 2000001\n",
  );
});

test("what cannot cross exactly is an exception, and the host's errors stay with the host", async () => {
  const errors = [];
  const externalFunctions = { echo: (value) => value, broken: () => Promise.reject(new Error("secret")) };
  const code = `
for attempt in (broken, lambda: echo(b""), lambda: echo(2**53), lambda: echo(float("nan")), lambda: echo("x" * 2**22)):
    try: attempt()
    except RuntimeError as error: print(error)
    except Exception as error: print(type(error).__name__)`;
  expect((await run(code, { externalFunctions, onError: (error) => errors.push(error.message) })).stdout).toBe(
    "broken: failed in the host\nTypeError\nOverflowError\nValueError\necho: the arguments are more than 4 MiB of JSON\n",
  );
  expect(errors).toEqual(["secret"]);
});

test("a name that Python has already does not break its library", async () => {
  const externalFunctions = { len: () => "ours", import: () => "too" };
  expect(
    (await run("import textwrap; print(len(), import_(), textwrap.wrap('a b', 1))", { externalFunctions })).stdout,
  ).toBe("ours too ['a', 'b']\n");
});

test("bad options are named", () => {
  expect(() => python({ functions: {} })).toThrow('unknown option "functions"');
  expect(() => python({ externalFunctions: { f: 1 } })).toThrow("f is not a function");
});
