// From a command line to one of the allowed accounts.
import { Failure, fromUnicode, toLowerCase } from "@sandshell/bashkit-base";
import type { Option, OptionValues } from "@sandshell/bashkit-core";
import { type Account, canonicalHost, isPort, type Policy } from "./policy.ts";

/** The status of OpenSSH's own failures. */
export const TROUBLE = 255;
export const OPENSSH = "OpenSSH 9.2";

/** Each letter is an option of the real tool that we lack. */
export const lacking = (letters: string): Record<string, Option> =>
  Object.fromEntries(
    Array.from(letters, (short) => [`lacks${short}`, { short, long: false, unsupported: true, help: "" }]),
  );

export const SHARED_OPTIONS = {
  setting: {
    short: "o",
    long: false,
    value: "NAME=VALUE",
    repeats: true,
    help: "a setting of ssh_config, such as Port",
  },
  quiet: { short: "q", long: false, help: "print no banner or warning" },
  compress: { short: "C", long: false, help: "has no effect" },
  identity: { short: "i", long: false, value: "FILE", help: "refused: the keys are the host's" },
} as const;

export interface Destination {
  readonly host: string;
  readonly user?: string;
  readonly port?: string;
  /** What follows the host, for scp and sftp. */
  readonly path?: string;
}

export interface Target {
  readonly policy: Policy;
  readonly account: Account;
  readonly isQuiet: boolean;
  /** 0 for none. */
  readonly connectTimeoutMs: number;
  readonly keepaliveMs: number;
  readonly keepaliveCount: number;
}

const OBEYED = "user port loglevel connecttimeout serveraliveinterval serveralivecountmax";
/** Scripts give these to avoid prompts or to tune a connection. None changes how we log in or check a host's key. */
const WITHOUT_EFFECT =
  "batchmode stricthostkeychecking userknownhostsfile globalknownhostsfile checkhostip identitiesonly compression " +
  "passwordauthentication pubkeyauthentication preferredauthentications numberofpasswordprompts tcpkeepalive";

function settingsOf(lines: readonly string[]): Map<string, string> {
  const settings = new Map<string, string>();
  // The first value of each counts.
  for (const line of lines.toReversed()) {
    const [, name = "", value] = /^[ \t]*(\w*)(?:[ \t=]+"?([^"]+))?/.exec(line)!;
    if (!`${OBEYED} ${WITHOUT_EFFECT}`.split(" ").includes(toLowerCase(name)))
      throw new Failure(`option '-o ${name}' is not supported in this sandbox`, TROUBLE);
    if (value === undefined) throw new Failure(`no argument after keyword "${toLowerCase(name)}"`, TROUBLE);
    settings.set(toLowerCase(name), value);
  }
  return settings;
}

/** `[user@]host`, or `ssh://[user@]host[:port][/path]` and its kin. */
export function destinationOf(word: string): Destination {
  const [, user, host, port, path] =
    /^(?:ssh|scp|sftp):\/\/(?:([^/]*)@)?(\[[^\]]*\]|[^:/]*)(?::([^/]*))?(?:\/(.*))?$/s.exec(word) ??
    /^(?:(.*)@)?(.*)$/s.exec(word)!;
  const decoded = path?.replace(/%([0-9A-Fa-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return { user, host: host!, port, path: decoded };
}

/** `[user@]host:path` or a URL. Undefined for a local path, where a slash comes before any colon. */
export function remotePathOf(word: string): Destination | undefined {
  if (/^(?:scp|sftp):\/\//.test(word)) return destinationOf(word);
  const [, login, path] = /^((?:[^/:]*@)?\[[^\]/]*\]|[^/:]+):(.*)$/s.exec(word) ?? [];
  return login === undefined ? undefined : { ...destinationOf(login), path };
}

/** A user or port that the script leaves out is the host's choice, as if from ssh_config. */
export function targetOf(
  policy: Policy,
  destination: Destination,
  options: OptionValues<typeof SHARED_OPTIONS> & { readonly port?: string; readonly login?: string },
): Target {
  if (options.identity !== undefined)
    throw new Failure(
      "option '-i' is not supported in this sandbox: the host supplies the keys, so leave it out",
      TROUBLE,
    );
  const settings = settingsOf(options.setting ?? []);
  const count = (name: string, usual: number): number => {
    const text = settings.get(name) ?? `${usual}`;
    if (!/^[0-9]{1,6}$/.test(text)) throw new Failure(`invalid value '${text}' for ${name}`, TROUBLE);
    return Number(text);
  };
  const user = options.login ?? settings.get("user") ?? destination.user;
  const port = options.port ?? settings.get("port") ?? destination.port;
  if (port !== undefined && !isPort(Number(port))) throw new Failure(`Bad port '${port}'`, TROUBLE);
  return {
    policy,
    account: accountFor(policy, { host: destination.host, user, port }),
    isQuiet: options.quiet ?? /^(?:quiet|fatal|error)$/.test(toLowerCase(settings.get("loglevel") ?? "")),
    connectTimeoutMs: 1000 * count("connecttimeout", 0),
    keepaliveMs: 1000 * count("serveraliveinterval", 0),
    keepaliveCount: count("serveralivecountmax", 3),
  };
}

/** For `--help`, so that a script's author can learn where it may go. */
export function describeAccounts({ accounts }: Policy): string {
  const lines = accounts.map(
    ({ user, host, port, alias }) => `\n  ${user}@${host} port ${port}${alias ? `, or ${alias}` : ""}`,
  );
  return fromUnicode(`These hosts are allowed, and need no key or password from you:${lines.join("")}`);
}

function accountFor({ accounts }: Policy, { host, user, port }: Destination): Account {
  const name = canonicalHost(host) ?? "";
  const account = accounts.find(
    (each) =>
      (name === each.host || name === each.alias) &&
      (user === undefined || user === fromUnicode(each.user)) &&
      (port === undefined || Number(port) === each.port),
  );
  if (account) return account;
  const asked = `${user === undefined ? "" : `${user}@`}${host}${port === undefined ? "" : ` port ${port}`}`;
  throw new Failure(
    `${asked} is not allowed (--help lists those that are); the host can add it to the ssh extension's hosts, or give --ssh-host`,
    TROUBLE,
  );
}
