import { Bash } from "@sandshell/bashkit";
import { describe, expect, test } from "vitest";

const run = (program) =>
  new Bash({ maxMemory: 1 << 20 }).executeSync(`awk 'BEGIN { big = sprintf("%5000s", "") } ${program}'`);

describe("awk gives memory back", () => {
  const functions = `
    function local(s,  mine) { mine[1][s] = s; return s s }
    function fill(t) { t[big] = big }
    function lend(  mine) { fill(mine) }
    function order(i, a, j, b) { return i - j }`;

  test.each([
    "s = big i",
    "a[i] = big; delete a[i]",
    "a[i][1][big] = big; delete a[i]",
    "a[1][big] = big; delete a",
    "queue[i] = big; delete queue[i - 5]",
    "local(big) local(big)",
    "lend()",
    'split(big "a,b,c", a, ",")',
    'a[1][1] = a[2][1] = big; asort(a, b, "order"); asorti(a, c)',
    "a[big]; a[1]; for (k in a) n++",
    "$0 = big; $3 = big; s = $0",
    'print big > "f"; close("f"); getline s < "f"; close("f")',
  ])("%s", (turn) => {
    const result = run(`${functions} BEGIN { for (i = 0; i < 5000; i++) { ${turn} } print "done" }`);
    expect(result.stdout + result.stderr).toBe("done\n");
  });
});

describe("awk is stopped when it keeps too much", () => {
  test.each([
    "BEGIN { while (1) s = s big }",
    "BEGIN { while (1) a[i++] }",
    "BEGIN { while (1) a[1][i++] = big }",
    "BEGIN { while (1) $(++i) = big }",
    "BEGIN { NF = 1e9 }",
    'BEGIN { printf "%1000000000d", 1 }',
    "BEGIN { gsub(/ /, big, big) }",
    'BEGIN { getline < "/dev/zero" }',
    "function f() { return toupper(big) f() } BEGIN { f() }",
  ])("%s", (program) => {
    expect(run(program).error).toContain("maxMemory");
  });
});
