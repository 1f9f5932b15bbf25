import { toLowerCase } from "@sandshell/bashkit-base";
import {
  type Credential,
  type CredentialPlaceholder,
  type HeaderList,
  type NetworkOptions,
  placeholderText,
} from "@sandshell/bashkit-core";
import { overridden } from "../headers.ts";
import { refusal } from "../network-error.ts";
import { isWithin } from "./allowlist.ts";

function headersOf(credential: Credential): HeaderList {
  if (credential.kind === "bearer") return [["Authorization", `Bearer ${credential.token}`]];
  return credential.kind === "header" ? [[credential.name, credential.value]] : Object.entries(credential.headers);
}

export const mayCarrySecrets = ({ credentials = [], credentialPlaceholders = [] }: NetworkOptions, url: URL): boolean =>
  [...credentials, ...credentialPlaceholders].some(({ pattern }) => isWithin(url, pattern));

const LOGIN_HEADER = /^authorization$|(?:api-?key|(?:api|auth|access|private)-token)$/;

/** Servers send many other headers back, such as Origin and X-Request-Id. */
const mayHold = ({ headers }: CredentialPlaceholder, name: string): boolean =>
  headers?.some((each) => toLowerCase(each) === toLowerCase(name)) ?? LOGIN_HEADER.test(toLowerCase(name));

/** A stand-in that went out as it is would only earn a puzzling 401. */
export function requireSafePlaces(
  { credentialPlaceholders = [] }: NetworkOptions,
  url: URL,
  headers: HeaderList,
): void {
  for (const each of credentialPlaceholders.filter(({ pattern }) => isWithin(url, pattern))) {
    const [name] = headers.find(([name, value]) => value.includes(placeholderText(each)) && !mayHold(each, name)) ?? [];
    if (name)
      throw refusal(
        `$${each.env} does not work in the header ${name}; the host can add it to the placeholder's headers`,
      );
  }
}

/** The headers for the wire. They must never be shown to a script. */
export function withSecrets(network: NetworkOptions, url: URL, headers: HeaderList): HeaderList {
  const applies = ({ pattern }: { readonly pattern: string }): boolean => isWithin(url, pattern);
  const placeholders = network.credentialPlaceholders?.filter(applies) ?? [];
  const swapped = headers.map(([name, value]) => {
    const swap = (text: string): string =>
      placeholders
        .filter((each) => mayHold(each, name))
        .reduce((result, each) => result.replaceAll(placeholderText(each), () => each.value), text);
    const [, encoded = ""] = /^Basic ([A-Za-z0-9+/]+={0,2})$/.exec(value) ?? [];
    return [name, encoded && encoded.length % 4 === 0 ? `Basic ${btoa(swap(atob(encoded)))}` : swap(value)] as const;
  });
  return (network.credentials ?? []).filter(applies).map(headersOf).reduce(overridden, swapped);
}
