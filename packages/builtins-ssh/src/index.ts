import type { Extension } from "@sandshell/bashkit-core";
import type { SshOptions } from "./options.ts";
import { policyOf } from "./policy.ts";
import { scpCommand } from "./scp.ts";
import { sftpCommand } from "./sftp/sftp.ts";
import { sshCommand } from "./ssh.ts";

export type { SshHost, SshOptions } from "./options.ts";

/** ssh, scp and sftp, which reach only `hosts`. Throws a `TypeError` for a key that it cannot use, or a host with none. */
export function ssh(options: SshOptions): Extension {
  const policy = policyOf(options);
  return { name: "ssh", builtins: [sshCommand(policy), scpCommand(policy), sftpCommand(policy)] };
}
