import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { startServer } from "./server.ts";

test.for([
  ["ssh box 'echo out; echo err >&2; exit 7'", { stdout: "out\n", stderr: "err\n", exitCode: 7 }],
  ["ssh -o BatchMode=yes box -T echo 'a  b' -n é日本😀", { stdout: "a b -n é日本😀\n" }],
  [String.raw`printf '\0\377' | ssh box cat | od -An -tx1`, { stdout: " 00 ff\n" }],
  ["seq 400000 | ssh box cat | cmp - <(seq 400000)", { stdout: "", exitCode: 0 }],
  ["ssh box 'seq 400000 >&2' 2>&1 | tail -1", { stdout: "400000\n" }],
  ["ssh box yes | head -1; echo ${PIPESTATUS[0]}", { stdout: "y\n141\n" }],
  ["yes | ssh box head -1", { stdout: "y\n", exitCode: 0 }],
  ["seq 2 | while read n; do ssh -n box echo $n; done", { stdout: "1\n2\n" }],
  ["for n in 1 2 3; do ssh box echo $n & done | sort", { stdout: "1\n2\n3\n" }],
  [
    "coproc ssh box cat; for n in 1 2; do echo $n >&${COPROC[1]}; head -1 <&${COPROC[0]}; done; kill $!",
    { stdout: "1\n2\n" },
  ],
])("%s", async ([script, expected]) => {
  const { session, allClosed } = await startServer();
  expect(await session().execute(script)).toMatchObject({ stderr: "", ...expected });
  await allClosed();
});

test("the banner goes to standard error, unless -q", async () => {
  const { session } = await startServer({ banner: "Welcome\r\n" });
  expect((await session().execute("ssh box true; ssh -q box true")).stderr).toBe("Welcome\r\n");
});

test("output comes while the command runs, and cancelling closes the connection", async () => {
  const { session, allClosed } = await startServer({ exec: (_, channel) => channel.write("early") });
  const bash = session();
  const result = await bash.execute("ssh box wait", { onOutput: () => bash.cancel() });
  expect(result).toMatchObject({ stdout: "early", exitCode: 130 });
  await allClosed();
});

test.for([
  ["the deadline", "ssh box wait", { timeoutMs: 500 }],
  ["timeout", "timeout 0.5 ssh box wait", {}],
])("%s closes the connection", async ([, script, options]) => {
  const { session, allClosed } = await startServer({ exec() {} });
  expect((await session().execute(script, options)).exitCode).toBe(124);
  await allClosed();
});

test("a reader that waits holds the server back", async () => {
  const { session, sockets } = await startServer({ exec: (_, channel) => channel.write(Buffer.alloc(2 ** 26)) });
  const bash = session();
  const running = bash.execute("ssh box flood | sleep 60");
  await vi.waitUntil(() => sockets[0]?.bytesWritten > 2 ** 20, { timeout: 30_000 });
  await session().execute("sleep 0.5");
  expect(sockets[0].bytesWritten).toBeLessThan(2 ** 23);
  bash.cancel();
  await running;
});

test("connections count against maxMemory, and give it back", async () => {
  const bash = (await startServer()).session({ maxMemory: 2 ** 24 });
  expect((await bash.execute("for n in {1..8}; do ssh box true; done")).success).toBe(true);
  expect((await bash.execute("for n in {1..8}; do ssh box sleep 9 & done; wait")).error).toMatch("maxMemory");
});

test("a connection that breaks is a failure, and what came before is kept", async () => {
  const { session, sockets } = await startServer({ exec: (_, channel) => channel.write("half") });
  const result = await session().execute("ssh box job", { onOutput: () => void sockets[0].destroy() });
  expect(result).toMatchObject({ stdout: "half", stderr: expect.stringMatching(/connection/i), exitCode: 255 });
});

test("a server that is down", async () => {
  const { session, listener, port } = await startServer();
  await once(listener.close(), "close");
  const stderr = `ssh: connect to host 127.0.0.1 port ${port}: Connection refused\n`;
  expect(await session().execute("ssh box true")).toMatchObject({ stderr, exitCode: 255 });
});

test.for([
  ["is silent", () => {}, "-o ConnectTimeout=1", /Connection timed out/],
  ["speaks something else", (socket) => socket.end("HTTP/1.1 400 Bad Request\r\n\r\n"), "", /before handshake|reset/],
])("a server that %s", async ([, answer, flags, message]) => {
  const { session, listener, sockets } = await startServer();
  listener.removeAllListeners("connection").on("connection", (socket) => {
    sockets.push(socket.on("error", () => {}));
    answer(socket);
  });
  const { stderr, exitCode } = await session().execute(`ssh ${flags} box true`);
  expect([stderr, exitCode]).toEqual([expect.stringMatching(message), 255]);
});
