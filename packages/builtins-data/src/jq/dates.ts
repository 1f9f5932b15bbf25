import {
  type CivilTime,
  civilSeconds,
  Failure,
  localTime,
  secondsOf,
  stepsFor,
  strftime,
  type TimeZone,
  timeZone,
  type ZoneSetting,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Memory } from "./memory.ts";
import { type BrokenTime, strptime } from "./strptime.ts";

type Clock = "universal" | "local";

const GMT: ZoneSetting = { offset: 0, abbreviation: "GMT", isDst: false };
const STEPS_PER_CALL = 20;
/** What fits in an `int`. glibc fails beyond it, but Emscripten gives us no way to. */
const LAST_YEAR = 2 ** 31 - 1901;
const LONGEST_TEXT = 16_384;

/** C's date functions, in the sandbox's zone. Each `tm` is the address of a `struct tm`. */
export class Dates {
  /** jq always passes a time through `join` before it formats it, so this is the zone to show. */
  private lastSetting = GMT;

  constructor(
    private readonly ctx: Context,
    private readonly memory: Memory,
    /** Takes steps from jq's own fuel, so that it pauses in good time. */
    private readonly spend: (steps: number) => void,
  ) {}

  /** `gmtime` and `localtime` */
  split(seconds: number, tm: number, clock: Clock): void {
    this.spend(STEPS_PER_CALL);
    const time = localTime(seconds, this.zoneOf(clock));
    if (Math.abs(time.year) > LAST_YEAR) throw new Failure("error: the year of a date is out of range", 5);
    this.lastSetting = time;
    this.store(tm, time);
  }

  /** `timegm` and `mktime`, which also bring the fields into range. */
  join(tm: number, clock: Clock): number {
    const seconds = secondsOf(this.load(tm), this.zoneOf(clock));
    this.split(seconds, tm, clock);
    return seconds;
  }

  /** `strftime`: the length of the text, or 0 if it does not fit. */
  format(result: number, size: number, format: number, tm: number): number {
    const time = this.load(tm);
    const setting = this.lastSetting;
    const instant = { seconds: civilSeconds(time) - setting.offset, nanoseconds: 0 };
    // glibc's %s reads even a universal time as a local one.
    const pattern = this.read(format).replace(/%[%s]/g, (found) =>
      found === "%s" ? String(this.secondsHere(time, setting)) : found,
    );
    const text = strftime(pattern, instant, { at: () => setting }, "c");
    this.spend(stepsFor(text.length));
    if (text.length >= size) return 0;
    this.memory.setText(result, `${text}\0`);
    return text.length;
  }

  /** `strptime`: the address of what is left of the text, or 0 if it does not match. */
  parse(text: number, format: number, tm: number): number {
    const time = this.load(tm);
    const end = strptime(this.read(text), this.read(format), time, this.zoneOf("local"));
    if (end === undefined) return 0;
    this.store(tm, time);
    return text + end;
  }

  private read(address: number): string {
    const text = this.memory.cString(address);
    if (text.length > LONGEST_TEXT)
      throw new Failure(`error: a date or its format is over ${LONGEST_TEXT} bytes long`, 5);
    this.spend(STEPS_PER_CALL + 4 * text.length);
    return text;
  }

  private secondsHere(time: CivilTime, { isDst }: ZoneSetting): number {
    return secondsOf(time, this.zoneOf("local"), isDst);
  }

  private zoneOf(clock: Clock): TimeZone {
    return clock === "local" ? timeZone(this.ctx.env.get("TZ")) : { at: () => GMT };
  }

  private load(tm: number): BrokenTime {
    const field = (index: number): number => this.memory.word(tm, index);
    return {
      second: field(0),
      minute: field(1),
      hour: field(2),
      day: field(3),
      month: field(4) + 1,
      year: field(5) + 1900,
      weekday: field(6),
      yearDay: field(7),
    };
  }

  private store(tm: number, { second, minute, hour, day, month, year, weekday, yearDay }: BrokenTime): void {
    this.memory.setWords(tm, [second, minute, hour, day, month - 1, year - 1900, weekday, yearDay]);
  }
}
