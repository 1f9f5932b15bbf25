import { runInNewContext } from "node:vm";
import { DONE } from "@sandshell/bashkit-base";
import { Bash, type Builtin } from "@sandshell/bashkit-core";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { data } from "../index.ts";
import { Definitions } from "./library.ts";
import { runJq } from "./run.ts";

const shell = (options = {}) => new Bash({ extensions: [data], ...options });
const TREE = "def tree: reduce range(60) as $i (1; [., .]);";

describe("containment", () => {
  test.each(["last(repeat(1))", `${TREE} tree == tree`, `${TREE} [tree, tree] | sort`, `${TREE} tree`])(
    "%s obeys the deadline",
    (filter) => {
      const bash = shell();
      expect(bash.executeSync(`jq -n '${filter}' > /dev/null`, { timeoutMs: 100 }).exitCode).toBe(124);
      expect(bash.executeSync("jq -n 1").stdout).toBe("1\n");
    },
  );

  test.each(["[range(1e9)]", '"x" * 1e9', "def f: 1 + f; f"])("%s obeys the memory limit", (filter) => {
    expect(shell({ maxMemory: 8 << 20 }).executeSync(`jq -n '${filter}'`).error).toContain("maxMemory");
  });

  test("memory is given back after each run", () => {
    const script = `for i in {1..20}; do jq -n '"x" * 2e6 | length'; done`;
    expect(shell({ maxMemory: 8 << 20 }).executeSync(script).stdout).toBe("2000000\n".repeat(20));
  });

  test("a heap that one session grew does not count against a small limit of another's", () => {
    expect(shell().executeSync(`jq -n '"x" * 3e6 | length'`).stdout).toBe("3000000\n");
    expect(shell({ maxMemory: 3 << 20 }).executeSync("jq -n 1").stdout).toBe("1\n");
  });

  test("the host's event loop runs meanwhile, and early results are not lost", async () => {
    const bash = shell();
    const stdout = () => void setTimeout(() => bash.cancel());
    const result = await bash.execute("jq -n '1, last(repeat(1))'", { stdout, capture: 100 });
    expect(result).toMatchObject({ stdout: "1\n", exitCode: 130 });
  });

  test("jq pauses within one long fromjson", async () => {
    let turns = 0;
    const timer = setInterval(() => turns++);
    const { stdout } = await shell().execute(`jq -n '" " * 2e7 + "1" | fromjson'`);
    clearInterval(timer);
    expect(stdout).toBe("1\n");
    expect(turns).toBeGreaterThan(5);
  });

  test("a huge date format is refused", () => {
    expect(shell().executeSync(`jq -n '"1" | strptime("%n" * 1e6)'`).stderr).toContain("over 16384 bytes");
  });
});

test("a result comes out before the next input is there", async () => {
  const { promise: answered, resolve: stdout } = Promise.withResolvers<void>();
  async function* stdin() {
    yield "1\n";
    await answered;
    yield "2\n";
  }
  const result = await shell().execute("jq '. * 2'", { stdin: stdin(), stdout, capture: 100 });
  expect(result.stdout).toBe("2\n4\n");
});

test("nothing passes from one session to the next", () => {
  expect(shell({ env: { SECRET: "x" } }).executeSync("jq -n env.SECRET").stdout).toBe('"x"\n');
  expect(shell().executeSync("jq -n env.SECRET").stdout).toBe("null\n");
});

test("runJq takes text and extra definitions, which win over jq's own", () => {
  const definitions = new Definitions("def keys: keys_unsorted;\ndef shout: keys | map(ascii_upcase);\n");
  let output = "";
  function collect(text) {
    output += text;
    return DONE;
  }
  const job = { args: ["-c", "shout"], definitions, stdin: '{"b":1,"a":2}', stdout: collect, stderr: collect };
  const builtins: Builtin[] = [{ name: "shout", summary: "", main: (ctx) => runJq(ctx, job) }];
  expect(shell({ extensions: [{ name: "test", builtins }] }).executeSync("shout").exitCode).toBe(0);
  expect(output).toBe('["B","A"]\n');
});

test("a browser bundle needs nothing beside it", async () => {
  const contents = `
    import { Bash } from "@sandshell/bashkit-core";
    import { data } from "@sandshell/bashkit-builtins-data";
    report(new Bash({ extensions: [data] }).executeSync("jq -nr '\\"é日本😀\\" | ., length'").stdout);`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", write: false, tsconfigRaw: {} });
  let stdout: unknown;
  const report = (text) => {
    stdout = text;
  };
  runInNewContext(outputFiles[0].text, { report, performance, TextDecoder, TextEncoder });
  expect(stdout).toBe("é日本😀\n4\n");
});
