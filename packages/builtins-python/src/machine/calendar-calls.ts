// Between seconds, C's `struct tm` and text, by the same code as the sandbox's `date`.
import {
  type CivilTime,
  civilSeconds,
  Failure,
  type LocalTime,
  localTime,
  secondsOf,
  strftimeOf,
  type TimeZone,
  UTC,
  type ZoneSetting,
} from "@sandshell/bashkit-base";
import { ERRORS } from "./errno.ts";
import type { Machine } from "./machine.ts";
import { Exit } from "./process-calls.ts";
import type { Imports } from "./system-call.ts";

/** The offsets in a `struct tm` of what follows the date and time. */
const TM = { WEEKDAY: 24, YEAR_DAY: 28, IS_DST: 32, OFFSET: 36, ZONE: 40 };
const LONGEST_ABBREVIATION = 16;
/** About as many as there are in the years that a `struct tm` can hold. */
const MAX_SECONDS = 6.7e16;
/** `datetime` promises four digits, and this build counts on the C library for them. */
const PADDED: Readonly<Record<string, string>> = { "%Y": "%04Y", "%G": "%04G", "%F": "%04Y-%m-%d" };
const GMT: TimeZone = { at: () => ({ offset: 0, abbreviation: "GMT", isDst: false }) };

/** How the local clocks are set this year. */
export function seasonsOf({ guest, zone }: Machine): [standard: ZoneSetting, summer: ZoneSetting] {
  const { year } = localTime(Math.floor(guest.now() / 1000), UTC);
  const settingIn = (month: number): ZoneSetting =>
    zone.at(civilSeconds({ year, month, day: 1, hour: 0, minute: 0, second: 0 }));
  const [january, july] = [settingIn(1), settingIn(7)];
  return january.offset <= july.offset ? [january, july] : [july, january];
}

export function calendarCalls(machine: Machine): Imports {
  const { heap } = machine;
  const abbreviations = new Map<string, number>();

  function putTime(out: number, seconds: number, zone: TimeZone): number {
    if (Math.abs(seconds) > MAX_SECONDS) {
      heap.errno = ERRORS.EOVERFLOW[0];
      return 0;
    }
    const time = localTime(seconds, zone);
    const name = abbreviations.getOrInsertComputed(time.abbreviation, (text) => heap.allocate(text));
    heap.setInts(out, time.second, time.minute, time.hour, time.day, time.month - 1, time.year - 1900);
    heap.setInts(out + TM.WEEKDAY, time.weekday, time.yearDay, Number(time.isDst), time.offset, name);
    return out;
  }

  function civilAt(address: number): CivilTime {
    const [second = 0, minute = 0, hour = 0, day = 0, months = 0, years = 0] = [0, 4, 8, 12, 16, 20].map((offset) =>
      heap.int(address + offset),
    );
    const carried = Math.floor(months / 12);
    return { year: 1900 + years + carried, month: months - 12 * carried + 1, day, hour, minute, second };
  }

  function secondsAt(address: number): number {
    const isDst = heap.int(address + TM.IS_DST);
    return secondsOf(civilAt(address), machine.zone, isDst < 0 ? undefined : isDst > 0);
  }

  function timeAt(address: number): LocalTime {
    const field = (offset: number): number => heap.int(address + offset);
    const [name, isDst] = [field(TM.ZONE), field(TM.IS_DST)];
    return {
      ...civilAt(address),
      weekday: field(TM.WEEKDAY),
      yearDay: field(TM.YEAR_DAY),
      isDst: isDst > 0,
      offset: field(TM.OFFSET),
      abbreviation: name ? heap.path(name) : isDst < 0 ? "" : seasonsOf(machine)[isDst > 0 ? 1 : 0].abbreviation,
    };
  }

  function format(pattern: string, address: number): string {
    try {
      const padded = pattern.replace(/%./g, (directive) => PADDED[directive] ?? directive);
      return strftimeOf(padded, timeAt(address), pattern.includes("s") ? secondsAt(address) : 0);
    } catch (thrown) {
      throw thrown instanceof Failure ? new Exit(1, `strftime: ${thrown.message}`) : thrown;
    }
  }

  return {
    gmtime_r: (seconds: number, out: number) => putTime(out, heap.long(seconds), GMT),
    localtime_r: (seconds: number, out: number) => putTime(out, heap.long(seconds), machine.zone),
    _mktime_js(address: number) {
      const seconds = secondsAt(address);
      return BigInt(putTime(address, seconds, machine.zone) ? seconds : -1);
    },
    wcsftime(out: number, size: number, pattern: number, address: number) {
      const characters = [...format(heap.wideText(pattern), address)];
      if (characters.length >= size) return 0;
      for (const [index, character] of characters.entries())
        heap.setInts(out + 4 * index, character.codePointAt(0)!, 0);
      return characters.length;
    },
    _tzset_js(secondsWest: number, hasSummer: number, standardName: number, summerName: number) {
      const [standard, summer] = seasonsOf(machine);
      heap.setInts(secondsWest, -standard.offset);
      heap.setInts(hasSummer, Number(standard.offset !== summer.offset));
      heap.setText(standardName, `${standard.abbreviation.slice(0, LONGEST_ABBREVIATION)}\0`);
      heap.setText(summerName, `${summer.abbreviation.slice(0, LONGEST_ABBREVIATION)}\0`);
    },
  };
}
