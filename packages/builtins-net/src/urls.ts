import { toUnicode, toUpperCase } from "@sandshell/bashkit-base";
import { NetworkError } from "./network-error.ts";

/** Far more than servers accept, and little enough to handle in one step. */
const MAX_URL_LENGTH = 2 ** 17;

/** With no scheme and no `base`, it is http. */
export function parseUrl(text: string, base?: URL): URL {
  const whole = toUnicode(base || /^[A-Za-z][\w+.-]*:\//.test(text) ? text : `http://${text}`);
  if (whole.length > MAX_URL_LENGTH || /[\t\r\n]/.test(whole) || !URL.canParse(whole, base))
    throw new NetworkError("url", "URL using bad/illegal format or missing URL");
  const url = new URL(whole, base);
  if (!/^https?:$/.test(url.protocol))
    throw new NetworkError("protocol", `Protocol "${url.protocol.slice(0, -1)}" not supported in this sandbox`);
  return url;
}

export const formEncoded = (text: string): string =>
  text.replace(/[^\w.~-]/g, (byte) =>
    byte === " " ? "+" : `%${toUpperCase(byte.charCodeAt(0).toString(16).padStart(2, "0"))}`,
  );

export const percentDecoded = (text: string): string =>
  text.replace(/%([0-9a-fA-F]{2})/g, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));

export function withQuery(url: URL, query: string): URL {
  const result = new URL(url);
  result.search = [url.search.slice(1), toUnicode(query)].filter(Boolean).join("&");
  return result;
}

export const lastSegment = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
