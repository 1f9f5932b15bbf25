import { process } from "../lifetime.ts";
import { SIGNALS } from "./signals.ts";

export const USER_ID = 1000;

/** The sandbox's, set at the start of each run. */
export const identity = { username: "", hostname: "", pid: 0 };

const homedir = (): string => process.env.HOME ?? `/home/${identity.username}`;

export const os = {
  EOL: "\n",
  devNull: "/dev/null",
  arch: (): string => "x64",
  machine: (): string => "x86_64",
  platform: (): string => "linux",
  type: (): string => "Linux",
  endianness: (): string => "LE",
  availableParallelism: (): number => 1,
  cpus: (): object[] => [{ model: "QuickJS", speed: 0, times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 } }],
  constants: { signals: SIGNALS },
  hostname: (): string => identity.hostname,
  homedir,
  tmpdir: (): string => process.env.TMPDIR?.replace(/(?<=.)\/$/, "") || "/tmp",
  userInfo: (): object => ({
    uid: USER_ID,
    gid: USER_ID,
    username: identity.username,
    homedir: homedir(),
    shell: "/bin/bash",
  }),
};
