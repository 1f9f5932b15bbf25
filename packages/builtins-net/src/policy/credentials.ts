import { type Credential, type HeaderList, type NetworkOptions, placeholderText } from "@sandshell/bashkit-core";
import { overridden } from "../headers.ts";
import { isWithin } from "./allowlist.ts";

function headersOf(credential: Credential): HeaderList {
  if (credential.kind === "bearer") return [["Authorization", `Bearer ${credential.token}`]];
  return credential.kind === "header" ? [[credential.name, credential.value]] : Object.entries(credential.headers);
}

export const mayCarrySecrets = ({ credentials = [], credentialPlaceholders = [] }: NetworkOptions, url: URL): boolean =>
  [...credentials, ...credentialPlaceholders].some(({ pattern }) => isWithin(url, pattern));

/** The headers for the wire. They must never be shown to a script. */
export function withSecrets(network: NetworkOptions, url: URL, headers: HeaderList): HeaderList {
  const applies = ({ pattern }: { readonly pattern: string }): boolean => isWithin(url, pattern);
  const placeholders = network.credentialPlaceholders?.filter(applies) ?? [];
  const swap = (text: string): string =>
    placeholders.reduce((result, each) => result.replaceAll(placeholderText(each), () => each.value), text);
  const swapped = headers.map(([name, value]) => {
    const [, encoded = ""] = /^Basic ([A-Za-z0-9+/]+={0,2})$/.exec(value) ?? [];
    return [name, encoded && encoded.length % 4 === 0 ? `Basic ${btoa(swap(atob(encoded)))}` : swap(value)] as const;
  });
  return (network.credentials ?? []).filter(applies).map(headersOf).reduce(overridden, swapped);
}
