// tooling/check/ssh compares these commands with OpenSSH's, at greater length.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "./server.ts";

const files = { "/work/a.txt": "one\n", "/work/tree/é 日本😀": "two\n", "/work/tree/deep/empty": "" };
const batch = (...lines) => `sftp -b - box <<'END'\n${lines.map((line) => `@${line}`).join("\n")}\nEND`;

test.for([0, 1, 2 ** 16, 2 ** 16 + 1, 3_000_000])("%i bytes go there and back", async (size) => {
  const { session, home } = await startServer();
  const data = randomBytes(size);
  const bash = session({ files: { "/tmp/sent": data } });
  expect(await bash.execute("scp /tmp/sent box:kept && scp box:kept /tmp/back")).toMatchObject({ stderr: "" });
  expect([data.equals(readFileSync(join(home, "kept"))), data.equals(bash.readFileBytes("/tmp/back"))]).toEqual([
    true,
    true,
  ]);
});

test.for([
  ["scp -r tree box:; scp -r box:tree back; diff -r tree back", {}],
  ["scp a.txt tree/é* box:new; scp 'box:new/[aé]*' got; ls got", { stdout: "a.txt\né 日本😀\n" }],
  [
    "chmod 751 a.txt; touch -d @1000 a.txt; scp -p a.txt box:; scp -p box:a.txt b; stat -c %a,%Y b",
    { stdout: "751,1000\n" },
  ],
  ["scp a.txt 'box:$(echo x);y'; ssh box ls", { stdout: "$(echo x);y\n" }],
  ["scp box:missing .", { stderr: "scp: missing: No such file or directory\n", exitCode: 1 }],
  ["scp tree box:", { stderr: 'scp: local "tree" is not a regular file\n', exitCode: 1 }],
  [
    "scp a.txt box:; scp box:a.txt box:.; ssh box cat a.txt",
    { stdout: "one\n", stderr: expect.stringMatching("itself") },
  ],
  [String.raw`scp a.txt box:$'\xff'`, { stderr: expect.stringMatching("not UTF-8"), exitCode: 1 }],
  [
    batch("mkdir d", "cd d", "put a.txt", "rename a.txt b", "pwd", "ls -1"),
    { stdout: "Remote working directory: /d\nb\n" },
  ],
  [`${batch("put a.txt 'a b'", "lcd tree", 'get "a b"', "rm a*")}\nssh box ls; cat tree/a*`, { stdout: "one\n" }],
  [batch("-rmdir none", "get none", "pwd"), { stderr: expect.stringMatching(/rmdir.*\n.*not found.\n$/), exitCode: 1 }],
  [batch("!ls"), { stderr: "! is not supported in this sandbox\n", exitCode: 1 }],
])("%s", async ([script, expected]) => {
  const { session, allClosed } = await startServer();
  const result = await session({ files, cwd: "/work" }).execute(script);
  expect(result).toMatchObject({ stdout: "", stderr: "", exitCode: 0, ...expected });
  await allClosed();
});

test("a write that the server refuses fails the copy", async () => {
  const { session } = await startServer({ sftp: { WRITE: () => ["status", 4] } });
  const result = await session({ files }).execute("scp /work/a.txt box:a");
  expect(result).toMatchObject({ stderr: 'scp: write remote "a": Failure\n', exitCode: 1 });
});

test("a server's listing cannot lead a copy out of its folder", async () => {
  const { session } = await startServer({ sftp: { READDIR: () => ["name", [{ filename: "../outside", attrs: {} }]] } });
  const bash = session({ cwd: "/tmp" });
  expect((await bash.execute("scp -r box:. got")).stderr).toMatch("suspect name");
  expect(bash.exists("/tmp/outside")).toBe(false);
});

test("a file with no end stops at maxMemory", async () => {
  const endless = { READ: (_handle, _offset, length) => ["data", Buffer.alloc(length)] };
  const { session, home, allClosed } = await startServer({ sftp: endless });
  writeFileSync(join(home, "endless"), "");
  const { stderr, success } = await session({ maxMemory: 2 ** 23 }).execute("scp box:endless .");
  expect([stderr, success]).toEqual([expect.stringMatching(/maxMemory|No space/), false]);
  await allClosed();
});

test("a connection that breaks fails the copy", async () => {
  const { session, sockets } = await startServer({ sftp: { WRITE: () => void sockets[0].destroy() } });
  const { stderr, exitCode } = await session().execute("seq 100000 > a; scp a box:");
  expect([stderr, exitCode]).toEqual([expect.stringMatching(/connection/i), 255]);
});
