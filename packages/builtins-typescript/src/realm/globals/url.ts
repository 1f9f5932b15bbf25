// URL and URLSearchParams keep their state here, and ask the worker's parser.
import { URL_PARTS, type UrlParts } from "../../services/urls.ts";
import { host } from "../host.ts";
import { type InspectOptions, inspect } from "../library/inspect.ts";
import { INSPECT } from "./define.ts";

type Pair = [name: string, value: string];

/** What each list of parameters holds, and the URL that it belongs to. */
const lists = new WeakMap<URLSearchParams, { pairs: Pair[]; owner?: URL }>();
const parts = new WeakMap<URL, UrlParts>();

const pairsOf = (params: URLSearchParams): Pair[] => lists.get(params)!.pairs;

function store(params: URLSearchParams, pairs: Pair[]): void {
  const list = Object.assign(lists.get(params)!, { pairs });
  if (list.owner) parts.set(list.owner, host.changeUrl(list.owner.href, "search", `${params}`));
}

export class URLSearchParams {
  constructor(init: string | Iterable<Pair> | Record<string, string> | null = "") {
    const given = typeof init !== "object" ? host.parseQuery(`${init}`) : (init ?? []);
    const pairs = Symbol.iterator in given ? [...(given as Iterable<Pair>)] : Object.entries(given);
    lists.set(this, { pairs: pairs.map(([name, value]) => [`${name}`, `${value}`]) });
  }

  get size(): number {
    return pairsOf(this).length;
  }

  get(name: string): string | null {
    return this.getAll(name)[0] ?? null;
  }

  getAll(name: string): string[] {
    return pairsOf(this).flatMap((pair) => (pair[0] === `${name}` ? [pair[1]] : []));
  }

  has(name: string, value?: string): boolean {
    return this.getAll(name).some((it) => value === undefined || it === `${value}`);
  }

  append(name: string, value: string): void {
    pairsOf(this).push([`${name}`, `${value}`]);
    store(this, pairsOf(this));
  }

  set(name: string, value: string): void {
    const first = pairsOf(this).findIndex((pair) => pair[0] === `${name}`);
    const others = pairsOf(this).filter((pair) => pair[0] !== `${name}`);
    store(this, others.toSpliced(first < 0 ? others.length : first, 0, [`${name}`, `${value}`]));
  }

  delete(name: string, value?: string): void {
    const stays = (pair: Pair): boolean => pair[0] !== `${name}` || (value !== undefined && pair[1] !== `${value}`);
    store(this, pairsOf(this).filter(stays));
  }

  sort(): void {
    const byName = ([a]: Pair, [b]: Pair): number => (a < b ? -1 : Number(a > b));
    store(this, pairsOf(this).sort(byName));
  }

  forEach(visit: (value: string, name: string, params: URLSearchParams) => void, self?: unknown): void {
    for (const [name, value] of this) visit.call(self, value, name, this);
  }

  keys(): Iterable<string> {
    return Array.from(this, ([name]) => name).values();
  }

  values(): Iterable<string> {
    return Array.from(this, ([, value]) => value).values();
  }

  entries(): IterableIterator<Pair> {
    return Array.from(pairsOf(this), (pair): Pair => [...pair]).values();
  }

  [Symbol.iterator](): IterableIterator<Pair> {
    return this.entries();
  }

  toString(): string {
    return host.formatQuery(pairsOf(this));
  }

  [INSPECT](): string {
    const shown = pairsOf(this).map(([name, value]) => `${inspect(name)} => ${inspect(value)}`);
    return shown.length === 0 ? "URLSearchParams {}" : `URLSearchParams { ${shown.join(", ")} }`;
  }
}

export class URL {
  declare href: string;
  declare protocol: string;
  declare hostname: string;
  declare pathname: string;
  declare search: string;
  readonly #params = new URLSearchParams();

  constructor(input: string | URL, base?: string | URL) {
    parts.set(this, host.parseUrl(`${input}`, base === undefined ? base : `${base}`));
    lists.set(this.#params, { pairs: host.parseQuery(this.search), owner: this });
  }

  static parse(input: string, base?: string): URL | null {
    try {
      return new URL(input, base);
    } catch {
      return null;
    }
  }

  static canParse(input: string, base?: string): boolean {
    return URL.parse(input, base) !== null;
  }

  get searchParams(): URLSearchParams {
    return this.#params;
  }

  toString(): string {
    return this.href;
  }

  toJSON(): string {
    return this.href;
  }

  [INSPECT](_depth: number, options: InspectOptions): string {
    const { hash, ...rest } = parts.get(this)!;
    return `URL ${inspect({ ...rest, searchParams: this.#params, hash }, options)}`;
  }
}

for (const part of URL_PARTS) {
  Object.defineProperty(URL.prototype, part, {
    get(this: URL): string {
      return parts.get(this)![part];
    },
    set(this: URL, value: string): void {
      if (part === "origin") return;
      parts.set(this, host.changeUrl(this.href, part, `${value}`));
      lists.get(this.searchParams)!.pairs = host.parseQuery(this.search);
    },
  });
}
