// What the host allows, checked once.
import { type OptionRules, validateOptions } from "@sandshell/bashkit-core";
import ssh2, { type ParsedKey } from "ssh2";
import { type HostKey, hostKeyOf, trustedKeys } from "./node/known-hosts.ts";
import type { SshHost, SshOptions } from "./options.ts";

export interface Account {
  /** As `canonicalHost` gives it. */
  readonly host: string;
  readonly port: number;
  readonly user: string;
  readonly alias: string | undefined;
  readonly privateKeys: readonly ParsedKey[];
  readonly password: string | undefined;
  readonly hostKeys: readonly HostKey[];
}

export interface Policy extends Pick<SshOptions, "blockPrivateIps" | "resolve"> {
  readonly accounts: readonly Account[];
}

/** As in a parsed URL: in lower case, and an address in its usual spelling, IPv6 in brackets. */
export function canonicalHost(text: string): string | undefined {
  const url = `http://${/^[^[].*:|^:/.test(text) ? `[${text}]` : text}`;
  return /^(?:[\w.:-]+|\[[\w.:]+\])$/.test(text) && URL.canParse(url) ? new URL(url).hostname : undefined;
}

export const withoutBrackets = (host: string): string => host.replace(/^\[(.*)\]$/, "$1");

export const isPort = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) > 0 && Number(value) < 65_536;

const isText = (value: unknown): value is string => typeof value === "string";
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isHost = (value: unknown): boolean => isText(value) && canonicalHost(value) !== undefined;
// The error for a bad value would show it.
const SECRET = ["a string", () => true] as const;

const RULES: OptionRules<SshOptions> = {
  hosts: [
    "an array of { host, user }",
    (hosts) => Array.isArray(hosts) && hosts.every((each) => each?.host && each.user),
  ],
  knownHosts: ["the text of a known_hosts file", isText],
  blockPrivateIps: ["true or false", (value) => typeof value === "boolean"],
  resolve: ["a function", (value) => typeof value === "function"],
};

const HOST_RULES: OptionRules<SshHost> = {
  host: ["a name or an address, with no user, port or wildcard", isHost],
  port: ["a port's number", isPort],
  user: ["a string", isText],
  alias: ["a name", isHost],
  privateKey: SECRET,
  passphrase: SECRET,
  password: SECRET,
  hostKeys: [
    'an array of keys such as "ssh-ed25519 AAAA…"',
    (keys) => isTexts(keys) && (keys as string[]).every(hostKeyOf),
  ],
};

export function policyOf(options: SshOptions): Policy {
  validateOptions(options, RULES);
  const { hosts, knownHosts = "", blockPrivateIps, resolve } = options;
  if (!hosts) throw new TypeError('option "hosts" must be given');
  return { accounts: hosts.map((each) => accountOf(each, knownHosts)), blockPrivateIps, resolve };
}

function accountOf(given: SshHost, knownHosts: string): Account {
  validateOptions(given, HOST_RULES);
  const { port = 22, user, alias, privateKey = [], passphrase, password } = given;
  const host = canonicalHost(given.host)!;
  const mistake = (problem: string): TypeError => new TypeError(`${user}@${host} port ${port}: ${problem}`);
  const keyTexts = [privateKey].flat();
  if (!isTexts([...keyTexts, passphrase ?? "", password ?? ""]))
    throw mistake("privateKey, passphrase and password must be strings");
  const privateKeys = keyTexts.map((text) => {
    const [key] = [ssh2.utils.parseKey(text, passphrase)].flat();
    if (key instanceof Error) throw mistake(`the private key cannot be read: ${key.message}`);
    if (!key?.isPrivateKey()) throw mistake("the private key is a public one");
    return key;
  });
  const hostKeys = trustedKeys(withoutBrackets(host), port, given.hostKeys ?? [], knownHosts);
  if (hostKeys.length === 0) throw mistake("no host key is known; give it in hostKeys or knownHosts");
  return { host, port, user, alias: alias && canonicalHost(alias), privateKeys, password, hostKeys };
}
