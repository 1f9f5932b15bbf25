// The grammar of date strings: items in any order. Each takes all the tokens that it can, and never gives one back,
// so in "12:00 +1 day" the "+1" is a zone, as it is for GNU date.
import { HOUR } from "../civil.ts";
import type { Decimal, Numeral, Token } from "./tokens.ts";
import { militaryOffset, type Unit } from "./words.ts";

export interface Clock {
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
  readonly nanoseconds: number;
}

/** What a date string says. Only relative items may repeat. */
export interface Items {
  date?: { readonly month: number; readonly day: number };
  year?: number;
  time?: Clock;
  /** "next Friday" has the ordinal 1. */
  weekday?: { readonly day: number; readonly ordinal: number };
  /** An offset from UTC, or one of the local zone's own names. */
  zone?: { readonly offset: number } | { readonly isDst: boolean | undefined };
  relative?: Record<Unit | "nanoseconds", number>;
}

type Kind = Token["kind"];
type TokenOf<K extends Kind> = Token & { readonly kind: K };

const INVALID = Symbol("invalid date");

export function readItems(tokens: readonly Token[]): Items | undefined {
  try {
    return new ItemReader(tokens).readAll();
  } catch (error) {
    if (error === INVALID) return undefined;
    throw error;
  }
}

class ItemReader {
  private readonly items: Items = {};
  private at = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  readAll(): Items {
    while (this.at < this.tokens.length) if (!this.relative()) this.item(this.tokens[this.at++]!);
    return this.items;
  }

  private item(token: Token): void {
    switch (token.kind) {
      case "unsigned":
        this.afterNumber(token);
        break;
      case "month":
        this.afterMonth(token.value);
        break;
      case "weekday":
        this.take(",");
        this.set("weekday", { day: token.value, ordinal: 0 });
        break;
      case "ordinal":
        this.set("weekday", { day: this.expect("weekday").value, ordinal: token.value });
        break;
      case "day-shift":
        this.shift("days", token.value);
        break;
      case "local-zone":
        this.set("zone", { isDst: this.take("DST") ? true : token.isDst });
        break;
      case "summer-zone":
        this.set("zone", { offset: token.value });
        break;
      case "zone":
        this.set("zone", { offset: token.value + this.zoneCorrection() });
        break;
      case "T":
        this.set("zone", { offset: militaryOffset("T") });
        this.attachedShift();
        break;
      default:
        throw INVALID;
    }
  }

  /** `3 days ago`, `next week`, `-1.5 sec`, `hour` */
  private relative(): boolean {
    const first = this.tokens[this.at]!;
    const isCount = /signed|decimal|ordinal/.test(first.kind);
    if (!this.sees("unit", isCount ? 1 : 0)) return false;
    const count = isCount ? (this.tokens[this.at++] as Numeral | Decimal).value : 1;
    const { unit, value } = this.expect("unit");
    const direction = this.take("direction")?.value ?? 1;
    this.shift(unit, count * value * direction);
    if ("nanoseconds" in first) {
      if (unit !== "seconds" || value !== 1) throw INVALID;
      this.shift("nanoseconds", first.nanoseconds * direction);
    }
    return true;
  }

  /** The `+1 day` of `UTC +1 day` and of `20240305 +1 day`, which "ago" cannot follow. */
  private attachedShift(): boolean {
    if (!this.sees("signed") || !this.sees("unit", 1)) return false;
    const count = this.expect("signed").value;
    const { unit, value } = this.expect("unit");
    this.shift(unit, count * value);
    return true;
  }

  private afterNumber(number: Numeral): void {
    const next = this.tokens[this.at];
    if (next?.kind === "weekday") this.set("weekday", { day: this.expect("weekday").value, ordinal: number.value });
    else if (next?.kind === "month") this.dayFirst(number);
    else if (next?.kind === "/") this.slashedDate(number);
    else if (next?.kind === ":" || next?.kind === "meridian") this.time(number, true);
    else if (next?.kind === "signed" && this.sees("signed", 1)) this.isoDate(number);
    else if (next?.kind === "signed" && !this.sees("unit", 1)) this.time(number, false);
    else {
      this.loneNumber(number);
      this.attachedShift();
    }
  }

  /** `Mar 5`, `Mar 5, 2024`, `Mar-05-2024` */
  private afterMonth(month: number): void {
    if (this.sees("signed")) this.date(month, this.hyphenated().value, this.hyphenated());
    else this.date(month, this.expect("unsigned").value, this.take(",") && this.expect("unsigned"));
  }

  /** `5 Mar`, `5 Mar 2024`, `05-Mar-2024` */
  private dayFirst(day: Numeral): void {
    this.date(this.expect("month").value, day.value, this.sees("signed") ? this.hyphenated() : this.take("unsigned"));
  }

