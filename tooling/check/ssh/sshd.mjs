// OpenSSH's sshd on loopback, with a temporary folder for its configuration, keys and only account.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const KEY_TYPES = ["ed25519", "ecdsa", "rsa"];
const NOBODY = 65_534;

async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

/** `client` is how to spawn the real ssh, scp and sftp, to which the server is "box". */
export async function startSshd() {
  execFileSync(join(import.meta.dirname, "unpack-openssh.sh"), { stdio: "inherit" });
  const top = realpathSync(mkdtempSync(join(tmpdir(), "bashkit-sshd-")));
  const at = (...parts) => join(top, ...parts);
  // Run by root, sshd would want an account and a folder of the system's. Nobody may not be able to read a checkout.
  const [uid, gid] = process.getuid() === 0 ? [NOBODY, NOBODY] : [process.getuid(), process.getgid()];
  cpSync(join(import.meta.dirname, "../../../.cache/openssh/usr"), at("usr"), {
    recursive: true,
    verbatimSymlinks: true,
  });
  const [wrapper] = globSync(at("usr/lib/*/libnss_wrapper.so"));
  const libraries = { LD_LIBRARY_PATH: dirname(wrapper) };

  const keyPair = (name, type) => {
    execFileSync(at("usr/bin/ssh-keygen"), ["-q", "-t", type, "-N", "", "-f", at(name)], { env: libraries });
    return { private: readFileSync(at(name), "utf8"), public: readFileSync(at(`${name}.pub`), "utf8") };
  };
  const keysOf = (owner) => Object.fromEntries(KEY_TYPES.map((type) => [type, keyPair(`${owner}_${type}`, type)]));
  const [hostKeys, userKeys] = [keysOf("host"), keysOf("user")];
  const port = await freePort();
  const write = (name, ...lines) => writeFileSync(at(name), `${lines.join("\n")}\n`, { mode: 0o755 });

  write("passwd", `tester:x:${uid}:${gid}::${at("home")}:/bin/sh`);
  write("group", `testers:x:${gid}:`);
  write("authorized_keys", ...Object.values(userKeys).map((key) => key.public));
  write("known_hosts", `[127.0.0.1]:${port} ${hostKeys.ed25519.public}`);
  write(
    "sshd_config",
    `ListenAddress 127.0.0.1:${port}`,
    ...KEY_TYPES.map((type) => `HostKey ${at(`host_${type}`)}`),
    `AuthorizedKeysFile ${at("authorized_keys")}`,
    // Since OpenSSH 9.8, sshd is several programs.
    ...globSync(at("usr/lib/openssh/sshd-*")).map((path) => `Sshd${path.split("-").at(-1)}Path ${path}`),
    "AuthenticationMethods publickey",
    "DisableForwarding yes",
    "PidFile none",
    "StrictModes no",
    "Subsystem sftp internal-sftp",
  );
  write(
    "ssh_config",
    "Host box",
    "HostName 127.0.0.1",
    `Port ${port}`,
    "User tester",
    "IdentityAgent none",
    `IdentityFile ${at("user_ed25519")}`,
    `UserKnownHostsFile ${at("known_hosts")}`,
    "UpdateHostKeys no",
  );
  for (const folder of ["home", "bin"]) mkdirSync(at(folder));
  for (const name of ["ssh", "scp", "sftp"]) {
    const flags = `-F ${at("ssh_config")} ${name === "ssh" ? "" : `-S ${at("usr/bin/ssh")}`}`;
    write(`bin/${name}`, "#!/bin/sh", `exec ${at("usr/bin", name)} ${flags} "$@"`);
  }
  execFileSync("chown", ["-R", `${uid}:${gid}`, top]);

  const accounts = { LD_PRELOAD: wrapper, NSS_WRAPPER_PASSWD: at("passwd"), NSS_WRAPPER_GROUP: at("group") };
  const asTester = {
    uid,
    gid,
    env: { ...libraries, ...accounts, PATH: `${at("bin")}:/usr/bin:/bin`, LANG: "C.UTF-8", TZ: "UTC" },
  };
  const sshd = spawn(at("usr/sbin/sshd"), ["-D", "-e", "-f", at("sshd_config")], asTester);
  await new Promise((settle, fail) => {
    let log = "";
    sshd.stderr.on("data", (text) => {
      log += text;
      if (log.includes("Server listening")) settle();
    });
    sshd.on("error", fail).on("close", () => fail(new Error(`sshd ended: ${log}`)));
  });
  return {
    top,
    home: at("home"),
    hostKeys,
    userKeys,
    client: asTester,
    account: {
      alias: "box",
      host: "127.0.0.1",
      port,
      user: "tester",
      privateKey: userKeys.ed25519.private,
      hostKeys: [hostKeys.ed25519.public],
    },
    close() {
      sshd.kill();
      rmSync(top, { recursive: true, force: true });
    },
  };
}
