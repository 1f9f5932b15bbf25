// From the `--ssh-…` flags to the options of the ssh extension.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import type { MountOptions } from "@sandshell/bashkit";
import type { SshHost, SshOptions } from "@sandshell/bashkit-builtins-ssh";
import type { Flags } from "./flags.ts";
import { Refusal, reasonOf, usageError } from "./refusal.ts";

const HOST = /^(?:(?<alias>[^=@]+)=)?(?<user>.+)@(?<host>\[.+\]|[^:@]+)(?::(?<port>[0-9]+))?$/;

export function sshOptionsOf(flags: Flags, mounts: readonly MountOptions[]): SshOptions | undefined {
  const { "ssh-host": specs, "ssh-key": keyFiles = [], "ssh-known-hosts": knownHosts } = flags;
  if (!specs) {
    if (keyFiles.length > 0 || knownHosts !== undefined) throw usageError("the --ssh flags need an --ssh-host");
    return undefined;
  }
  const hosts = specs.map(hostOf);
  // Not flags, which other users of the machine can read.
  const { BASHKIT_SSH_PASSWORD: password, BASHKIT_SSH_PASSPHRASE: passphrase } = process.env;
  if (keyFiles.length === 0 && password === undefined)
    throw usageError("--ssh-host needs an --ssh-key, or a password in BASHKIT_SSH_PASSWORD");
  const privateKey = keyFiles.map((file) => readKey(file, mounts));
  return {
    hosts: hosts.map((host) => ({ ...host, privateKey, passphrase, password })),
    knownHosts: read("ssh-known-hosts", knownHosts ?? join(homedir(), ".ssh/known_hosts")),
    blockPrivateIps: !flags["allow-private-ips"],
  };
}

function hostOf(spec: string): SshHost {
  const { alias, user, host, port } = HOST.exec(spec)?.groups ?? {};
  if (!user || !host) throw usageError(`--ssh-host: '${spec}' is not [ALIAS=]USER@HOST[:PORT]`);
  return { alias, user, host, port: port ? Number(port) : undefined };
}

function readKey(file: string, mounts: readonly MountOptions[]): string {
  const key = read("ssh-key", file);
  const holdsKey = (root: string): boolean =>
    existsSync(root) && realpathSync(file).startsWith(join(realpathSync(root), sep));
  const mount = mounts.find(({ root }) => holdsKey(root as string));
  if (mount)
    throw new Refusal(`--ssh-key: the script could read ${file} in ${mount.path}; keep it outside the mounts`, 2);
  return key;
}

function read(flag: keyof Flags, file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    throw new Refusal(`--${flag}: ${file}: ${reasonOf(error)}`, 2);
  }
}