  /** `3/5`, `3/5/24`, `2024/3/5` */
  private slashedDate(first: Numeral): void {
    this.expect("/");
    const second = this.expect("unsigned");
    const third = this.take("/") && this.expect("unsigned");
    if (third && first.digits >= 4) this.date(second.value, third.value, first);
    else this.date(first.value, second.value, third);
  }

  /** `2024-03-05`, `2024-03-05T12:00` */
  private isoDate(year: Numeral): void {
    this.date(this.hyphenated().value, this.hyphenated().value, year);
    if (!this.take("T")) return;
    const hour = this.expect("unsigned");
    if (!this.sees(":") && !this.sees("signed")) throw INVALID;
    this.time(hour, false);
  }

  /** `8pm`, `20:02`, `20:02:00.5-0500` */
  private time({ value: shownHour }: Numeral, allowsMeridian: boolean): void {
    const minutes = this.take(":") && this.expect("unsigned");
    const seconds = minutes && this.take(":") && (this.take("decimal") ?? this.expect("unsigned"));
    const meridian = allowsMeridian ? this.take("meridian") : undefined;
    if (meridian && (shownHour < 1 || shownHour > 12)) throw INVALID;
    this.set("time", {
      hour: meridian ? (shownHour % 12) + meridian.value : shownHour,
      minute: minutes?.value ?? 0,
      second: seconds?.value ?? 0,
      nanoseconds: seconds?.kind === "decimal" ? seconds.nanoseconds : 0,
    });
    if (!meridian && this.sees("signed")) this.set("zone", { offset: this.offset() });
  }

  /** A year if the date still lacks one, otherwise `yyyymmdd`, `hhmm` or `hh`. */
  private loneNumber(number: Numeral): void {
    const { value, digits } = number;
    const { date, year, time, relative } = this.items;
    const hundreds = Math.floor(value / 100);
    if (date && year === undefined && !relative && (time || digits > 2)) this.items.year = fullYear(number);
    else if (digits > 4) {
      this.date(hundreds % 100, value % 100, { ...number, value: Math.floor(hundreds / 100), digits: digits - 4 });
    } else {
      const [hour, minute] = digits > 2 ? [hundreds, value % 100] : [value, 0];
      this.set("time", { hour, minute, second: 0, nanoseconds: 0 });
    }
  }

  /** What follows a zone's name: `DST`, or the `+2` of `UTC+2`. */
  private zoneCorrection(): number {
    if (this.take("DST")) return HOUR;
    return !this.attachedShift() && this.sees("signed") ? this.offset() : 0;
  }

  /** `+05`, `+0530`, `+05:30` */
  private offset(): number {
    const { value, digits } = this.expect("signed");
    const size = Math.abs(value);
    const afterColon = this.take(":") && this.expect("unsigned");
    const isJoined = !afterColon && digits > 2;
    const minutes = isJoined ? Math.floor(size / 100) * 60 + (size % 100) : size * 60 + (afterColon?.value ?? 0);
    if (minutes > 24 * 60) throw INVALID;
    return minutes * (value < 0 || Object.is(value, -0) ? -60 : 60);
  }

  /** A number whose minus sign is only a hyphen. */
  private hyphenated(): Numeral {
    const number = this.expect("signed");
    return { ...number, value: 0 - number.value };
  }

  private date(month: number, day: number, year: Numeral | undefined): void {
    this.set("date", { month, day });
    if (year) this.items.year = fullYear(year);
  }

  private shift(unit: Unit | "nanoseconds", count: number): void {
    this.items.relative ??= { months: 0, days: 0, seconds: 0, nanoseconds: 0 };
    this.items.relative[unit] += count;
  }

  private set<Name extends keyof Items>(name: Name, value: Items[Name]): void {
    if (this.items[name]) throw INVALID;
    this.items[name] = value;
  }

  private sees(kind: Kind, ahead = 0): boolean {
    return this.tokens[this.at + ahead]?.kind === kind;
  }

  private take<K extends Kind>(kind: K): TokenOf<K> | undefined {
    return this.sees(kind) ? (this.tokens[this.at++] as TokenOf<K>) : undefined;
  }

  private expect<K extends Kind>(kind: K): TokenOf<K> {
    const token = this.take(kind);
    if (!token) throw INVALID;
    return token;
  }
}

/** Two digits mean a year from 1969 to 2068. */
function fullYear({ value, digits }: Numeral): number {
  return digits === 2 && value >= 0 ? value + (value < 69 ? 2000 : 1900) : Math.abs(value);
}
