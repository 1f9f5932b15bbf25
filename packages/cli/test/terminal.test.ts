import { Bash } from "@sandshell/bashkit";
import { Terminal } from "@sandshell/bashkit-terminal";
import xterm from "@xterm/headless";
import { expect, onTestFinished, test } from "vitest";

const [UP, DOWN, LEFT, CTRL_A, CTRL_C, CTRL_D, CTRL_W] = ["\x1b[A", "\x1b[B", "\x1b[D", "\x01", "\x03", "\x04", "\x17"];

/** A terminal on a real emulator, whose screen the tests read. */
function open(options = {}, cols = 40) {
  const emulator = new xterm.Terminal({ cols, rows: 50, allowProposedApi: true });
  const bash = new Bash({ env: { PS1: "$ " }, ...options });
  const write = (data) => new Promise((shown) => emulator.write(data, shown));
  const terminal = new Terminal(bash, { write, columns: cols });
  onTestFinished(() => bash.cancel());
  const rows = () =>
    Array.from({ length: 50 }, (_, row) => emulator.buffer.active.getLine(row).translateToString(true).trimEnd());
  const screen = () => rows().join("\n").trimEnd();
  const type = async (keys, ending) => {
    terminal.send(keys);
    await expect.poll(() => screen().slice(-ending.length), { interval: 5, timeout: 10_000 }).toBe(ending);
  };
  return { bash, terminal, screen, type };
}

test("$?, options, traps and jobs last from line to line", async () => {
  const { type } = open();
  await type("set -o pipefail; trap 'echo usr1' USR1; sleep 99 & (exit 3)\r", "[1] 101\n$");
  await type("echo $?; false | :; echo $?; kill -USR1 $$\r", "3\n1\nusr1\n$");
  await type("kill %1; wait %1; echo $?\r", "143\n$");
});

test("an unfinished command gets continuation lines", async () => {
  await open().type(
    "for n in 1 2\rdo cat <<E\r$n\rE\rdone\r",
    "$ for n in 1 2\n> do cat <<E\n> $n\n> E\n> done\n1\n2\n$",
  );
});

test("errors do not end the shell", async () => {
  const { type } = open({}, 80);
  await type("fi\r", "bash: syntax error near unexpected token `fi'\n$");
  await type("echo ${nope?}; echo never\r", "bash: nope: parameter not set\n$");
});

test("the line can be edited, across a wrap and with wide characters", async () => {
  const { type, screen } = open({}, 12);
  await type(`cho 日本語 x${CTRL_W}abd${LEFT}c${CTRL_A}e\r`, "日本語 abcd\n$");
  expect(screen()).toBe("$ echo 日本\n語 abcd\n日本語 abcd\n$");
});

test("history brings lines back, and keeps the draft", async () => {
  const { type, terminal } = open();
  await type("echo one\recho two\r", "two\n$");
  await type(`draft${UP}${UP}`, "$ echo one");
  await type(`${DOWN}${DOWN}`, "$ draft");
  expect(terminal.history).toEqual(["echo one", "echo two"]);
});

test.each([
  ["basena\t", "$ basename"],
  ["cat my\tno\t", "$ cat my\\ files/notes.txt"],
  ["cat 'my\tno\t", "$ cat 'my files/notes.txt'"],
  ["echo ${HOSTN\t", "$ echo ${HOSTNAME}"],
  ["ls ~/a\t\t", "ab1  ab2\n$ ls ~/ab"],
])("%j completes", async (keys, shown) => {
  await open({ files: { "my files/notes.txt": "", ab1: "", ab2: "" } }).type(keys, shown);
});

test.each(["while :; do :; done", "sleep 99 | cat", "cat", "read -r x"])(
  "Ctrl-C stops %s, and not the shell or its jobs",
  async (command) => {
    const { type } = open();
    await type(`sleep 99 &\recho go; ${command}; echo never\r`, "\ngo");
    await type(CTRL_C, "go\n^C\n$");
    await type("echo $?; jobs -r | wc -l\r", "130\n1\n$");
  },
);

test("commands read what is typed, up to Ctrl-D", async () => {
  const { type } = open();
  await type(`sort\rb\ra\r${CTRL_D}`, "$ sort\nb\na\na\nb\n$");
  await type("read -rp 'who? ' name; echo hi $name\rAda\r", "who? Ada\nhi Ada\n$");
});

test("each line has its own budget, and the prompt has no deadline", async () => {
  const { type } = open({ timeoutMs: 200 }, 80);
  await type("set -f; sleep 9\r", "timeoutMs raises the limit\n$");
  await new Promise((resolve) => setTimeout(resolve, 300));
  await type("echo $? /*\r", "\n124 /*\n$");
});

test("PS1 is expanded for each prompt", async () => {
  await open().type("PS1='\\W [$?] '; cd /tmp; false\r", "tmp [1]");
});

test("the session can be forked at a prompt", async () => {
  const { type, bash } = open();
  await type("cd /tmp; x=1; echo set\r", "\nset\n$");
  expect(bash.fork().executeSync("echo $x $PWD").stdout).toBe("1 /tmp\n");
});

test("exit and Ctrl-D end the shell, and hang up its jobs", async () => {
  const [first, second] = [open(), open()];
  first.terminal.send("while :; do sleep 1; done &\rexit 4\r");
  second.terminal.send(`false\r${CTRL_D}`);
  expect(await Promise.all([first.terminal.closed, second.terminal.closed])).toEqual([4, 1]);
});

test("the session can be forked from each prompt until its line is entered", async () => {
  const bash = new Bash();
  const seen = [];
  const terminal = new Terminal(bash, {
    write() {},
    onPrompt: (isContinuation) => seen.push(isContinuation ? ">" : "$"),
    onLine: (line) => seen.push(`${line} (${bash.fork().exists("made")})`),
  });
  terminal.send("touch \\\rmade\rexit\r");
  await terminal.closed;
  expect(seen).toEqual(["$", "touch \\ (false)", ">", "made (false)", "$", "exit (true)"]);
});
