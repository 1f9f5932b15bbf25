// The session's clock, and the zone that its TZ names.
import {
  type CivilTime,
  civilSeconds,
  localTime,
  secondsOf,
  type TimeZone,
  timeZone,
  UTC,
} from "@sandshell/bashkit-base";
import type { Machine } from "./machine.ts";
import { type Imports, wasiCalls } from "./system-call.ts";

const REAL_TIME = 0;
const TIMER_ABSTIME = 1;
const LONGEST_ABBREVIATION = 16;

export function timeCalls({ guest, system, heap }: Machine): Imports {
  const zone = timeZone(guest.env.get("TZ"));
  const startedAt = guest.monotonic();
  const elapsed = (): number => guest.monotonic() - startedAt;
  const read = (clock: number): number => (clock === REAL_TIME ? guest.now() : elapsed());

  function putTime(address: number, seconds: number, within: TimeZone): void {
    const { second, minute, hour, day, month, year, weekday, yearDay, isDst, offset } = localTime(seconds, within);
    heap.setInts(address, second, minute, hour, day, month - 1, year - 1900, weekday, yearDay, Number(isDst), offset);
  }

  function civilAt(address: number): CivilTime {
    const [second = 0, minute = 0, hour = 0, day = 0, months = 0, years = 0] = [0, 4, 8, 12, 16, 20].map((offset) =>
      heap.int(address + offset),
    );
    const carried = Math.floor(months / 12);
    return { year: 1900 + years + carried, month: months - 12 * carried + 1, day, hour, minute, second };
  }

  function normalize(address: number, seconds: number, within: TimeZone): bigint {
    putTime(address, seconds, within);
    return BigInt(seconds);
  }

  return {
    emscripten_date_now: () => guest.now(),
    emscripten_get_now: elapsed,
    clock_time_get(clock: number, _precision: bigint, out: number) {
      heap.setLong(out, BigInt(Math.round(read(clock) * 1000)) * 1000n);
      return 0;
    },
    clock_res_get(_clock: number, out: number) {
      heap.setLong(out, 1000);
      return 0;
    },
    ...wasiCalls({
      clock_nanosleep(clock: number, flags: number, time: number) {
        const milliseconds = heap.long(time) * 1000 + heap.int(time + 8) / 1e6;
        system.sleep(flags & TIMER_ABSTIME ? milliseconds - read(clock) : milliseconds);
      },
    }),
    _gmtime_js: (seconds: bigint, out: number) => putTime(out, Number(seconds), UTC),
    _localtime_js: (seconds: bigint, out: number) => putTime(out, Number(seconds), zone),
    _timegm_js: (time: number) => normalize(time, civilSeconds(civilAt(time)), UTC),
    _mktime_js(time: number) {
      const isDst = heap.int(time + 32);
      return normalize(time, secondsOf(civilAt(time), zone, isDst < 0 ? undefined : isDst > 0), zone);
    },
    _tzset_js(secondsWest: number, hasSummer: number, standardName: number, summerName: number) {
      const { year } = localTime(Math.floor(guest.now() / 1000), UTC);
      const settings = [1, 7].map((month) =>
        zone.at(civilSeconds({ year, month, day: 1, hour: 0, minute: 0, second: 0 })),
      );
      const [standard, summer] = settings.sort((a, b) => a.offset - b.offset);
      heap.setInts(secondsWest, -standard!.offset);
      heap.setInts(hasSummer, Number(standard!.offset !== summer!.offset));
      heap.setText(standardName, `${standard!.abbreviation.slice(0, LONGEST_ABBREVIATION)}\0`);
      heap.setText(summerName, `${summer!.abbreviation.slice(0, LONGEST_ABBREVIATION)}\0`);
    },
  };
}
