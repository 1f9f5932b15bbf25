import {
  type Instant,
  localTime,
  parseDate,
  secondsOf,
  strftime,
  type TimeZone,
  timeZone,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import type { Signature } from "../store/objects.ts";
import { counted } from "../text.ts";

export type Moment = Pick<Signature, "seconds" | "zone">;

const FORMATS: ReadonlyMap<string, string> = new Map([
  ["default", "%a %b %-d %H:%M:%S %Y %z"],
  ["iso", "%F %T %z"],
  ["iso8601", "%F %T %z"],
  ["iso-strict", "%FT%T%:z"],
  ["iso8601-strict", "%FT%T%:z"],
  ["rfc", "%a, %-d %b %Y %T %z"],
  ["rfc2822", "%a, %-d %b %Y %T %z"],
  ["short", "%F"],
  ["raw", "%s %z"],
  ["unix", "%s"],
]);

const at = (seconds: number): Instant => ({ seconds, nanoseconds: 0 });
const localZone = (ctx: Context): TimeZone => timeZone(ctx.env.get("TZ"));
const secondsNow = (ctx: Context): number => Math.floor(ctx.machine.clock.now() / 1000);

function fixedZone(zone: string): TimeZone {
  const number = Number(zone) || 0;
  const setting = { offset: Math.trunc(number / 100) * 3600 + (number % 100) * 60, abbreviation: "", isDst: false };
  return { at: () => setting };
}

const inLocalZone = (ctx: Context, seconds: number): Moment => ({
  seconds,
  zone: strftime("%z", at(seconds), localZone(ctx)),
});

export const now = (ctx: Context): Moment => inLocalZone(ctx, secondsNow(ctx));

/** A date with its time of day, as GIT_AUTHOR_DATE has. It keeps the zone that it was written in. */
export function parseExactDate(ctx: Context, text: string): Moment | undefined {
  const [, digits, zone] = /^(?:@|(?=\d{9}))(\d{1,12})(?: ([+-]\d{4}))?$/.exec(text) ?? [];
  if (digits) return zone ? { seconds: Number(digits), zone } : inLocalZone(ctx, Number(digits));
  const isExact = /\d:\d\d/.test(text) && /\d{4}/.test(text);
  const seconds = isExact ? parseDate(text, at(secondsNow(ctx)), localZone(ctx))?.seconds : undefined;
  if (seconds === undefined || seconds < 0) return undefined;
  const [, hours, minutes = "00"] = /:\d\d(?:\.\d+| \d{4})? ?([+-]\d\d):?(\d\d)?$/.exec(text) ?? [];
  if (hours) return { seconds, zone: hours + minutes };
  return /(?:Z|UTC|GMT)$/.test(text) ? { seconds, zone: "+0000" } : inLocalZone(ctx, seconds);
}

/** Also such as "2.weeks.ago" and "yesterday". A day with no time has the present time of day. */
export function parseLooseDate(ctx: Context, text: string): Moment {
  const exact = parseExactDate(ctx, text);
  if (exact) return exact;
  const [zone, present] = [localZone(ctx), secondsNow(ctx)];
  const words = text
    .replace(/\.(?=[a-z])/g, " ")
    .replace(/^midnight$/, "00:00")
    .replace(/^noon$/, "12:00");
  const isRelative = /\d ?(?:second|minute|hour|day|week|month|year)s?$/.test(words);
  const found = parseDate(isRelative ? `${words} ago` : words, at(present), zone);
  if (!found) throw fatal(`invalid date format: ${text}`);
  if (/:|second|minute|hour/.test(words)) return inLocalZone(ctx, found.seconds);
  const { hour, minute, second } = localTime(present, zone);
  return inLocalZone(ctx, secondsOf({ ...localTime(found.seconds, zone), hour, minute, second }, zone));
}

/** `style` is a value of `--date`. */
export function formatDate(ctx: Context, { seconds, zone }: Moment, style = "default"): string {
  if (style === "relative") return describeAge(secondsNow(ctx) - seconds);
  const [, name = "", local, own] = /^([^:]*?)(-?local)?(?::(.*))?$/s.exec(style)!;
  const format = name === "format" ? own : local && /^(?:default)?$/.test(name) ? "%a %b %-d %T %Y" : FORMATS.get(name);
  if (format === undefined) throw fatal(`unknown date format ${style}`);
  return strftime(format, at(seconds), local ? localZone(ctx) : fixedZone(zone));
}

function describeAge(seconds: number): string {
  const ago = (count: number, unit: string): string => `${counted(count, unit)} ago`;
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 60);
  const days = Math.round(hours / 24);
  if (seconds < 0) return "in the future";
  if (seconds < 90) return ago(seconds, "second");
  if (minutes < 90) return ago(minutes, "minute");
  if (hours < 36) return ago(hours, "hour");
  if (days < 14) return ago(days, "day");
  if (days < 70) return ago(Math.round(days / 7), "week");
  if (days < 365) return ago(Math.round(days / 30), "month");
  if (days >= 1825) return ago(Math.floor((days + 183) / 365), "year");
  const months = Math.round((days * 12) / 365);
  const years = Math.floor(months / 12);
  return months % 12 === 0 ? ago(years, "year") : `${counted(years, "year")}, ${ago(months % 12, "month")}`;
}
