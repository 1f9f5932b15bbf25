import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import ssh2 from "ssh2";
import { afterAll, describe, expect, test } from "vitest";

const CLI = join(import.meta.dirname, "..");
const home = mkdtempSync(join(tmpdir(), "bashkit-extensions-"));
afterAll(() => rmSync(home, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

const run = (args, { cli = CLI, env } = {}) =>
  promisify(execFile)(process.execPath, [join(cli, "bin.js"), ...args], {
    cwd: home,
    env: { HOME: home, ...env },
  }).catch((failure) => failure);

/** A copy of the command, with its dependencies and none of its peers. */
function installedAlone() {
  const cli = mkdtempSync(join(home, "cli-"));
  for (const name of ["bin.js", "package.json", "dist"]) cpSync(join(CLI, name), join(cli, name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(join(CLI, "package.json"), "utf8")).dependencies)) {
    mkdirSync(dirname(join(cli, "node_modules", name)), { recursive: true });
    symlinkSync(join(CLI, "node_modules", name), join(cli, "node_modules", name));
  }
  return cli;
}

describe.for([
  ["--sqlite", "sqlite", "sqlite3 :memory: 'select 6 * 7'"],
  ["--node", "typescript", "node -p '6 * 7'"],
  ["--python", "python", "python3 -c 'print(6 * 7)'"],
  ["--git", "git", "git init -q && : > 42 && git add 42 && git ls-files"],
])("%s", ([flag, folder, script]) => {
  test("adds its command", async () => {
    expect(await run([flag, "-c", script])).toEqual({ stdout: "42\n", stderr: "" });
  });

  test("needs its package, and only when it is given", async () => {
    const cli = installedAlone();
    expect((await run(["-c", script], { cli })).stderr).toMatch("command not found");
    const { stderr, code } = await run([flag, "-c", script], { cli });
    expect(stderr).toMatch(`bashkit: ${flag} needs the package @sandshell/bashkit-builtins-${folder}: install it`);
    expect([code, stderr.includes("npm")]).toEqual([2, false]);
  });
});

describe("the ssh flags", async () => {
  const keyPair = (options) => ssh2.utils.generateKeyPairSync("ecdsa", { bits: 256, ...options });
  const [hostKey, userKey] = [keyPair(), keyPair({ passphrase: "phrase", cipher: "aes256-ctr", rounds: 1 })];
  const allowed = ssh2.utils.parseKey(userKey.public).getPublicSSH();
  const server = new ssh2.Server({ hostKeys: [hostKey.private] }, (client) => {
    client.on("error", () => {});
    client.on("authentication", (login) =>
      login.password === "word" || login.key?.data.equals(allowed) ? login.accept() : login.reject(),
    );
    client.on("session", (accept) =>
      accept().on("exec", (start, _, { command }) => {
        const channel = start();
        channel.exit(0);
        channel.end(`ran ${command}`);
      }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => void server.close());
  const { port } = server.address();
  write(".ssh/known_hosts", `[127.0.0.1]:${port} ${hostKey.public}\n`);
  write("wrong_hosts", `[127.0.0.1]:${port} ${userKey.public}\n`);
  write("keys/id", userKey.private);
  write("keys/other", keyPair().private);
  write("key/notes", "");
  symlinkSync("keys/id", join(home, "link"));
  const [phrase, word] = [{ BASHKIT_SSH_PASSPHRASE: "phrase" }, { BASHKIT_SSH_PASSWORD: "word" }];

  test.for([
    ["BOX --ssh-key keys/other --ssh-key keys/id --mount-ro key", phrase, /^ran job$/],
    ["BOX", word, /^ran job$/],
    ["BOX --ssh-key keys/other", {}, /Permission denied/],
    ["BOX --ssh-known-hosts wrong_hosts", word, /Host key verification failed/],
    ["--ssh-host box=me@127.0.0.1:PORT", word, /private address.*--allow-private-ips/],
    ["--ssh-host me@127.0.0.1:PORT", word, /box is not allowed.*--ssh-host/],
    ["", word, /ssh: command not found/],
    ["BOX", {}, /^bashkit: --ssh-host needs an --ssh-key/],
    ["BOX --ssh-key keys/id", {}, /^bashkit: .*BASHKIT_SSH_PASSPHRASE is not set/],
    ["BOX --ssh-key none", {}, /^bashkit: --ssh-key: none: No such file/],
    ["BOX --ssh-key link --mount-ro keys", phrase, /^bashkit: --ssh-key: the script could read link in \/mnt\/keys/],
    ["BOX --ssh-known-hosts key/notes", word, /^bashkit: .*no host key is known; give it in --ssh-known-hosts/],
    ["--ssh-host 127.0.0.1", word, /^bashkit: --ssh-host: '127.0.0.1' is not/],
    ["--ssh-key keys/id", {}, /^bashkit: .*need an --ssh-host/],
  ])("'%s' with %j", async ([flags, env, expected]) => {
    const line = flags.replace("BOX", "--allow-private-ips --ssh-host box=me@127.0.0.1:PORT").replace("PORT", port);
    const script = "ssh box job$BASHKIT_SSH_PASSWORD$BASHKIT_SSH_PASSPHRASE";
    const { stdout, stderr } = await run([...line.split(" ").filter(Boolean), "-c", script], { env });
    expect(stdout + stderr).toMatch(expected);
  });

  test("need their package", async () => {
    const { stderr } = await run(["--ssh-host", `me@127.0.0.1:${port}`, "-c", ":"], {
      cli: installedAlone(),
      env: word,
    });
    expect(stderr).toMatch("--ssh-host needs the package @sandshell/bashkit-builtins-ssh");
  });
});
