// Time zones, and the way between instants and what the clocks there show.
import { TextCache } from "../cache.ts";
import { type CalendarTime, type CivilTime, calendarTime, civilSeconds, DAY, HOUR } from "./civil.ts";
import { namedZone } from "./zone-named.ts";
import { posixZone } from "./zone-posix.ts";

/** How clocks are set for a stretch of time. */
export interface ZoneSetting {
  /** Seconds east of Greenwich. */
  readonly offset: number;
  readonly abbreviation: string;
  readonly isDst: boolean;
}

export interface TimeZone {
  at(seconds: number): ZoneSetting;
}

export type LocalTime = CalendarTime & ZoneSetting;

const UTC_SETTING: ZoneSetting = { offset: 0, abbreviation: "UTC", isDst: false };
export const UTC: TimeZone = { at: () => UTC_SETTING };

let zones: TextCache<TimeZone> | undefined;

/** The zone that a value of `TZ` stands for. As in glibc, one that is not understood keeps universal time. */
export function timeZone(tz: string | undefined): TimeZone {
  const name = tz?.replace(/^:?(?:\/usr\/share\/zoneinfo\/)?/, "");
  if (!name || /^(?:Etc\/)?(?:UTC|UCT|Universal|Zulu)$|^\/etc\/localtime$/.test(name)) return UTC;
  zones ??= new TextCache((text) => namedZone(text) ?? posixZone(text));
  return zones.get(name);
}

/** C's `localtime`. */
export function localTime(seconds: number, zone: TimeZone): LocalTime {
  const { offset, abbreviation, isDst } = zone.at(seconds);
  const { year, month, day, hour, minute, second, weekday, yearDay } = calendarTime(seconds + offset);
  return { year, month, day, hour, minute, second, weekday, yearDay, offset, abbreviation, isDst };
}

/**
 * C's `mktime`. A time that the clocks skipped moves forward by the gap; one that they showed twice is the one nearer
 * to the same time in UTC. With `isDst`, the time is read as summer or standard time, whatever the season.
 */
export function secondsOf(time: CivilTime, zone: TimeZone, isDst?: boolean): number {
  const shown = civilSeconds(time);
  const guess = zone.at(shown - zone.at(shown).offset);
  const check = zone.at(shown - guess.offset);
  const setting = check.offset < guess.offset ? check : guess;
  const seconds = shown - setting.offset;
  if (isDst === undefined || isDst === setting.isDst) return seconds;
  return shown - (nearestSetting(seconds, zone, isDst)?.offset ?? setting.offset + (isDst ? HOUR : -HOUR));
}

function nearestSetting(seconds: number, zone: TimeZone, isDst: boolean): ZoneSetting | undefined {
  for (let distance = DAY; distance < 366 * DAY; distance += 30 * DAY) {
    const found = [zone.at(seconds - distance), zone.at(seconds + distance)].find((near) => near.isDst === isDst);
    if (found) return found;
  }
  return undefined;
}
