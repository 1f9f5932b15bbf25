import { createHmac } from "node:crypto";
import { ssh } from "@sandshell/bashkit-builtins-ssh";
import { describe, expect, test } from "vitest";
import { HOST_KEY, keyPair, PASSWORD, startServer, USER_KEY } from "./server.ts";

const OTHER_KEY = keyPair();

describe("refused before any connection", () => {
  test.for([
    ["ssh other.test true", /other.test is not allowed/],
    ["ssh root@box true", /root@box is not allowed/],
    ["ssh box -l root true", /root@box is not allowed/],
    ["ssh -o User=root box true", /root@box is not allowed/],
    ["ssh -p $OTHER box true", /box port \d+ is not allowed/],
    ["ssh ssh://box:$OTHER true", /box port \d+ is not allowed/],
    ["scp -P $OTHER /dev/null box:", /is not allowed/],
    ["sftp other.test", /is not allowed/],
    ["ssh -p x box", /Bad port 'x'/],
    ["ssh -i key box true", /the host supplies the keys/],
    ...["-L a:b", "-R a:b", "-D a", "-W a", "-J box", "-A", "-X", "-F config"].map((flag) => [
      `ssh box ${flag} true`,
      new RegExp(`'${flag.slice(0, 2)}' is not supported`),
    ]),
    ...["ProxyCommand", "ProxyJump", "HostName", "LocalForward", "LocalCommand", "ForwardAgent"].map((name) => [
      `ssh -o ${name}=x box true`,
      new RegExp(`'-o ${name}' is not supported`),
    ]),
    ["scp -S program /dev/null box:", /'-S' is not supported/],
    ["sftp -D program box", /'-D' is not supported/],
  ])("%s", async ([script, message]) => {
    const [server, other] = [await startServer(), await startServer()];
    const { stderr, success } = await server.session({ env: { OTHER: `${other.port}` } }).execute(script);
    expect(stderr).toMatch(message);
    expect([success, server.sockets, other.sockets]).toEqual([false, [], []]);
  });

  test.for(["127.0.0.1", "box.test"])("%s, a private address, by default", async (host) => {
    const { session, sockets } = await startServer();
    const policy = { blockPrivateIps: undefined, resolve: async () => ["127.0.0.1"] };
    const { stderr, exitCode } = await session({ host: { host }, policy }).execute("ssh box true");
    expect(stderr).toMatch(`${host} is a private address`);
    expect([exitCode, sockets]).toEqual([255, []]);
  });

  test("under executeSync, which cannot wait", async () => {
    const { session, sockets } = await startServer();
    expect(session().executeSync("ssh box true").stderr).toMatch(/execute\(\)/);
    expect(sockets).toEqual([]);
  });
});

test("a name is resolved once, and the connection goes to that answer", async () => {
  const { session } = await startServer();
  const answers = [["127.0.0.1"], []];
  const bash = session({ host: { host: "Box.Test" }, policy: { resolve: async () => answers.shift() } });
  expect((await bash.execute("ssh deploy@box.test echo hi")).stdout).toBe("hi\n");
  expect((await bash.execute("ssh box true")).stderr).toMatch("Could not resolve hostname box.test");
});

describe("host keys", () => {
  test("an unknown one is refused before any secret is sent, whatever the script asks", async () => {
    const { session, logins } = await startServer({ methods: ["password"] });
    const bash = session({ host: { hostKeys: [OTHER_KEY.public], password: PASSWORD } });
    const { stderr, exitCode } = await bash.execute("ssh -o StrictHostKeyChecking=no box true");
    expect(stderr).toMatch(/Host key verification failed: 127.0.0.1 has the key SHA256:/);
    expect([exitCode, logins]).toEqual([255, []]);
  });

  const hashed = (name) => `|1|c2FsdA==|${createHmac("sha1", "salt").update(name).digest("base64")}`;
  test.for([
    ["a plain line", (name) => `# comment\nother,${name} KEY`, true],
    ["a hashed line", (name) => `${hashed(name)} KEY`, true],
    ["a file saved on Windows", (name) => `\uFEFF${name} KEY\r\n`, true],
    ["a wildcard", () => "[127.0.0.?]:* KEY", true],
    ["another port", () => "127.0.0.1 KEY", false],
    ["a negation", (name) => `*,!${name} KEY`, false],
    ["a revoked key", (name) => `${name} KEY\n@revoked * KEY`, false],
    ["an authority", () => "@cert-authority * KEY", false],
  ])("known_hosts with %s", async ([, textFor, isTrusted]) => {
    const { session, port } = await startServer();
    const knownHosts = textFor(`[127.0.0.1]:${port}`).replaceAll("KEY", () => HOST_KEY.public);
    const open = () => session({ host: { hostKeys: undefined }, policy: { knownHosts } });
    if (isTrusted) expect((await open().execute("ssh box echo hi")).stdout).toBe("hi\n");
    else expect(open).toThrow(/no host key is known/);
  });
});

describe("logging in", () => {
  test.for([
    ["publickey", { privateKey: [OTHER_KEY.private, USER_KEY.private] }],
    ["publickey", { privateKey: USER_KEY.private.replaceAll("\n", "\r\n") }],
    ["password", { password: PASSWORD }],
    ["keyboard-interactive", { privateKey: undefined, password: PASSWORD }],
  ])("by %s", async ([method, host]) => {
    const { session } = await startServer({ methods: [method] });
    expect(await session({ host }).execute("ssh box echo hi")).toMatchObject({ stdout: "hi\n", stderr: "" });
  });

  test("a refusal, the help and the session's state hold no secret", async () => {
    const { session, port } = await startServer({ methods: ["password"] });
    const bash = session({ host: { password: "wrong-secret" } });
    const { stdout, stderr } = await bash.execute("ssh box true; echo $?; ssh --help; set; grep -r '' ~ /tmp");
    expect(stderr).toBe("ssh: deploy@127.0.0.1: Permission denied.\n");
    expect(stdout).toMatch(new RegExp(`^255\n.*deploy@127.0.0.1 port ${port}, or box`, "s"));
    expect(stdout + Buffer.from(bash.snapshot())).not.toMatch(/wrong-secret|PRIVATE KEY/);
  });
});

describe("the options", () => {
  const host = { host: "box.test", user: "deploy", hostKeys: [HOST_KEY.public] };
  const locked = keyPair({ passphrase: "right", cipher: "aes256-ctr", rounds: 1 }).private;

  test.for([
    [{ host: "*.test" }, /"host" must be a name or an address/],
    [{ port: 0 }, /"port"/],
    [{ user: undefined }, /"hosts" must be an array of { host, user }/],
    [{ key: "" }, /unknown option "key"/],
    [{ hostKeys: ["SHA256:abc"] }, /"hostKeys"/],
    [{ privateKey: USER_KEY.public }, /is a public one/],
    [{ privateKey: "/home/me/.ssh/id" }, /cannot be read/],
    [{ privateKey: locked, passphrase: "wrong" }, /cannot be read.*passphrase/],
    [{ password: 1234 }, /^deploy@box.test port 22: \D*must be strings$/],
  ])("%j is refused", ([change, message]) => {
    expect(() => ssh({ hosts: [{ ...host, ...change }] })).toThrow(message);
  });

  test("a passphrase opens its key", () => {
    expect(ssh({ hosts: [{ ...host, privateKey: locked, passphrase: "right" }] }).name).toBe("ssh");
  });
});
