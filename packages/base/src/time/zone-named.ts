// Zones of the IANA database, such as `Europe/Paris`. The runtime's `Intl` knows their offsets.
import { toLowerCase } from "../text/case.ts";
import { CYCLE_SECONDS, calendarTime, DAY, daysBefore, modulo } from "./civil.ts";
import type { TimeZone, ZoneSetting } from "./zone.ts";
import { abbreviator } from "./zone-abbreviations.ts";
import { clockSeconds } from "./zone-posix.ts";

/** `Intl` also takes `JST`, `PST` and `+03:00`, which glibc does not. */
const IANA_NAME =
  /^(?:(?:[A-Z][\w+-]*\/)+[A-Z][\w+-]*|[A-Z][a-z]+|[CEMW]ET|[EHM]ST|EST5EDT|CST6CDT|MST7MDT|PST8PDT|GB|GB-Eire|NZ|NZ-CHAT|W-SU|PRC|RO[CK])$/;
/** Some 30,000 years: well inside the range of `Date`. */
const FAR = 75 * CYCLE_SECONDS;
const LONGEST_NAME = 64;
const REMEMBERED_DAYS = 1024;

export function namedZone(name: string): TimeZone | undefined {
  const format = name.length <= LONGEST_NAME && IANA_NAME.test(name) ? offsetFormat(name) : undefined;
  if (!format) return undefined;
  const canonical = format.resolvedOptions().timeZone;
  const isMiscased = canonical !== name && toLowerCase(canonical) === toLowerCase(name);
  return isMiscased ? undefined : new NamedZone(format, abbreviator(name, canonical));
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset", weekday: "narrow" });
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

class NamedZone implements TimeZone {
  private readonly offsetsByDay = new Map<number, number>();

  constructor(
    private readonly format: Intl.DateTimeFormat,
    private readonly abbreviate: (offset: number, isDst: boolean) => string,
  ) {}

  at(given: number): ZoneSetting {
    if (!Number.isFinite(given)) return this.at(0);
    const seconds = given > FAR ? FAR + modulo(given, CYCLE_SECONDS) : Math.max(given, -FAR);
    const day = Math.floor(seconds / DAY);
    const morning = this.offsetOn(day);
    const offset = morning === this.offsetOn(day + 1) ? morning : this.ask(seconds);
    const isDst = this.isSummer(offset, calendarTime(seconds).year);
    return { offset, abbreviation: this.abbreviate(offset, isDst), isDst };
  }

  /** `Intl` does not say, but in summer time the clocks are ahead of where they were, and of where they will be. */
  private isSummer(offset: number, year: number): boolean {
    const isAheadOf = (month: number): boolean => offset > this.offsetOn(daysBefore(year, month));
    return [-5, 1, 7].some(isAheadOf) && [7, 13, 19].some(isAheadOf);
  }

  private offsetOn(day: number): number {
    let offset = this.offsetsByDay.get(day);
    if (offset === undefined) {
      if (this.offsetsByDay.size >= REMEMBERED_DAYS) this.offsetsByDay.clear();
      offset = this.ask(day * DAY);
      this.offsetsByDay.set(day, offset);
    }
    return offset;
  }

  private ask(seconds: number): number {
    return clockSeconds(this.format.format(seconds * 1000).split("GMT")[1] || "0");
  }
}
