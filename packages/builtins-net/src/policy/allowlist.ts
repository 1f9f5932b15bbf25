import { toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import type { AllowEntry, HeaderList, NetworkOptions } from "@sandshell/bashkit-core";
import { refusal } from "../network-error.ts";
import { percentDecoded } from "../urls.ts";

/** Whether the URL is the pattern, or lies below it by whole path segments. */
export function isWithin(url: URL, pattern: string): boolean {
  const { origin, pathname } = new URL(pattern);
  if (url.origin !== origin) return false;
  if (pathname === "/") return true;
  // Some servers decode `..%2f`, or drop what follows a `;`, before they resolve the dots.
  if (/[/\\]\.\.(?:[/\\;]|$)/.test(percentDecoded(percentDecoded(url.pathname)))) return false;
  return `${url.pathname}/`.startsWith(pathname.endsWith("/") ? pathname : `${pathname}/`);
}

function admits(entry: AllowEntry, method: string, url: URL): boolean {
  if (typeof entry === "string") return isWithin(url, entry);
  return isWithin(url, entry.url) && (entry.methods?.some((allowed) => toUpperCase(allowed) === method) ?? true);
}

/** The methods that many web frameworks would take a request for, whatever its own is. */
export function overridesOf(url: URL, headers: HeaderList): string[] {
  const isOverride = (name: string): boolean => /^x[-_](?:http[-_])?method(?:[-_]override)?$/.test(toLowerCase(name));
  const named = headers.filter(([name]) => isOverride(name)).map(([, value]) => value);
  return [...named, ...url.searchParams.getAll("_method")].filter(Boolean).map((method) => toUpperCase(method));
}

export function requireAllowed({ allow = [], allowAll }: NetworkOptions, method: string, url: URL): void {
  if (allowAll || allow.some((entry) => admits(entry, method, url))) return;
  const problem = allow.length > 0 ? `${method} ${url.origin}${url.pathname} is not allowed` : "the network is off";
  throw refusal(`${problem}; the host can add ${url.origin} to network.allow, or give --allow-url`);
}
