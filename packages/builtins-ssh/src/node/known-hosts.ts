// Host keys, and the known_hosts format of sshd(8).
import { createHash, createHmac } from "node:crypto";
import { toLowerCase } from "@sandshell/bashkit-base";
import type { ServerHostKeyAlgorithm } from "ssh2";

export interface HostKey {
  /** The signatures that it can make. */
  readonly algorithms: readonly ServerHostKeyAlgorithm[];
  readonly base64: string;
}

const KEY = /(?:^|[ \t])(ssh-ed25519|ssh-rsa|ecdsa-sha2-nistp(?:256|384|521))[ \t]+(AAAA[\w+/]+=*)/;

/** The key in a line of a `.pub` file, of known_hosts or from ssh-keyscan. */
export function hostKeyOf(line: string): HostKey | undefined {
  const [, type, base64] = KEY.exec(line) ?? [];
  if (!base64) return undefined;
  // As in OpenSSH, an RSA key may not sign with SHA-1.
  return {
    algorithms: type === "ssh-rsa" ? ["rsa-sha2-512", "rsa-sha2-256"] : [type as ServerHostKeyAlgorithm],
    base64,
  };
}

export const fingerprintOf = (key: Buffer): string =>
  `SHA256:${createHash("sha256").update(key).digest("base64").replace(/=+$/, "")}`;

/** The host's `own` keys and those that `knownHosts` has for it, but for any that are revoked there. */
export function trustedKeys(host: string, port: number, own: readonly string[], knownHosts: string): HostKey[] {
  const name = port === 22 ? host : `[${host}]:${port}`;
  const linesMarked = (marker?: string): string[] =>
    knownHosts.split("\n").filter((line) => {
      const [, found, names] = /^\uFEFF?[ \t]*(?:(@[a-z-]+)[ \t]+)?([^#@ \t][^ \t]*)/.exec(line) ?? [];
      return names !== undefined && found === marker && covers(names, name);
    });
  const keysIn = (lines: readonly string[]): HostKey[] => lines.flatMap((line) => hostKeyOf(line) ?? []);
  const revoked = keysIn(linesMarked("@revoked")).map(({ base64 }) => base64);
  return keysIn([...own, ...linesMarked()]).filter(({ base64 }) => !revoked.includes(base64));
}

function covers(names: string, name: string): boolean {
  const [, salt, hash] = /^\|1\|(.+)\|(.+)$/.exec(names) ?? [];
  if (salt) return createHmac("sha1", Buffer.from(salt, "base64")).update(name).digest("base64") === hash;
  const matching = toLowerCase(names)
    .split(",")
    .filter((pattern) => wildcard(pattern.replace(/^!/, "")).test(name));
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith("!"));
}

/** Not a glob: brackets are ordinary. */
const wildcard = (pattern: string): RegExp =>
  new RegExp(`^${pattern.replace(/\W/g, (sign) => (sign === "*" ? ".*" : sign === "?" ? "." : `\\${sign}`))}$`);
