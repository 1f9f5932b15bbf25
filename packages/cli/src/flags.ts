import type { Options } from "yargs";

// Without `nargs: 0`, the script of `bashkit -c false` would be taken for the switch's value.
const SWITCH = { type: "boolean", nargs: 0 } as const;
const TEXT = { type: "string" } as const;
const LIST = { type: "string", array: true, nargs: 1 } as const;

const script = { group: "The script:" };
const files = { group: "Files:" };
const network = { group: "The network, which is off unless one of these is given:" };
const extras = { group: "More commands, each from a package of its own:" };
const limits = { group: "Limits (a SIZE may end in K, M or G; any may be 'none'):" };

/** Every flag, declared once: parsing, types and `--help` follow from this table. */
export const FLAGS = {
  c: { ...SWITCH, ...script, describe: "Take the script from the first operand" },
  n: { ...SWITCH, ...script, describe: "Only check its syntax" },
  e: { ...SWITCH, ...script, describe: "Stop at the first command that fails" },
  u: { ...SWITCH, ...script, describe: "Treat an unset variable as an error" },
  x: { ...SWITCH, ...script, describe: "Trace each command" },
  o: { ...LIST, ...script, describe: "NAME: turn on an option of set -o" },
  cwd: { ...TEXT, ...script, describe: "PATH: where it starts; the default is the only mount, or the home folder" },
  env: { ...LIST, ...script, describe: "NAME=VALUE, or NAME to pass on your own" },
  json: { ...SWITCH, ...script, describe: "Print the result as one JSON object" },

  "mount-ro": {
    ...LIST,
    ...files,
    describe: "HOST[:PATH]: show a real folder, read-only; PATH is /mnt/NAME by default",
  },
  "mount-rw": { ...LIST, ...files, describe: "HOST[:PATH]: the same, and let the script change it" },
  "mount-overlay": { ...LIST, ...files, describe: "HOST[:PATH]: the same, but keep the changes in memory" },
  diff: { ...SWITCH, ...files, describe: "Then print what changed in the overlay, as a patch" },
  "allow-mount": { ...LIST, ...files, describe: "HOST: allow mounting a sensitive folder, such as your home" },
  state: { ...TEXT, ...files, describe: "FILE: start from the session saved there, and save it back" },

  "allow-url": { ...LIST, ...network, describe: "URL: allow requests to it and to what is below it" },
  "http-allow-all": { ...SWITCH, ...network, describe: "Allow requests to any public address" },
  "allow-private-ips": {
    ...SWITCH,
    ...network,
    describe: "Let allowed URLs and hosts be loopback or private addresses",
  },

  sqlite: { ...SWITCH, ...extras, describe: "Add sqlite3" },
  node: { ...SWITCH, ...extras, describe: "Add node, ts and typescript" },
  python: { ...SWITCH, ...extras, describe: "Add python3" },
  git: { ...SWITCH, ...extras, describe: "Add git" },
  "ssh-host": { ...LIST, ...extras, describe: "[ALIAS=]USER@HOST[:PORT]: add ssh, scp and sftp, for this account" },
  "ssh-key": { ...LIST, ...extras, describe: "FILE: a private key to log in with, which the script never sees" },
  "ssh-known-hosts": { ...TEXT, ...extras, describe: "FILE of the hosts' keys; the default is ~/.ssh/known_hosts" },

  profile: { ...TEXT, ...limits, describe: "standard, hardened, or interactive, which a prompt has by default" },
  timeout: { ...TEXT, ...limits, describe: "SECONDS for the script, or for each line at a prompt" },
  "max-memory": { ...TEXT, ...limits, describe: "SIZE of the files and variables" },
  "max-output-bytes": { ...TEXT, ...limits, describe: "SIZE of each output stream; only --json has one by default" },
  "max-commands": { ...TEXT, ...limits, describe: "N commands" },
  "max-loop-iterations": { ...TEXT, ...limits, describe: "N turns of one loop" },
  "max-call-depth": { ...TEXT, ...limits, describe: "N nested calls" },
  "max-processes": { ...TEXT, ...limits, describe: "N processes at once" },

  help: { ...SWITCH, alias: "h", describe: "Show this help" },
  version: { ...SWITCH, describe: "Show the version" },
} as const satisfies Record<string, Options>;

type ValueOf<Flag> = Flag extends { array: true }
  ? readonly string[]
  : Flag extends { type: "boolean" }
    ? boolean
    : string;

export type Flags = { readonly [Name in keyof typeof FLAGS]?: ValueOf<(typeof FLAGS)[Name]> };
