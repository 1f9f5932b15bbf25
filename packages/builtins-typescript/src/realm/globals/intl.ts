// Intl, and the methods that depend on a locale. Each asks the worker's.
import { DATE_METHODS, INTL_METHODS, type IntlArgument, type IntlKind, type Segment } from "../../services/intl.ts";
import { host } from "../host.ts";
import { addMissingFunctions } from "../missing.ts";
import { hidden } from "./define.ts";

type Locales = string | readonly string[] | undefined;

const DEFAULTS = "[[],{}]";

const settingsOf = (locales: Locales, options: object | undefined): string =>
  locales === undefined && options === undefined ? DEFAULTS : JSON.stringify([[locales ?? []].flat(), options ?? {}]);

function encoded(value: unknown): IntlArgument {
  if (typeof value === "string" || value === undefined) return value as string;
  if (typeof value === "bigint") return { bigint: `${value}` };
  if (Symbol.iterator in Object(value)) return [...(value as string[])];
  return { number: Object.is(value, -0) ? "-0" : `${Number(value)}` };
}

function ask(kind: IntlKind, settings: string, method: string, args: unknown[]): unknown {
  const answer = host.intl(kind, settings, method, args.map(encoded));
  return method === "segment" ? segmentsOf(`${args[0]}`, answer as Segment[]) : answer;
}

function segmentsOf(input: string, segments: Segment[]): Intl.SegmentData[] {
  let end = 0;
  return segments.map(([length, isWordLike]) => {
    const index = end;
    end += length;
    return { segment: input.slice(index, end), index, input, ...(isWordLike !== undefined && { isWordLike }) };
  });
}

/** It works with `new` and without, and its methods are bound, as `compare` and `format` must be. */
function constructorOf(kind: IntlKind): unknown {
  function Formatter(locales?: Locales, options?: object): object {
    const settings = settingsOf(locales, options);
    const formatter = Object.create(Formatter.prototype);
    const resolved = ask(kind, settings, "resolvedOptions", []) as object;
    hidden(formatter, { resolvedOptions: () => ({ ...resolved }) });
    for (const method of INTL_METHODS[kind]) {
      const count = kind === "RelativeTimeFormat" || method === "compare" || method === "formatRange" ? 2 : 1;
      const now = kind === "DateTimeFormat" ? Date.now : () => undefined;
      const call = (first: unknown = now(), second?: unknown): unknown =>
        ask(kind, settings, method, [first, second].slice(0, count));
      hidden(formatter, { [method]: call });
    }
    return formatter;
  }
  return Object.defineProperty(Formatter, "name", { value: kind });
}

const kinds = Object.keys(INTL_METHODS) as IntlKind[];
hidden(globalThis, { Intl: Object.fromEntries(kinds.map((kind) => [kind, constructorOf(kind)])) });
addMissingFunctions("Intl", Intl, "DurationFormat Locale getCanonicalLocales supportedValuesOf");

/** In English, such words sort as their characters' codes do. */
const PLAIN_WORD = /^(?:[a-z0-9 ]*|[A-Z][a-z0-9 ]*)$/;

hidden(String.prototype, {
  localeCompare(this: string, other: string, locales?: Locales, options?: object): unknown {
    const [a, b] = [`${this}`, `${other}`];
    const settings = settingsOf(locales, options);
    if (settings === DEFAULTS && PLAIN_WORD.test(a) && PLAIN_WORD.test(b) && a >= "a" === b >= "a")
      return a < b ? -1 : Number(a > b);
    return host.intl("Collator", settings, "compare", [a, b]);
  },
});

for (const { prototype } of [Number, BigInt]) {
  hidden(prototype, {
    toLocaleString(this: number, locales?: Locales, options?: object): unknown {
      return ask("NumberFormat", settingsOf(locales, options), "format", [this.valueOf()]);
    },
  });
}

for (const method of DATE_METHODS) {
  hidden(Date.prototype, {
    [method](this: Date, locales?: Locales, options?: object): string {
      return Number.isNaN(this.getTime())
        ? "Invalid Date"
        : host.formatDate(method, settingsOf(locales, options), this.getTime());
    },
  });
}

for (const method of ["toString", "toTimeString"] as const) {
  const withoutZone = Date.prototype[method];
  hidden(Date.prototype, {
    [method](this: Date): string {
      if (Number.isNaN(this.getTime())) return withoutZone.call(this);
      const parts = new Intl.DateTimeFormat(undefined, { timeZoneName: "long" }).formatToParts(this);
      return `${withoutZone.call(this)} (${parts.at(-1)!.value})`;
    },
  });
}
