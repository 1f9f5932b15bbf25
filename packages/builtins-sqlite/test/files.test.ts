import { cpSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { MemoryBackend, SystemError } from "@sandshell/bashkit-vfs";
import { describe, expect, test } from "vitest";
import { fixtures, realFolder, session, sql } from "./session.ts";

const CHECK = "pragma integrity_check; select sum(n) from t";
const FILL = "create table t as select value n, zeroblob(900) b from generate_series(1, 200)";

/** What a native SQLite, Node's own, makes of a file. */
function nativeCheck(path) {
  const database = new DatabaseSync(path);
  const answers = CHECK.split(";").map((query) => Object.values(database.prepare(query).get()));
  database.close();
  return `${answers.join("\n")}\n`;
}

/** A session whose store calls `faults.before` with the arguments of each change. */
function watched() {
  const faults = { before() {} };
  const fs = new Proxy(new MemoryBackend(), {
    get: (store, name) =>
      typeof store[name] !== "function"
        ? store[name]
        : (...args) => {
            if (["create", "write", "truncate", "remove"].includes(name)) faults.before(...args);
            return store[name](...args);
          },
  });
  return { faults, bash: session({ fs }) };
}

describe("with a native SQLite", () => {
  test.for([
    "",
    "pragma journal_mode = wal",
    "pragma journal_mode = persist",
    "pragma page_size = 512",
    "pragma page_size = 65536",
    "pragma auto_vacuum = full",
  ])("a file goes there and back: %s", async (pragma) => {
    const { root, mounts } = realFolder();
    const native = new DatabaseSync(join(root, "a.db"));
    native.exec(`${pragma}; create table t(n, b); insert into t values (1, 'é日本😀'), (2, x'00ff')`);
    native.close();
    const change = "insert into t select value, zeroblob(900) from generate_series(1, 500); delete from t where n > 99";
    const { stdout } = await sql(session({ mounts }), "/data/a.db", "select quote(b) from t", change);
    expect(stdout).toBe("'é日本😀'\nX'00FF'\n");
    expect(readdirSync(root)).toEqual(["a.db"]);
    expect(nativeCheck(join(root, "a.db"))).toBe("ok\n4953\n");
  });

  test("a hot journal is obeyed by a reader, and rolled back by a writer", async () => {
    const bash = session({ files: fixtures("hot.db", "hot.db-journal") });
    expect((await sql(bash, "hot.db", CHECK)).stdout).toBe("ok\n1830\n");
    expect(bash.exists("hot.db-journal")).toBe(true);
    await sql(bash, "hot.db", "insert into t values (1, 1)");
    expect(bash.exists("hot.db-journal")).toBe(false);
    expect((await sql(bash, "hot.db", CHECK)).stdout).toBe("ok\n1831\n");
  });

  test("a log that was left behind is taken in, as far as its last commit", async () => {
    const bash = session({ files: fixtures("wal.db", "wal.db-wal") });
    expect((await sql(bash, "-readonly", "wal.db", CHECK)).stdout).toBe("ok\n2830\n");
    expect(bash.exists("wal.db-wal")).toBe(true);
    expect((await sql(bash, "wal.db", "insert into t values (1, 1)", CHECK)).stdout).toBe("ok\n2831\n");
    expect(bash.exists("wal.db-wal")).toBe(false);
  });

  test("a log on the host may be in use, so it is only read", async () => {
    const { root, mounts } = realFolder();
    cpSync(join(import.meta.dirname, "fixtures"), root, { recursive: true });
    const bash = session({ mounts, cwd: "/data" });
    expect(await sql(bash, "wal.db", CHECK, ".backup copy.db", "delete from t")).toMatchObject({
      stdout: "ok\n2830\n",
      stderr: expect.stringMatching(/cannot write while .*wal.db-wal exists.*\.backup/),
      exitCode: 1,
    });
    expect((await sql(bash, "copy.db", "insert into t values (1, 1)", CHECK)).stdout).toBe("ok\n2831\n");
  });

  test("UTF-16 is refused", async () => {
    const { stderr } = await sql(session({ files: fixtures("utf16.db") }), "utf16.db", ".tables");
    expect(stderr).toBe("Error: a database in UTF-16 is not supported\n");
  });

  test("a write from outside during a transaction is not overwritten", async () => {
    const { root, mounts } = realFolder();
    const bash = session({ mounts });
    await sql(bash, "/data/a.db", FILL);
    async function* stdin() {
      yield "begin; insert into t values (1, 1);\n";
      const native = new DatabaseSync(join(root, "a.db"));
      native.exec("insert into t values (7, 7)");
      native.close();
      yield "commit;\n";
    }
    expect((await bash.execute("sqlite3 /data/a.db", { stdin: stdin() })).stderr).toContain("another program changed");
    expect(nativeCheck(join(root, "a.db"))).toBe("ok\n20107\n");
  });
});

describe("a commit is whole or absent", () => {
  const CHANGE = "begin; update t set n = 1; insert into t select * from t; commit";
  const [BEFORE, AFTER] = ["ok\n20100\n", "ok\n400\n"];

  const fail = (code) => {
    throw new SystemError(code);
  };

  test.for([
    ["one error", (past) => past === 0 && fail("EIO")],
    ["errors from then on", (past) => past >= 0 && fail("ENOSPC")],
    ["cancellation", (past, bash) => past === 0 && bash.cancel()],
  ])("with %s at each change to the store", async ([, strike]) => {
    const { root } = realFolder();
    let place = 0;
    for (let isReached = true; isReached; place++) {
      const { faults, bash } = watched();
      await sql(bash, "a.db", FILL);
      let count = 0;
      faults.before = () => strike(count++ - place, bash);
      const { exitCode } = await sql(bash, "a.db", CHANGE);
      isReached = count > place;
      faults.before = () => {};
      bash.clearCancel();
      const { stdout } = await sql(bash, "a.db", CHECK);
      expect({ 0: [AFTER], 130: [BEFORE, AFTER] }[exitCode] ?? [BEFORE]).toContain(stdout);
      for (const name of ["a.db", "a.db-journal"].filter((it) => bash.exists(it)))
        writeFileSync(join(root, name.replace("a", place)), bash.readFileBytes(name));
      expect(nativeCheck(join(root, `${place}.db`))).toBe(stdout);
    }
    expect(place).toBeGreaterThan(5);
  });

  test("when the session's files are full", async () => {
    const bash = session({ maxMemory: 2 ** 26, files: { "/ballast": new Uint8Array(2 ** 26 - 2 ** 20) } });
    await sql(bash, "a.db", FILL);
    expect((await sql(bash, "a.db", "insert into t values (1, zeroblob(2e6))")).success).toBe(false);
    expect((await sql(bash, "a.db", CHECK)).stdout).toBe(BEFORE);
  });
});

describe("locks", () => {
  test("sessions that share a folder lose no write", async () => {
    const { root, mounts } = realFolder();
    await sql(session({ mounts }), "/data/a.db", "create table t(n); insert into t values (0)");
    const stdin = "update t set n = n + 1;\n".repeat(50);
    await Promise.all([1, 2, 3].map(() => session({ mounts }).execute("sqlite3 /data/a.db", { stdin })));
    expect(nativeCheck(join(root, "a.db"))).toBe("ok\n150\n");
  });

  test("an open transaction keeps out writers and not readers, until its run is stopped", async () => {
    const { mounts } = realFolder();
    const [holder, other] = [session({ mounts }), session({ mounts })];
    await sql(other, "/data/a.db", FILL);
    const begun = Promise.withResolvers();
    async function* stdin() {
      yield "begin; delete from t;\n";
      begun.resolve();
      await new Promise(() => {});
    }
    const holding = holder.execute("sqlite3 /data/a.db", { stdin: stdin() });
    await begun.promise;
    expect(await sql(other, "/data/a.db", ".timeout 20", CHECK, "delete from t")).toMatchObject({
      stdout: "ok\n20100\n",
      stderr: "Error: stepping, database is locked (5)\n",
      exitCode: 5,
    });
    const waiting = sql(other, "/data/a.db", "insert into t values (1, 1)", CHECK);
    holder.cancel();
    await holding;
    expect((await waiting).stdout).toBe("ok\n20101\n");
  });
});

test("an insert writes no more to a large database than to a small one", async () => {
  async function bytesWritten(rows) {
    const { faults, bash } = watched();
    await sql(bash, "a.db", `create table t as select value n, zeroblob(900) b from generate_series(1, ${rows})`);
    let bytes = 0;
    faults.before = (_id, _offset, data) => {
      bytes += data?.length ?? 0;
    };
    await bash.execute("sqlite3 a.db", { stdin: "insert into t values (1, 1);\n".repeat(20) });
    return bytes;
  }
  const small = await bytesWritten(10);
  expect(small).toBeGreaterThan(0);
  expect(await bytesWritten(5000)).toBeLessThan(2 * small);
});
