import { type Meter, toLowerCase } from "@sandshell/bashkit-base";
import type { HeaderList } from "@sandshell/bashkit-core";

interface Cookie {
  readonly domain: string;
  readonly includesSubdomains: boolean;
  readonly path: string;
  readonly isSecure: boolean;
  readonly isHttpOnly: boolean;
  /** In seconds since 1970, or 0 for never. */
  readonly expires: number;
  readonly name: string;
  readonly value: string;
}

const HTTP_ONLY = "#HttpOnly_";
const COOKIE_BYTES = 300;

const isInDomain = (host: string, domain: string): boolean => `.${host}`.endsWith(`.${domain}`);
const flag = (isSet: boolean): string => (isSet ? "TRUE" : "FALSE");

/** Cookies, and the Netscape file that curl keeps them in. */
export class CookieJar {
  private readonly cookies = new Map<string, Cookie>();

  constructor(
    private readonly meter: Meter,
    private readonly now: () => number,
  ) {}

  load(text: string): void {
    this.meter.admitText(text.length * 8);
    for (const line of text.split(/\r?\n/)) {
      const isHttpOnly = line.startsWith(HTTP_ONLY);
      const [domain = "", subdomains, path = "", secure, expires, name, value = ""] = line
        .slice(isHttpOnly ? HTTP_ONLY.length : 0)
        .split("\t");
      if (name === undefined || domain.startsWith("#")) continue;
      this.add({
        domain: domain.replace(/^\./, ""),
        includesSubdomains: subdomains === "TRUE",
        path,
        isSecure: secure === "TRUE",
        isHttpOnly,
        expires: Number(expires),
        name,
        value,
      });
    }
  }

  /** Takes the value of a Set-Cookie header. */
  receive(header: string, url: URL): void {
    const [first, ...rest] = header.split(";").map((pair) => /^ *([^=]*)=?(.*)$/s.exec(pair)!);
    const attributes = new Map(rest.map(([, key = "", value = ""]) => [toLowerCase(key), value]));
    const domain = toLowerCase(attributes.get("domain") ?? "").replace(/^\./, "");
    if (domain && domain !== url.hostname && !(domain.includes(".") && isInDomain(url.hostname, domain))) return;
    const maxAge = Number(attributes.get("max-age"));
    const expiry = Number.isNaN(maxAge) ? Date.parse(attributes.get("expires") ?? "") : this.now() + maxAge * 1000;
    this.add({
      domain: domain || url.hostname,
      includesSubdomains: domain !== "",
      path: attributes.get("path") || url.pathname.slice(0, url.pathname.lastIndexOf("/") + 1),
      isSecure: attributes.has("secure"),
      isHttpOnly: attributes.has("httponly"),
      expires: Number.isNaN(expiry) ? 0 : Math.max(1, Math.floor(expiry / 1000)),
      name: first![1]!,
      value: first![2]!,
    });
  }

  headersFor({ hostname, pathname, protocol }: URL): HeaderList {
    const pairs = this.fresh()
      .filter(({ domain, includesSubdomains }) =>
        includesSubdomains ? isInDomain(hostname, domain) : hostname === domain,
      )
      .filter(
        ({ path, isSecure }) =>
          `${pathname}/`.startsWith(path.replace(/\/?$/, "/")) && (!isSecure || protocol === "https:"),
      )
      .sort((a, b) => b.path.length - a.path.length)
      .map(({ name, value }) => `${name}=${value}`);
    return pairs.length > 0 ? [["Cookie", pairs.join("; ")]] : [];
  }

  toString(): string {
    const lines = this.fresh().map(
      ({ domain, includesSubdomains, path, isSecure, isHttpOnly, expires, name, value }) => {
        const place = `${isHttpOnly ? HTTP_ONLY : ""}${includesSubdomains ? "." : ""}${domain}`;
        return `${[place, flag(includesSubdomains), path, flag(isSecure), expires, name, value].join("\t")}\n`;
      },
    );
    return `# Netscape HTTP Cookie File\n\n${lines.join("")}`;
  }

  private add(cookie: Cookie): void {
    this.meter.hold(COOKIE_BYTES + cookie.name.length + cookie.value.length);
    this.cookies.set(`${cookie.domain}\t${cookie.path}\t${cookie.name}`, cookie);
  }

  /** The newest first, as curl has them. */
  private fresh(): Cookie[] {
    this.meter.step(this.cookies.size);
    return [...this.cookies.values()].filter(({ expires }) => !expires || expires * 1000 > this.now()).reverse();
  }
}
