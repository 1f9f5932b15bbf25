// The commands that come in packages of their own. Each is an optional peer, loaded only when a flag asks for it.
import type { BashOptions, Extension } from "@sandshell/bashkit";
import type { Flags } from "./flags.ts";
import { Refusal, refusing } from "./refusal.ts";
import { sshOptionsOf } from "./ssh.ts";

export async function extensionsOf(flags: Flags, { mounts = [] }: BashOptions): Promise<Extension[]> {
  const ssh = sshOptionsOf(flags, mounts);
  return Promise.all(
    [
      flags.sqlite && load("sqlite", import("@sandshell/bashkit-builtins-sqlite"), (it) => it.sqlite()),
      flags.node && load("node", import("@sandshell/bashkit-builtins-typescript"), (it) => it.typescript()),
      flags.python && load("python", import("@sandshell/bashkit-builtins-python"), (it) => it.python()),
      flags.git && load("git", import("@sandshell/bashkit-builtins-git"), (it) => it.git()),
      ssh && load("ssh-host", import("@sandshell/bashkit-builtins-ssh"), (it) => it.ssh(ssh)),
    ].filter((loading) => loading instanceof Promise),
  );
}

async function load<Module>(
  flag: keyof Flags,
  importing: Promise<Module>,
  make: (module: Module) => Extension,
): Promise<Extension> {
  const module = await importing.catch(({ code, message }: NodeJS.ErrnoException) => {
    const missing = code === "ERR_MODULE_NOT_FOUND" && /^Cannot find package '(.+?)'/.exec(message)?.[1];
    const advice = "install it beside this command, from the same checkout or tarballs as the command itself";
    throw new Refusal(missing ? `--${flag} needs the package ${missing}: ${advice}` : `--${flag}: ${message}`, 2);
  });
  return refusing(() => make(module));
}
