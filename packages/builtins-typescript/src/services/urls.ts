export const URL_PARTS = [
  "href",
  "origin",
  "protocol",
  "username",
  "password",
  "host",
  "hostname",
  "port",
  "pathname",
  "search",
  "hash",
] as const;

export type UrlParts = Record<(typeof URL_PARTS)[number], string>;
type Pairs = [string, string][];

const partsOf = (url: URL): UrlParts => Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])) as UrlParts;

/** The platform's parser. Nothing here fetches. */
export const urlServices = {
  parseUrl: (input: string, base: string | undefined): UrlParts => partsOf(new URL(input, base)),
  changeUrl(href: string, part: Exclude<keyof UrlParts, "origin">, value: string): UrlParts {
    const url = new URL(href);
    if (URL_PARTS.includes(part)) url[part] = value;
    return partsOf(url);
  },
  parseQuery: (query: string): Pairs => [...new URLSearchParams(query)],
  formatQuery: (pairs: Pairs): string => new URLSearchParams(pairs).toString(),
};
