// Zones that `TZ` spells out, as POSIX defines them: `UTC+3`, `<+03>-3`, `CET-1CEST,M3.5.0,M10.5.0/3`.
import { calendarTime, DAY, daysBefore, HOUR, modulo, weekdayOf } from "./civil.ts";
import type { TimeZone, ZoneSetting } from "./zone.ts";

const NAME = "([A-Za-z]{3,255}|<[A-Za-z\\d+-]{3,255}>)";
const CLOCK = "([-+]?\\d+(?::\\d+){0,2})";
const CHANGE = `,(J?\\d{1,3}|M\\d\\d?\\.[1-5]\\.[0-6])(?:/${CLOCK})?`;
const SPECIFICATION = `^${NAME}(?:${CLOCK}(?:${NAME}${CLOCK}?(?:${CHANGE}${CHANGE})?)?)?`;

export function posixZone(tz: string): TimeZone {
  const [, name = "", west = "0", summerName, summerWest, ...changes] = new RegExp(SPECIFICATION).exec(tz) ?? [];
  const standard = setting(name, offsetOf(west), false);
  if (!summerName) return { at: () => standard };

  const summer = setting(summerName, summerWest ? offsetOf(summerWest) : standard.offset + HOUR, true);
  // Without rules, those of the United States apply.
  const [startDay = "M3.2.0", startClock = "2", endDay = "M11.1.0", endClock = "2"] = changes;
  return {
    at(seconds: number): ZoneSetting {
      // glibc applies no rule before 1970.
      const year = Math.max(calendarTime(seconds).year, 1970);
      const start = dayOfChange(startDay, year) * DAY + clockSeconds(startClock) - standard.offset;
      const end = dayOfChange(endDay, year) * DAY + clockSeconds(endClock) - summer.offset;
      const isSummer = start > end ? seconds < end || seconds >= start : seconds >= start && seconds < end;
      return isSummer ? summer : standard;
    },
  };
}

function setting(name: string, offset: number, isDst: boolean): ZoneSetting {
  return { offset, abbreviation: name.replace(/[<>]/g, ""), isDst };
}

/** POSIX counts westwards. */
const offsetOf = (west: string): number => 0 - clockSeconds(west, 24);

/** The seconds in `[-]h[:mm[:ss]]`. */
export function clockSeconds(clock: string, mostHours = 65_535): number {
  const [hours = 0, minutes = 0, seconds = 0] = clock.split(":").map((part) => Math.abs(Number(part)));
  const total = Math.min(hours, mostHours) * HOUR + Math.min(minutes, 59) * 60 + Math.min(seconds, 59);
  return clock[0] === "-" ? 0 - total : total;
}

/** `Mm.w.d` is a weekday of a month, `Jn` a day that never counts the 29th of February, and `n` one that does. */
function dayOfChange(rule: string, year: number): number {
  if (rule[0] === "M") {
    const [month = 1, week = 1, weekday = 0] = rule.slice(1).split(".").map(Number);
    const first = daysBefore(year, month);
    const day = first + modulo(weekday - weekdayOf(first), 7) + 7 * (week - 1);
    return day < daysBefore(year, month + 1) ? day : day - 7;
  }
  if (rule[0] !== "J") return daysBefore(year, 1) + Number(rule);
  const day = Number(rule.slice(1));
  return day < 60 ? daysBefore(year, 1) + day - 1 : daysBefore(year, 3) + day - 60;
}
