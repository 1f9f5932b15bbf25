// Our ssh, scp and sftp against OpenSSH's server, judged by OpenSSH's own clients.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { Bash } from "@sandshell/bashkit";
import { ssh } from "@sandshell/bashkit-builtins-ssh";
import { afterAll, expect, test } from "vitest";
import { startSshd } from "./sshd.mjs";

const sshd = await startSshd();
afterAll(sshd.close);

const sessionFor = (account) =>
  new Bash({ extensions: [ssh({ hosts: [{ ...sshd.account, ...account }], blockPrivateIps: false })] });

const FILES = String.raw`
  umask 022; mkdir -p tree/deep empty
  echo one > a.txt; echo two > b.txt; echo hidden > .dot; printf '\0\377' > 'é 日本😀'; : > tree/nothing
  seq 100000 > tree/deep/big; echo : > tree/run; chmod 750 tree/run; ln -s ../a.txt tree/link
  touch -d 2001-02-03 a.txt b.txt tree/run tree/deep tree; touch -d 2002-03-04 .dot`;
const LISTING = String.raw`
  find . -mindepth 1 -printf '%p %y %m %l\n' | LC_ALL=C sort
  find . -mindepth 1 ! -newermt 2010-01-01 -printf 'old %p\n' | LC_ALL=C sort
  find . -type f -exec cksum {} + | LC_ALL=C sort`;

const real = (script, cwd) =>
  spawnSync("bash", ["-c", script], { ...sshd.client, cwd, encoding: "utf8", stdio: ["ignore"] });

/** `run` gives a script's result on the near side. Both sides start with the same files. */
async function outcome(script, run) {
  real(`chmod -R u+rwx home near; rm -rf home near; mkdir home near; cd home; ${FILES}`, sshd.top);
  await run(FILES);
  const { stdout, stderr } = await run(`${script}\necho "status $?"`);
  const [near, far] = [await run(LISTING), real(LISTING, sshd.home)];
  // The wording of errors changes from one release of OpenSSH to the next.
  return { stdout, complains: stderr !== "", near: near.stdout, far: far.stdout };
}

const batch = (...lines) => `sftp -b - box <<'END'\n${lines.join("\n")}\nEND`;

test.for([
  "ssh box 'echo out; echo err >&2; exit 7'",
  "ssh box echo 'a  b' '$0' é日本😀",
  String.raw`ssh box $'printf %s \xff' | od -c`,
  String.raw`printf '\0\377' | ssh tester@box od -c`,
  "seq 500000 | ssh box cat | cksum",
  "ssh box 'seq 200000 >&2' 2>&1 | cksum",
  "ssh box yes | head -2",
  "yes | ssh box head -2",
  "echo 'echo from a shell' | ssh -T box",
  "echo 'echo from a shell' | ssh box",
  "seq 2 | while read n; do ssh -n box echo $n; done",
  "ssh box -l tester -o BatchMode=yes -- ls -d tree",
  "ssh box 'kill -TERM $$'",
  "ssh box nothing-here",
  "ssh -t box echo hi",
  "tar c tree | ssh box 'tar x -C empty'",
  "scp a.txt box:new",
  "scp a.txt b.txt é* box:empty",
  "scp a.txt b.txt box:made; ssh box chmod 755 made",
  "scp a.txt box:missing/",
  "scp a.txt box:missing/a",
  "scp a.txt b.txt box:a.txt",
  "scp a.txt b.txt empty",
  "scp tree/run box:",
  "scp tree/run box:a.txt",
  "scp -p tree/run box:~/kept",
  "scp tree box:copy",
  "scp -r tree box:copy",
  "scp -r tree/ box:empty",
  "scp -r tree/. box:empty",
  "scp -rp tree box:empty",
  "scp missing a.txt box:empty",
  "scp a.txt missing box:empty",
  "scp box:tree/run new",
  "scp box:tree/run missing/",
  "scp -p box:tree/run new",
  "scp 'box:*.txt' empty",
  "scp 'box:*.txt' one",
  "scp 'box:*.none' empty",
  "scp 'box:é 日本😀' empty",
  "scp box:tree copy",
  "scp -r box:tree copy",
  "scp -r box:tree/ empty",
  "scp -rp box:tree empty",
  "scp box:missing box:a.txt empty",
  "scp box:a.txt box:b.txt missing",
  "scp 'box:*.txt' a.txt",
  "scp box:a.txt box:empty/",
  "scp a.txt scp://tester@box/a%20b",
  "ssh box chmod 0 a.txt empty; scp box:a.txt got; echo $?; scp b.txt box:empty",
  batch("pwd", "cd tree", "pwd", "ls", "cd ..", "ls -1a", "ls -1 *.txt", "ls tree", "ls -1 tree/deep/"),
  batch("ls -l *.txt", "ls -ln a.txt", "ls -1t .d*", "ls -1r tree"),
  batch("cd tree/deep", "ssh", "pwd"),
  batch("put a.txt new", "put *.txt empty", "get tree/run", "lcd empty", "mget *.txt", "get -p b.txt kept"),
  batch("put -r tree copy", "get -r tree/deep got"),
  batch("get tree"),
  batch("put tree"),
  batch("mkdir d", "rename a.txt d/a", "ln -s a d/s", "ln b.txt d/h", "chmod 600 d/a", "rm tree/n*", "rmdir empty"),
  batch("get missing", "mkdir never"),
  batch("-get missing", "-rmdir tree", "-mkdir tree", "-cd a.txt", "-ls missing", "-put missing", "@pwd", "bye", "pwd"),
  batch("# a comment", "", 'get "é 日本😀" "a b"', String.raw`put a\ b 'c*'`),
  String.raw`printf 'get a.txt crlf\r\nput b.txt last' > job; sftp -b job box`,
  String.raw`printf 'get missing\nget a.txt got\nput a.txt sent\nrm b.txt\n' | sftp box`,
  "sftp box:a.txt got",
  "echo pwd | sftp -b - box:tree",
  "sftp -b missing box",
])("%s", async (script) => {
  const expected = await outcome(script, (text) => real(text, join(sshd.top, "near")));
  const bash = sessionFor({});
  expect(await outcome(script, (text) => bash.execute(text))).toEqual(expected);
});

test.for(Object.keys(sshd.hostKeys))("%s keys, for the user and the host", async (type) => {
  const bash = sessionFor({ privateKey: sshd.userKeys[type].private, hostKeys: [sshd.hostKeys[type].public] });
  expect(await bash.execute("ssh box 'echo $USER'")).toMatchObject({ stdout: "tester\n", stderr: "" });
});

test("a host key that the host did not give is refused", async () => {
  const { stderr, exitCode } = await sessionFor({ hostKeys: [sshd.userKeys.ed25519.public] }).execute("ssh box true");
  expect([stderr, exitCode]).toEqual([expect.stringContaining("Host key verification failed"), 255]);
});
