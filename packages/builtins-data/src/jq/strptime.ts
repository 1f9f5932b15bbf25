// Reads a date by a format, as glibc's strptime does in the C locale.
import {
  type CalendarTime,
  calendarTime,
  civilSeconds,
  localTime,
  MONTH_NAMES,
  type TimeZone,
  toLowerCase,
  WEEKDAY_NAMES,
} from "@sandshell/bashkit-base";

export type BrokenTime = { -readonly [Field in keyof CalendarTime]: number };

/** What the text said. Some of it has a meaning only once all is read. */
type Findings = Partial<
  BrokenTime & Record<"shortYear" | "century" | "clockHour" | "afternoon" | "sundayWeek" | "mondayWeek", number>
>;

type NumberRule = readonly [field: keyof Findings | undefined, min: number, max: number];

const NUMBERS: Readonly<Record<string, NumberRule>> = {
  C: ["century", 0, 99],
  d: ["day", 1, 31],
  e: ["day", 1, 31],
  g: [undefined, 0, 99],
  G: [undefined, 0, 9999],
  H: ["hour", 0, 23],
  I: ["clockHour", 1, 12],
  j: ["yearDay", 1, 366],
  k: ["hour", 0, 23],
  l: ["clockHour", 1, 12],
  m: ["month", 1, 12],
  M: ["minute", 0, 59],
  S: ["second", 0, 61],
  u: ["weekday", 1, 7],
  U: ["sundayWeek", 0, 53],
  V: [undefined, 0, 53],
  w: ["weekday", 0, 6],
  W: ["mondayWeek", 0, 53],
  y: ["shortYear", 0, 99],
  Y: ["year", 0, 9999],
};

const SHORTHANDS: Readonly<Record<string, string>> = {
  c: "%a %b %e %H:%M:%S %Y",
  D: "%m/%d/%y",
  F: "%Y-%m-%d",
  n: " ",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  t: " ",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

/** Flags and widths are allowed, and mean nothing. */
const FORMAT_ITEM = /%[-_0^#]*\d*[EO]?(.?)|./gs;
const BLANKS = /[ \t-\r]*/y;
const ZONE_NAME = /[ \t-\r]*[^ \t-\r]*/y;
const ZONE_OFFSET = /[ \t-\r]*(?:Z|[+-]\d\d(?::?[0-5]\d|(?!:?\d):?))/y;
const DIGITS = /\d+/y;

/** Sets the fields of `time` that the text gives or implies. Returns where it stopped, or undefined on a mismatch. */
export function strptime(text: string, format: string, time: BrokenTime, zone: TimeZone): number | undefined {
  const reader = new DateReader(text, zone);
  if (!reader.follow(format)) return undefined;
  settle(reader.found, time);
  return reader.at;
}

class DateReader {
  at = 0;
  readonly found: Findings = {};

  constructor(
    private readonly text: string,
    private readonly zone: TimeZone,
  ) {}

  follow(format: string): boolean {
    for (const [item, letter] of format.matchAll(FORMAT_ITEM))
      if (!(letter === undefined ? this.literal(item) : this.conversion(letter))) return false;
    return true;
  }

  private literal(character: string): boolean {
    return /[ \t-\r]/.test(character) ? this.take(BLANKS) !== undefined : this.text[this.at++] === character;
  }

  private conversion(letter: string): boolean {
    if (Object.hasOwn(SHORTHANDS, letter)) return this.follow(SHORTHANDS[letter]!);
    if (Object.hasOwn(NUMBERS, letter)) return this.number(NUMBERS[letter]!);
    switch (letter) {
      case "a":
      case "A":
        return this.name("weekday", WEEKDAY_NAMES, 0);
      case "b":
      case "B":
      case "h":
        return this.name("month", MONTH_NAMES, 1);
      case "p":
        return this.name("afternoon", ["AM", "PM"], 0);
      case "s":
        return this.epochSeconds();
      // jq makes no use of the zone.
      case "z":
        return this.take(ZONE_OFFSET) !== undefined;
      case "Z":
        return this.take(ZONE_NAME) !== undefined;
      default:
        return letter === "%" && this.literal("%");
    }
  }

  /** Stops before a digit that could not fit, so that "%m%d" reads "31" as the first of March. */
  private number([field, min, max]: NumberRule): boolean {
    this.take(BLANKS);
    const start = this.at;
    const end = start + String(max).length;
    let value = 0;
    while (this.at < end && value * 10 <= max && /\d/.test(this.text.charAt(this.at)))
      value = value * 10 + Number(this.text[this.at++]);
    if (field) this.found[field] = field === "yearDay" ? value - 1 : field === "weekday" ? value % 7 : value;
    return this.at > start && value >= min && value <= max;
  }

  private name(field: keyof Findings, names: readonly string[], first: number): boolean {
    const index = names.findIndex((name) => this.word(name) || this.word(name.slice(0, 3)));
    this.found[field] = first + index;
    return index >= 0;
  }

  private word(word: string): boolean {
    const matches = toLowerCase(this.text.slice(this.at, this.at + word.length)) === toLowerCase(word);
    if (matches) this.at += word.length;
    return matches;
  }

  private epochSeconds(): boolean {
    const seconds = Number(this.take(DIGITS));
    if (!Number.isSafeInteger(seconds)) return false;
    Object.assign(this.found, localTime(seconds, this.zone));
    return true;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const taken = pattern.exec(this.text)?.[0];
    this.at += taken?.length ?? 0;
    return taken;
  }
}

function settle(found: Findings, time: BrokenTime): void {
  const { clockHour, afternoon = 0, month, day, weekday } = found;
  const year = yearOf(found);
  time.second = found.second ?? time.second;
  time.minute = found.minute ?? time.minute;
  time.hour = clockHour === undefined ? (found.hour ?? time.hour) : (clockHour % 12) + 12 * afternoon;
  time.year = year ?? time.year;
  const yearDay = found.yearDay ?? yearDayByWeek(found, time.year);
  const namesDate = (year ?? month ?? day) !== undefined;
  const implied = yearDay !== undefined && (namesDate || found.yearDay === undefined);
  const byYearDay = implied ? dateAt(time.year, 1, yearDay + 1) : time;
  time.month = month ?? byYearDay.month;
  time.day = day ?? byYearDay.day;
  const date = namesDate ? dateAt(time.year, time.month, time.day) : time;
  time.weekday = weekday ?? date.weekday;
  // Counted from the start of the year given, so the day before it is -1.
  time.yearDay = yearDay ?? (date.year < time.year ? -1 : date.yearDay);
}

function yearOf({ year, shortYear, century }: Findings): number | undefined {
  if (century !== undefined) return century * 100 + (shortYear ?? 0);
  return shortYear === undefined ? year : shortYear + (shortYear < 69 ? 2000 : 1900);
}

/** Week 1 starts on the year's first Sunday, or Monday. */
function yearDayByWeek({ sundayWeek, mondayWeek, weekday }: Findings, year: number): number | undefined {
  const week = sundayWeek ?? mondayWeek;
  if (week === undefined || weekday === undefined) return undefined;
  const firstWeekday = sundayWeek === undefined ? 1 : 0;
  const firstWeekStart = (7 + firstWeekday - dateAt(year, 1, 1).weekday) % 7;
  return firstWeekStart + 7 * (week - 1) + ((7 + weekday - firstWeekday) % 7);
}

const dateAt = (year: number, month: number, day: number): CalendarTime =>
  calendarTime(civilSeconds({ year, month, day, hour: 0, minute: 0, second: 0 }));
