import { toLowerCase } from "@sandshell/bashkit-base";
import type { HeaderList, WireRequest, WireResponse } from "@sandshell/bashkit-core";

/** Names are given in lower case. */
export const valuesOf = (headers: HeaderList, name: string): string[] =>
  headers.filter(([given]) => toLowerCase(given) === name).map(([, value]) => value);

export const without = (headers: HeaderList, ...names: string[]): HeaderList =>
  headers.filter(([given]) => !names.includes(toLowerCase(given)));

/** The `usual` headers that `given` does not replace, and then those. */
export const overridden = (usual: HeaderList, given: HeaderList): HeaderList => [
  ...without(usual, ...given.map(([name]) => toLowerCase(name))),
  ...given,
];

/** Those that have a value. */
export const present = (headers: Readonly<Record<string, string | undefined>>): HeaderList =>
  Object.entries(headers).filter((entry): entry is [string, string] => Boolean(entry[1]));

export const basicAuthorization = (userAndPassword: string): string => `Basic ${btoa(userAndPassword)}`;

const linesOf = (headers: HeaderList): string[] => headers.map(([name, value]) => `${name}: ${value}`);

export const requestHeadOf = ({ method, url, headers }: Pick<WireRequest, "method" | "url" | "headers">): string[] => [
  `${method} ${url.pathname}${url.search} HTTP/1.1`,
  ...linesOf(headers),
];

export const headOf = ({ version, status, statusText, headers }: WireResponse): string[] => [
  `HTTP/${version} ${status} ${statusText}`,
  ...linesOf(headers),
];

/** As on the wire, with the empty line that ends it. */
export const headText = (lines: readonly string[], prefix = ""): string =>
  [...lines, ""].map((line) => `${prefix}${line}\r\n`).join("");
