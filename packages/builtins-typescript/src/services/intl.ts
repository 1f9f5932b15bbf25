// QuickJS has no Intl, so the platform's answers, with the sandbox's zone and never the host's locale.

export const INTL_METHODS = {
  Collator: ["compare"],
  DateTimeFormat: ["format", "formatToParts", "formatRange"],
  DisplayNames: ["of"],
  ListFormat: ["format", "formatToParts"],
  NumberFormat: ["format", "formatToParts", "formatRange"],
  PluralRules: ["select"],
  RelativeTimeFormat: ["format", "formatToParts"],
  Segmenter: ["segment"],
} as const;

export type IntlKind = keyof typeof INTL_METHODS;
export type DateMethod = "toLocaleString" | "toLocaleDateString" | "toLocaleTimeString";
/** JSON has no NaN, -0 or BigInt. */
export type IntlArgument = { number: string } | { bigint: string } | string | string[];

export type Segment = [length: number, isWordLike?: boolean];

type Formatter = Record<string, (...args: unknown[]) => unknown>;
type Settings = [locales: string[], options: object];

const DEFAULT_LOCALE = "en-US";
/** A formatter is slow to make, and lives outside the heap that is limited. */
const MAX_KEPT = 32;
const MAX_SETTINGS_LENGTH = 2000;

export function intlServices(zoneName: () => string | undefined) {
  const kept = new Map<string, Formatter>();

  function complete(settings: string): Settings {
    if (settings.length > MAX_SETTINGS_LENGTH) throw new RangeError("The locales and options are too long");
    const [locales, options] = JSON.parse(settings) as Settings;
    return [[...locales, DEFAULT_LOCALE], { timeZone: zoneName()?.replace(/^:/, "") || "UTC", ...options }];
  }

  function formatter(kind: IntlKind, settings: string): Formatter {
    const key = `${kind} ${zoneName()} ${settings}`;
    if (kept.size > MAX_KEPT) kept.clear();
    if (!kept.has(key)) kept.set(key, Reflect.construct(Intl[kind], complete(settings)));
    return kept.get(key)!;
  }

  return {
    intl(kind: IntlKind, settings: string, method: string, args: IntlArgument[]): unknown {
      if (![...INTL_METHODS[kind], "resolvedOptions"].includes(method)) throw new TypeError(`no method ${method}`);
      const result = formatter(kind, settings)[method]!(...args.map(decoded));
      return method === "segment" ? Array.from(result as Intl.Segments, briefly) : result;
    },
    formatDate: (method: DateMethod, settings: string, time: number): string =>
      new Date(time)[DATE_METHODS.find((known) => known === method)!](...complete(settings)),
  };
}

export const DATE_METHODS: readonly DateMethod[] = ["toLocaleString", "toLocaleDateString", "toLocaleTimeString"];

/** There may be one for each character, and whole they would outgrow the room that a request takes. */
const briefly = ({ segment, isWordLike }: Intl.SegmentData): Segment =>
  isWordLike === undefined ? [segment.length] : [segment.length, isWordLike];

function decoded(argument: IntlArgument | null): unknown {
  if (argument === null || typeof argument === "string" || Array.isArray(argument)) return argument ?? undefined;
  return "number" in argument ? Number(argument.number) : BigInt(argument.bigint);
}
