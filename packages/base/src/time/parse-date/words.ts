// The vocabulary of date strings.
import { toUpperCase } from "../../text/case.ts";
import { HOUR, MONTH_NAMES, WEEKDAY_NAMES } from "../civil.ts";
import { clockSeconds } from "../zone-posix.ts";

export type Unit = "months" | "days" | "seconds";

export type Word =
  /** The value is how many of the unit: a week is 7 days. */
  | { readonly kind: "unit"; readonly unit: Unit; readonly value: number }
  /** `isDst` is undefined for a zone that goes by one name all year. */
  | { readonly kind: "local-zone"; readonly isDst: boolean | undefined }
  | {
      readonly kind: "month" | "weekday" | "meridian" | "ordinal" | "direction" | "day-shift" | "zone" | "summer-zone";
      readonly value: number;
    }
  | { readonly kind: "DST" | "T" };

const STANDARD_ZONES =
  "GMT+0 UT+0 UTC+0 WET+0 ART-3 BRT-3 NST-3:30 AST-4 CLT-4 EST-5 CST-6 MST-7 PST-8 AKST-9 HST-10 HAST-10 SST-12 " +
  "WAT+1 CET+1 MET+1 MEZ+1 EET+2 CAT+2 SAST+2 EAT+3 MSK+3 IST+5:30 SGT+8 KST+9 JST+9 GST+10 NZST+12";
const SUMMER_ZONES =
  "WEST+1 BST+1 BRST-2 NDT-2:30 ADT-3 CLST-3 EDT-4 CDT-5 MDT-6 PDT-7 AKDT-8 HADT-9 " +
  "CEST+2 MEST+2 MESZ+2 EEST+3 MSD+4 NZDT+13";
/** From twelve hours behind UTC to twelve ahead. */
const MILITARY_ZONES = "YXWVUTSRQPONZABCDEFGHIKLM";
/** "second" is a unit. */
const ORDINALS = "LAST THIS FIRST - THIRD FOURTH FIFTH SIXTH SEVENTH EIGHTH NINTH TENTH ELEVENTH TWELFTH";
const UNITS: readonly (readonly [name: string, unit: Unit, value: number])[] = [
  ["YEAR", "months", 12],
  ["MONTH", "months", 1],
  ["FORTNIGHT", "days", 14],
  ["WEEK", "days", 7],
  ["DAY", "days", 1],
  ["HOUR", "seconds", HOUR],
  ["MINUTE", "seconds", 60],
  ["MIN", "seconds", 60],
  ["SECOND", "seconds", 1],
  ["SEC", "seconds", 1],
];

export const militaryOffset = (letter: string): number => (MILITARY_ZONES.indexOf(letter) - 12) * HOUR;

let vocabulary: Map<string, Word> | undefined;

/** `localNames` are the local zone's own abbreviations, which win over other zones of the same name. */
export function lookUpWord(written: string, localNames: () => ReadonlyMap<string, Word>): Word | undefined {
  vocabulary ??= buildVocabulary();
  const name = toUpperCase(written);
  const word = vocabulary.get(name);
  if (word && (!isZone(word) || name.length === 1)) return word;
  // A zone may have dots anywhere: "E.S.T."
  const bare = name.replaceAll(".", "");
  const isUniversal = /^(?:GMT|UTC?)$/.test(bare);
  const zone = (isUniversal ? undefined : localNames().get(bare)) ?? vocabulary.get(bare);
  return zone && isZone(zone) && bare.length > 1 ? zone : undefined;
}

const isZone = (word: Word): boolean => word.kind.endsWith("zone");

function buildVocabulary(): Map<string, Word> {
  const words = new Map<string, Word>();
  const add = (names: string, word: Word): void => {
    for (const name of toUpperCase(names).split(" ")) words.set(name, word);
  };
  const spellings = (name: string): string => `${name} ${name.slice(0, 3)} ${name.slice(0, 3)}.`;

  for (const [index, name] of MONTH_NAMES.entries()) add(spellings(name), { kind: "month", value: index + 1 });
  for (const [value, name] of WEEKDAY_NAMES.entries()) add(spellings(name), { kind: "weekday", value });
  for (const name of ["SEPT", "TUES", "WEDNES", "THUR", "THURS"]) add(name, words.get(name.slice(0, 3))!);
  for (const [name, unit, value] of UNITS) add(`${name} ${name}S`, { kind: "unit", unit, value });
  for (const [index, name] of ORDINALS.split(" ").entries()) add(name, { kind: "ordinal", value: index - 1 });
  for (const letter of MILITARY_ZONES) add(letter, { kind: "zone", value: militaryOffset(letter) });
  for (const [kind, zones] of [
    ["zone", STANDARD_ZONES],
    ["summer-zone", SUMMER_ZONES],
  ] as const) {
    for (const [, name, offset] of zones.matchAll(/([A-Z]+)([^ ]+)/g))
      add(name!, { kind, value: clockSeconds(offset!) });
  }
  add("AM A.M.", { kind: "meridian", value: 0 });
  add("PM P.M.", { kind: "meridian", value: 12 });
  add("NEXT", { kind: "ordinal", value: 1 });
  add("AGO", { kind: "direction", value: -1 });
  add("HENCE", { kind: "direction", value: 1 });
  add("YESTERDAY", { kind: "day-shift", value: -1 });
  add("TODAY NOW", { kind: "day-shift", value: 0 });
  add("TOMORROW", { kind: "day-shift", value: 1 });
  add("DST", { kind: "DST" });
  add("T", { kind: "T" });
  return words;
}
