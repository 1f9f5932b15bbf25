import { codedError } from "../errors.ts";
import { URL, URLSearchParams } from "../globals/url.ts";
import { host } from "../host.ts";
import { path } from "./path.ts";

export function fileURLToPath(given: string | { href: string }): string {
  const { protocol, pathname } = new URL(`${given}`);
  if (protocol !== "file:") throw codedError("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file", TypeError);
  return decodeURIComponent(pathname);
}

export function pathToFileURL(given: string): URL {
  const absolute = path.resolve(given).replace(/(?<!\/)$/, given.endsWith("/") ? "/" : "");
  return new URL(`file://${absolute.replace(/[%?#\\\0-\x20]/g, encodeURIComponent)}`);
}

export const url = {
  URL,
  URLSearchParams,
  fileURLToPath,
  pathToFileURL,
  parse: (text: string, parsesQuery = false): object => host.parseLegacyUrl(text, parsesQuery),
  // A URL travels as its text.
  format: (parts: object): string => host.formatLegacyUrl(parts),
  resolve: (from: string, to: string): string => host.resolveLegacyUrl(from, to),
};

const parse = (query: string, separator?: string, equals?: string): object =>
  Object.assign(Object.create(null), host.parseQueryString(query, separator, equals));

function stringify(fields: object, separator?: string, equals?: string): string {
  const plain = (value: unknown): unknown =>
    typeof value === "bigint" ? `${value}` : Object(value) === value ? "" : (value ?? "");
  const entries = Object.entries(fields ?? {}).map(([name, it]) => [
    name,
    Array.isArray(it) ? it.map(plain) : plain(it),
  ]);
  return host.formatQueryString(Object.fromEntries(entries), separator, equals);
}

export const querystring = {
  parse,
  decode: parse,
  stringify,
  encode: stringify,
  escape: encodeURIComponent,
  unescape: (text: string): string => host.unescapeQueryString(`${text}`),
};
