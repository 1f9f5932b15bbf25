import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { realFolder, session, sql } from "./session.ts";

const COUNTING = "with recursive c(n) as (select 1 union all select n + 1 from c)";
const ENDLESS = [
  `${COUNTING} select count(*) from c`,
  // One call of a function, in which SQLite checks for nothing.
  "select instr(printf('%.8000000c', 'a'), printf('%.4000000c', 'a') || 'b')",
  "select printf('%.99c', 'a') regexp '(a*)*b'",
];

test.for(ENDLESS)("cancellation stops %s, and leaves the last commit", async (query) => {
  const controller = new AbortController();
  const bash = session();
  const { exitCode } = await bash.execute('sqlite3 a.db "$@"', {
    args: ["create table t(n); insert into t values (1); begin; delete from t", ".output stderr", "select 0", query],
    signal: controller.signal,
    onOutput: () => void setTimeout(() => controller.abort(), 50),
  });
  expect(exitCode).toBe(130);
  expect((await sql(bash, "a.db", "insert into t values (2); select sum(n) from t")).stdout).toBe("3\n");
});

test("so does the deadline", async () => {
  expect(await sql(session({ timeoutMs: 500 }), ":memory:", ENDLESS[1])).toMatchObject({
    exitCode: 124,
    error: expect.stringContaining("timeoutMs"),
  });
});

test.for([
  ["a table in memory", ":memory:", `create table t as ${COUNTING} select zeroblob(1e5) from c`],
  ["a transaction", "a.db", `create table t as ${COUNTING} select zeroblob(1e5) from c`],
  ["a sort", ":memory:", `${COUNTING} select printf('%.99999c', 'a') from c order by -n`],
  ["rows that wait for their widths", ":memory:", ".mode box", `${COUNTING} select printf('%.999c', 'a') from c`],
  ["a cell of many lines", ":memory:", ".mode box", "select printf('%.8000000c', char(10))"],
])("the memory limit stops %s", async ([, ...args]) => {
  expect(await sql(session({ maxMemory: 2 ** 26 }), ...args)).toMatchObject({
    exitCode: 125,
    error: expect.stringContaining("maxMemory"),
  });
});

test("one value, and one statement, have a limit", async () => {
  const bash = session({ maxMemory: 2 ** 26 });
  expect((await sql(bash, ":memory:", "select randomblob(1e8)")).stderr).toContain("string or blob too big");
  for (const script of ["sqlite3 < /dev/zero", "sqlite3 :memory: '.import /dev/zero t'"])
    expect((await bash.execute(script)).stderr).toContain("maxMemory raises this limit");
});

test("the host's files are out of reach", async () => {
  const { root } = realFolder();
  const [canary, made] = [join(root, "canary"), join(root, "made")];
  writeFileSync(canary, "select 'secret';");
  const bash = session();
  for (const args of [
    [canary, "select 1"],
    [`file:${made}?vfs=unix`, "create table t(n)"],
    [":memory:", `select readfile('${canary}')`],
    [":memory:", `.read ${canary}`],
    [":memory:", `select writefile('${made}', 'x')`],
    [":memory:", `vacuum into '${made}'`],
    [":memory:", `vacuum into 'file:${made}?vfs=unix-none'`],
    [":memory:", `.backup ${made}`],
  ])
    expect((await sql(bash, ...args)).stdout).toMatch(/^\n?$/);
  expect(existsSync(made)).toBe(false);
});

test("a seed repeats random(), and the clock is the session's", async () => {
  const ask = async (options) => (await sql(session(options), ":memory:", "select random(), date()")).stdout;
  const fixed = { seed: 1, clock: new Date("2001-02-03") };
  expect(await ask(fixed)).toMatch(/\|2001-02-03\n/);
  expect(await ask(fixed)).toBe(await ask(fixed));
  expect(await ask()).not.toBe(await ask());
});

test("executeSync() is refused", () => {
  expect(session().executeSync("sqlite3 :memory: 'select 1'")).toMatchObject({
    exitCode: 126,
    stderr: expect.stringMatching(/^sqlite3: cannot run under executeSync\(\).*use execute\(\)/),
  });
});

test("a database's own views cannot touch files", async () => {
  const bash = session();
  const { stderr } = await sql(bash, "a.db", "create view v as select writefile('made', 'x'); select * from v");
  expect(stderr).toContain("unsafe use of writefile()");
  expect(bash.exists("made")).toBe(false);
});

test("a database larger than every cache can be read in any order", async () => {
  const bash = session({ maxMemory: 2 ** 26 });
  await sql(bash, "a.db", "create table t(n integer primary key, s)");
  for (let part = 0; part < 5; part++)
    await sql(bash, "a.db", "insert into t(s) select printf('%.4000c', 'x') from generate_series(1, 2000)");
  const scattered =
    "select sum(length(s)), sum(n) from generate_series(0, 9999) join t on n = value * 7919 % 10000 + 1";
  expect((await sql(bash, "a.db", scattered)).stdout).toBe("40000000|50005000\n");
});
