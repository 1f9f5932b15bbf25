// Dates and times as text, with the conversions, flags and widths of GNU date in the C locale.
import { TextCache } from "../cache.ts";
import { Failure } from "../failure.ts";
import { toLowerCase, toUpperCase } from "../text/case.ts";
import { calendarTime, DAY, daysBefore, HOUR, type Instant, MONTH_NAMES, modulo, WEEKDAY_NAMES } from "./civil.ts";
import { type LocalTime, localTime, type TimeZone } from "./zone.ts";

/** "c" is glibc's function, which bash, awk and find use: it has no `%N`, `%q`, `%:z` or `+` flag. */
export type TimeDialect = "gnu" | "c";

interface Moment {
  readonly time: LocalTime;
  readonly instant: Instant;
  readonly dialect: TimeDialect;
}

interface Field {
  /** The last of the flags `_-0+`, or empty. */
  readonly padding: string;
  readonly width: number | undefined;
}

interface Directive extends Field {
  readonly source: string;
  readonly flags: string;
  readonly conversion: string;
}

const PIECES: Readonly<Record<TimeDialect, RegExp>> = {
  gnu: /[^%]+|%%|%([-_0+^#]*)(\d*)([EO]?)(:{1,3}z|[^%]?)/g,
  c: /[^%]+|%%|%([-_0^#]*)(\d*)([EO]?)(.?)/gs,
};
const formats = {
  gnu: new TextCache((format) => parse(format, "gnu")),
  c: new TextCache((format) => parse(format, "c")),
};
/** The modifiers choose a locale's other forms, so they change nothing here; but not every conversion takes them. */
const TAKES_MODIFIER: Readonly<Record<string, RegExp>> = { E: /[cCnpPqrRstTuxXyYzZ]/, O: /[^aAcDFqxXY]/ };
/** A limit on a format's length plus its widths, which keeps the work short and the result small. */
const MAX_SIZE = 262_144;

const COMPOSITES: Readonly<Record<string, string>> = {
  c: "%a %b %e %H:%M:%S %-Y",
  r: "%I:%M:%S %p",
  R: "%H:%M",
  T: "%H:%M:%S",
  x: "%m/%d/%y",
  X: "%H:%M:%S",
};

const WORDS: Readonly<Record<string, (time: LocalTime) => string>> = {
  a: (time) => WEEKDAY_NAMES[time.weekday]!.slice(0, 3),
  A: (time) => WEEKDAY_NAMES[time.weekday]!,
  b: (time) => MONTH_NAMES[time.month - 1]!.slice(0, 3),
  B: (time) => MONTH_NAMES[time.month - 1]!,
  h: (time) => MONTH_NAMES[time.month - 1]!.slice(0, 3),
  n: () => "\n",
  p: (time) => (time.hour < 12 ? "AM" : "PM"),
  P: (time) => (time.hour < 12 ? "am" : "pm"),
  t: () => "\t",
  Z: (time) => time.abbreviation,
};

const NUMBERS: Readonly<Record<string, readonly [digits: number, value: (time: LocalTime) => number]>> = {
  C: [2, (time) => Math.trunc(time.year / 100)],
  d: [2, (time) => time.day],
  e: [2, (time) => time.day],
  g: [2, (time) => Math.abs(thursdayOf(time).year) % 100],
  G: [4, (time) => thursdayOf(time).year],
  H: [2, (time) => time.hour],
  I: [2, (time) => time.hour % 12 || 12],
  j: [3, (time) => time.yearDay + 1],
  k: [2, (time) => time.hour],
  l: [2, (time) => time.hour % 12 || 12],
  m: [2, (time) => time.month],
  M: [2, (time) => time.minute],
  q: [1, (time) => Math.ceil(time.month / 3)],
  S: [2, (time) => time.second],
  u: [1, (time) => time.weekday || 7],
  U: [2, (time) => Math.floor((time.yearDay - time.weekday + 7) / 7)],
  V: [2, (time) => Math.floor(thursdayOf(time).yearDay / 7) + 1],
  w: [1, (time) => time.weekday],
  W: [2, (time) => Math.floor((time.yearDay - daysSinceMonday(time) + 7) / 7)],
  y: [2, (time) => Math.abs(time.year) % 100],
  Y: [4, (time) => time.year],
};

const daysSinceMonday = (time: LocalTime): number => modulo(time.weekday - 1, 7);

/** An ISO week belongs to the year of its Thursday. */
function thursdayOf(time: LocalTime): { year: number; yearDay: number } {
  return calendarTime((daysBefore(time.year, 1) + time.yearDay - daysSinceMonday(time) + 3) * DAY);
}

/** Throws a `Failure` for a format whose length and widths come to more than 256 KiB. */
export function strftime(format: string, instant: Instant, zone: TimeZone, dialect: TimeDialect = "gnu"): string {
  return expand(format, { time: localTime(instant.seconds, zone), instant, dialect });
}

/** For a time that comes broken down, as in C's `struct tm`. `seconds` is what `%s` shows. */
export function strftimeOf(format: string, time: LocalTime, seconds: number): string {
  return expand(format, { time, instant: { seconds, nanoseconds: 0 }, dialect: "c" });
}

function expand(format: string, moment: Moment): string {
  let text = "";
  for (const piece of formats[moment.dialect].get(format)) {
    if (typeof piece === "string") text += piece;
    else text += recased(convert(piece.conversion, piece, moment) ?? padded(piece.source, piece), piece);
  }
  return text;
}

function parse(format: string, dialect: TimeDialect): (string | Directive)[] {
  const pieces: (string | Directive)[] = [];
  let room = spend(MAX_SIZE, format.length);
  for (const [source, flags, digits, modifier, conversion = ""] of format.matchAll(PIECES[dialect])) {
    if (flags === undefined) {
      pieces.push(source === "%%" ? "%" : source);
      continue;
    }
    const width = digits ? Number(digits) : undefined;
    room = spend(room, width ?? 0);
    const takesModifier = !modifier || TAKES_MODIFIER[modifier]!.test(conversion);
    const isKnown = takesModifier && (dialect === "gnu" || !/[Nq]/.test(conversion));
    const padding = flags.replace(/[#^]/g, "").slice(-1);
    const field = dialect === "c" && width ? asInGlibc(padding, width, conversion) : { padding, width };
    pieces.push({ source, flags, conversion: isKnown ? conversion : "", ...field });
  }
  return pieces;
}

/** There a width beats the `-` flag, and never takes away a number's usual padding. */
function asInGlibc(padding: string, width: number, conversion: string): Field {
  if (padding === "-" || (!padding && /[Fs]/.test(conversion))) return { padding: "_", width };
  return { padding, width: Math.max(width, NUMBERS[conversion]?.[0] ?? 0) };
}

function spend(room: number, size: number): number {
  if (size > room) throw new Failure(`time format too large: its length and widths may come to ${MAX_SIZE} bytes`);
  return room - size;
}

function recased(text: string, { flags, conversion }: Directive): string {
  if (!flags) return text;
  const swaps = flags.includes("#");
  if (conversion === "P" || (swaps && /[pZ]/.test(conversion))) return toLowerCase(text, true);
  return flags.includes("^") || (swaps && /[aAbBh]/.test(conversion)) ? toUpperCase(text, true) : text;
}

function convert(conversion: string, field: Field, moment: Moment): string | undefined {
  const { time, instant, dialect } = moment;
  const numeric = NUMBERS[conversion];
  if (numeric) {
    const [digits, read] = numeric;
    const value = read(time);
    const isLongYear = "CgGyY".includes(conversion) && (value >= 10 ** digits || (field.width ?? 0) > digits);
    const sign = value < 0 || Object.is(value, -0) ? "-" : field.padding === "+" && isLongYear ? "+" : "";
    const usualWidth = dialect === "c" && "CGY".includes(conversion) ? 1 : digits;
    return number(sign, `${Math.abs(value)}`, field, usualWidth, "ekl".includes(conversion) ? "_" : "0");
  }
  const composite = conversion === "D" ? `%m/%d/%${field.padding}y` : COMPOSITES[conversion];
  const word = composite ? expand(composite, moment) : WORDS[conversion]?.(time);
  if (word !== undefined) return padded(word, field);
  if (conversion === "s") return number(instant.seconds < 0 ? "-" : "", `${Math.abs(instant.seconds)}`, field, 1);
  if (conversion === "F") return isoDate(field, moment);
  if (conversion === "N") return fraction(instant.nanoseconds, field);
  if (conversion === "%") return padded("%", field);
  return conversion.endsWith("z") ? zoneOffset(time.offset, conversion.length - 1, field) : undefined;
}

function padded(text: string, { padding, width = 0 }: Field): string {
  return padding === "-" ? text : text.padStart(width, padding === "0" || padding === "+" ? "0" : " ");
}

function number(sign: string, digits: string, field: Field, usualWidth: number, usualPadding = "0"): string {
  const padding = field.padding || usualPadding;
  const width = padding === "-" ? 0 : (field.width ?? usualWidth);
  return padding === "_" ? (sign + digits).padStart(width) : sign + digits.padStart(width - sign.length, "0");
}

/** The flags and the width of `%F` go to its year. */
function isoDate({ padding, width }: Field, moment: Moment): string {
  const isBare = !padding && width === undefined;
  const year: Field = isBare
    ? { padding: moment.dialect === "gnu" ? "+" : "", width: undefined }
    : { padding, width: Math.max((width ?? 0) - "-mm-dd".length, 0) };
  return convert("Y", year, moment) + expand("-%m-%d", moment);
}

/** The width of `%N` is a number of digits, and its padding goes on the right. */
function fraction(nanoseconds: number, { padding, width }: Field): string {
  const digits = `${nanoseconds}`.padStart(9, "0").slice(0, width);
  if (padding === "-" && width === undefined) return digits;
  return digits.replace(/(?<=.)0+$/, "").padEnd(padding === "-" ? 0 : (width ?? 9), padding === "_" ? " " : "0");
}

/** `+hhmm`, `+hh:mm`, `+hh:mm:ss`, or with three colons as few parts as are needed. */
function zoneOffset(offset: number, colons: number, field: Field): string {
  const size = Math.abs(offset);
  const [hours, minutes, seconds] = [Math.floor(size / HOUR), Math.floor(size / 60) % 60, size % 60];
  const sign = offset < 0 ? "-" : "+";
  if (colons === 0) return number(sign, `${hours * 100 + minutes}`, field, "+hhmm".length);
  const count = colons < 3 ? colons : seconds ? 2 : minutes ? 1 : 0;
  const rest = [minutes, seconds].slice(0, count).map((part) => `:${`${part}`.padStart(2, "0")}`);
  return number(sign, hours + rest.join(""), field, 3 + 3 * count);
}
