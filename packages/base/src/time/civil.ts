// The Gregorian calendar, with no zones: seconds here count from 1970-01-01 00:00 on whichever clock is meant.

/** A moment, as `struct timespec`: the nanoseconds are never negative. */
export interface Instant {
  readonly seconds: number;
  readonly nanoseconds: number;
}

/** What a calendar and a clock show. Months and days start at 1. */
export interface CivilTime {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

export interface CalendarTime extends CivilTime {
  /** Sunday is 0. */
  readonly weekday: number;
  /** The first of January is 0. */
  readonly yearDay: number;
}

export const HOUR = 3600;
export const DAY = 86_400;
export const MONTH_NAMES: readonly string[] =
  "January February March April May June July August September October November December".split(" ");
export const WEEKDAY_NAMES: readonly string[] = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

// The calendar repeats after 400 years, which lets `Date` serve far beyond its range.
const CYCLE_YEARS = 400;
export const CYCLE_SECONDS = 146_097 * DAY;

export const modulo = (value: number, base: number): number => ((value % base) + base) % base;

/** Milliseconds in a double resolve about a quarter of a microsecond today, so this rounds to whole ones. */
export function instantOf(milliseconds: number): Instant {
  const whole = Math.floor(milliseconds / 1000);
  const microseconds = Math.min(Math.round((milliseconds - whole * 1000) * 1000), 999_999);
  return { seconds: whole, nanoseconds: microseconds * 1000 };
}

export const millisecondsOf = ({ seconds, nanoseconds }: Instant): number => seconds * 1000 + nanoseconds / 1e6;

/** Fields beyond their range carry over: the 32nd of January is in February. */
export function civilSeconds({ year, month, day, hour, minute, second }: CivilTime): number {
  return (daysBefore(year, month) + day - 1) * DAY + hour * HOUR + minute * 60 + second;
}

/** The days from the epoch to the start of a month. */
export function daysBefore(year: number, month: number): number {
  const months = (year - 2000) * 12 + month - 1;
  const cycles = Math.floor(months / (CYCLE_YEARS * 12));
  return Date.UTC(2000, months - cycles * CYCLE_YEARS * 12) / (DAY * 1000) + cycles * (CYCLE_SECONDS / DAY);
}

export const weekdayOf = (days: number): number => modulo(days + 4, 7);

export function calendarTime(seconds: number): CalendarTime {
  const days = Math.floor(seconds / DAY);
  const clock = modulo(seconds, DAY);
  const cycles = Math.floor(seconds / CYCLE_SECONDS);
  const date = new Date(modulo(seconds, CYCLE_SECONDS) * 1000);
  const year = date.getUTCFullYear() + cycles * CYCLE_YEARS;
  return {
    year,
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: Math.floor(clock / HOUR),
    minute: Math.floor(clock / 60) % 60,
    second: clock % 60,
    weekday: weekdayOf(days),
    yearDay: days - daysBefore(year, 1),
  };
}
