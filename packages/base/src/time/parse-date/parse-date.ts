// The date strings of `date -d`, as the coreutils manual describes them under "Date input formats".
import { type CivilTime, DAY, type Instant, modulo } from "../civil.ts";
import { localTime, secondsOf, type TimeZone, timeZone } from "../zone.ts";
import { type Clock, type Items, readItems } from "./items.ts";
import { BILLION, type Token, tokenize } from "./tokens.ts";
import { lookUpWord, type Word } from "./words.ts";

const ZONE_PREFIX = /^[ \t-\r]*TZ="((?:[^"\\]|\\["\\])*)"/;
const MIDNIGHT: Clock = { hour: 0, minute: 0, second: 0, nanoseconds: 0 };
const CIVIL_FIELDS = ["year", "month", "day", "hour", "minute", "second"] as const;
/** Far beyond any real date string, and quick to read. */
const MAX_LENGTH = 4096;

/** Undefined if the text is not a date, or names one that never was, such as the 30th of February. */
export function parseDate(text: string, now: Instant, zone: TimeZone): Instant | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const [prefix = "", tz] = ZONE_PREFIX.exec(text) ?? [];
  const local = tz === undefined ? zone : timeZone(tz.replace(/\\(.)/g, "$1"));
  const tokens = tokenize(text.slice(prefix.length), (word) => lookUpWord(word, () => localNames(local, now)));
  const items = readItems(tokens);
  const instant = items ? resolve(items, now, local) : timestamp(tokens);
  return Number.isSafeInteger(instant?.seconds) ? instant : undefined;
}

/** `@1700000000.5` */
function timestamp([mark, number, extra]: readonly Token[]): Instant | undefined {
  if (mark?.kind !== "@" || !number || extra) return undefined;
  if ("nanoseconds" in number) return { seconds: number.value + 0, nanoseconds: number.nanoseconds };
  return "digits" in number ? { seconds: number.value + 0, nanoseconds: 0 } : undefined;
}

/** What the zone calls its time in the coming year. */
function localNames(zone: TimeZone, now: Instant): Map<string, Word> {
  const current = zone.at(now.seconds);
  const names = new Map<string, Word>([[current.abbreviation, { kind: "local-zone", isDst: current.isDst }]]);
  const other = [90, 180, 270]
    .map((days) => zone.at(now.seconds + days * DAY))
    .find(({ isDst }) => isDst !== current.isDst);
  if (!other) return names;
  const isDst = other.abbreviation === current.abbreviation ? undefined : other.isDst;
  return names.set(other.abbreviation, { kind: "local-zone", isDst });
}

const fixedZone = (offset: number): TimeZone => ({ at: () => ({ offset, abbreviation: "", isDst: false }) });

/** The date and time come first, then the weekday, then months and days by the calendar, and last elapsed time. */
function resolve(items: Items, now: Instant, local: TimeZone): Instant | undefined {
  const { date, time, weekday, relative } = items;
  const today = localTime(now.seconds, local);
  const isAnchored = date || time || weekday;
  const clock = time ?? (relative && !isAnchored ? { ...today, nanoseconds: now.nanoseconds } : MIDNIGHT);
  const given: CivilTime = { ...today, ...clock, ...date, year: items.year ?? today.year };

  let zone = local;
  let isDst = isAnchored ? undefined : today.isDst;
  if (items.zone && "offset" in items.zone) [zone, isDst] = [fixedZone(items.zone.offset), undefined];
  else if (items.zone) isDst = items.zone.isDst;

  let seconds = secondsOf(given, zone, isDst);
  const shown = localTime(seconds, zone);
  if (CIVIL_FIELDS.some((field) => shown[field] !== given[field])) return undefined;

  if (weekday && !date) {
    const ahead = modulo(weekday.day - shown.weekday, 7);
    // "next Friday" is the coming one, unless today is Friday.
    const weeks = weekday.ordinal > 0 && ahead > 0 ? weekday.ordinal - 1 : weekday.ordinal;
    seconds = secondsOf({ ...given, day: given.day + ahead + 7 * weeks }, zone);
  }
  if (relative?.months || relative?.days) {
    const { year, month, day } = localTime(seconds, zone);
    seconds = secondsOf({ ...given, year, month: month + relative.months, day: day + relative.days }, zone, isDst);
  }
  const nanoseconds = clock.nanoseconds + (relative?.nanoseconds ?? 0);
  seconds += (relative?.seconds ?? 0) + Math.floor(nanoseconds / BILLION);
  return { seconds, nanoseconds: modulo(nanoseconds, BILLION) };
}
