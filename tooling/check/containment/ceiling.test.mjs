import { execFileSync } from "node:child_process";
import { Bash, setMemoryCeiling } from "@sandshell/bashkit";
import { afterEach, expect, test } from "vitest";

afterEach(() => setMemoryCeiling(undefined));

const holding = (megabytes, then) => `f() { ${then}; }; f ${'"$(printf %1000000s)" '.repeat(megabytes)}`;

test("the call that has taken the most is stopped, not the one that asks last", async () => {
  setMemoryCeiling(20e6);
  let large;
  await new Promise((stdout) => {
    large = new Bash().execute(holding(15, "echo full; sleep 20"), { stdout });
  });
  expect(await new Bash().execute(holding(8, "echo $#"))).toMatchObject({ stdout: "8\n", exitCode: 0 });
  expect((await large).error).toContain("setMemoryCeiling");
});

test("a lone call is stopped too, and what it held is free again", () => {
  setMemoryCeiling(20e6);
  const bash = new Bash();
  expect(bash.executeSync(holding(25, ":")).error).toContain("setMemoryCeiling");
  expect(bash.executeSync(holding(15, "echo $#")).stdout).toBe("15\n");
});

test("a bad ceiling is refused", () => {
  for (const bytes of [0, -1, Number.NaN, "1GB"]) expect(() => setMemoryCeiling(bytes)).toThrow("expected a number");
});

function inSmallHeap(program) {
  const source = `import { Bash } from "@sandshell/bashkit"; ${program}`;
  const flags = ["--max-old-space-size=256", "--input-type=module", "--eval", source];
  return execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: "utf8", timeout: 50_000 });
}

test("by default, sessions that would fill the heap together are stopped", () => {
  const output = inSmallHeap(`
    const script = "while :; do a+=($(printf %0100000d)); done";
    const results = await Promise.all(Array.from({ length: 20 }, () => new Bash().execute(script)));
    console.log(results.every(({ error }) => error.includes("setMemoryCeiling")), new Bash().executeSync("echo ok").stdout);`);
  expect(output).toBe("true ok\n\n");
});

test("by default, forks and dropped sessions are not held against a call", () => {
  const output = inSmallHeap(`
    const fill = (bash) => bash.executeSyncOrThrow("printf %5000000s > f") && bash;
    const origin = fill(new Bash());
    const forks = Array.from({ length: 500 }, () => origin.fork());
    for (let turn = 0; turn < 100; turn++) fill(new Bash());
    console.log(forks.length);`);
  expect(output).toBe("500\n");
});
