import type { CredentialPlaceholder, NetworkOptions } from "../kit/network.ts";
import { BOOLEAN, expect, having, isListOf, isObject, type Rule, type Rules, validate } from "./validate.ts";

const isPattern = (value: unknown): boolean =>
  typeof value === "string" && /^https?:\/\/[^@/*?#]+(?:\/[^*?#]*)?$/.test(value) && URL.canParse(value);
const isToken = (value: unknown): boolean => typeof value === "string" && /^[\w!#$%&'*+.^`|~-]+$/.test(value);
const isHeaderValue = (value: unknown): boolean => typeof value === "string" && /^[ -~]+$/.test(value);

const PATTERN = "an http(s) URL with no user, query or wildcard";

function isAllowEntry(entry: unknown): boolean {
  if (!isObject(entry)) return isPattern(entry);
  const { url, methods = [], ...others } = entry;
  return isPattern(url) && isListOf(methods, isToken) && Object.keys(others).length === 0;
}

function isCredential(entry: unknown): boolean {
  if (!isObject(entry) || !isPattern(entry.pattern)) return false;
  if (entry.kind === "bearer") return isHeaderValue(entry.token);
  if (entry.kind === "header") return isToken(entry.name) && isHeaderValue(entry.value);
  return (
    entry.kind === "headers" &&
    isObject(entry.headers) &&
    Object.entries(entry.headers).every(([name, value]) => isToken(name) && isHeaderValue(value))
  );
}

function isPlaceholder(entry: unknown): boolean {
  const { env = "", pattern, value, headers = [] }: Partial<CredentialPlaceholder> = isObject(entry) ? entry : {};
  return /^[A-Za-z_]\w*$/.test(env) && isPattern(pattern) && isHeaderValue(value) && isListOf(headers, isToken);
}

const listOf = (expected: string, holds: (item: unknown) => boolean): Rule => [
  `an array of ${expected}`,
  (value) => isListOf(value, holds),
];

const RULES: Rules<NetworkOptions> = {
  allow: listOf(`URLs or { url, methods }, each ${PATTERN}`, isAllowEntry),
  allowAll: BOOLEAN,
  blockPrivateIps: BOOLEAN,
  credentials: listOf(`bearer, header or headers credentials in ASCII, whose pattern is ${PATTERN}`, isCredential),
  credentialPlaceholders: listOf(
    `{ env, pattern, value, headers? } in ASCII, whose pattern is ${PATTERN}`,
    isPlaceholder,
  ),
  signing: [
    "{ privateKey, keyId }, with an Ed25519 CryptoKey",
    (value) =>
      isObject(value) &&
      (value.privateKey as CryptoKey | undefined)?.algorithm?.name === "Ed25519" &&
      isHeaderValue(value.keyId),
  ],
  transport: having("an object with a send method", "send"),
};

export function validateNetwork(network: NetworkOptions): void {
  // An error quotes a string, and this one may be a secret in the wrong place.
  for (const secrets of [network.credentials, network.credentialPlaceholders, network.signing])
    expect(typeof secrets, ["an array or an object", (type) => type !== "string"], "a secret's option");
  validate(network, RULES);
}
