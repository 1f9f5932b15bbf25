import { Bash } from "@sandshell/bashkit";
import { python } from "@sandshell/bashkit-builtins-python";
import { sqlite } from "@sandshell/bashkit-builtins-sqlite";
import { expect, test } from "vitest";

const run = (script) => new Bash({ extensions: [python(), sqlite()], timeoutMs: 120_000 }).execute(script);

test("sqlite3 respects a transaction that Python has open", async () => {
  const { stdout, stderr } = await run(`python3 - <<'END'
import os, sqlite3
db = sqlite3.connect("a.db")
db.executescript("create table t(n); insert into t values (1); begin; update t set n = 2")
os.system("sqlite3 a.db '.timeout 0' 'select n from t' 'update t set n = 3'")
db.commit()
os.system("sqlite3 a.db 'select n from t'")
END`);
  expect({ stdout, stderr }).toEqual({ stdout: "1\n2\n", stderr: "Error: stepping, database is locked (5)\n" });
});

test("and reads the log that Python has open, but waits to write", async () => {
  const { stdout, stderr } = await run(`python3 - <<'END'
import os, sqlite3
db = sqlite3.connect("a.db")
db.executescript("pragma journal_mode = wal; create table t(n); insert into t values (1)")
os.system("sqlite3 a.db '.timeout 10' 'select n from t' 'update t set n = 3'")
os._exit(0)
END
sqlite3 a.db 'update t set n = n + 1 returning n'; ls`);
  expect({ stdout, stderr }).toEqual({ stdout: "1\n2\na.db\n", stderr: "Error: stepping, database is locked (5)\n" });
});

test("Python and sqlite3 lose none of each other's writes", async () => {
  const { stdout, stderr } = await run(`
sqlite3 a.db 'create table t(n); insert into t values (0)'
python3 -c '
import sqlite3
for turn in range(20):
    db = sqlite3.connect("a.db", timeout=100, autocommit=True)
    db.execute("update t set n = n + 1")
    db.close()' &
for turn in {1..20}; do sqlite3 a.db '.timeout 100000' 'update t set n = n + 1'; done
wait; sqlite3 a.db 'select n from t'`);
  expect({ stdout, stderr }).toEqual({ stdout: "40\n", stderr: "" });
});
