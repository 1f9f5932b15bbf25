// What the IANA database calls each zone's time since 1970. `Intl` would say "GMT+1" for CET.
import { HOUR } from "./civil.ts";
import { clockSeconds } from "./zone-posix.ts";

const EUROPE = "WET/WEST+0 CET/CEST+1 EET/EEST+2";
const AMERICA = "NST/NDT-3:30 AST/ADT-4 EST/EDT-5 CST/CDT-6 MST/MDT-7 PST/PDT-8 AKST/AKDT-9 HST/HDT-10";

/** The first pattern that fits a zone gives its names: standard and summer time, by the standard offset. */
const FAMILIES: readonly (readonly [zones: RegExp, names: string])[] = [
  [/London|Belfast|Guernsey|Jersey|Isle_of_Man/, "GMT/BST+0 BST+1"],
  [/Dublin/, "GMT/IST+0 IST+1"],
  [/Moscow|Simferopol|Kirov|Volgograd/, `MSK/MSD+3 MSK+4 ${EUROPE}`],
  [/^MET$/, "MET/MEST+1"],
  [/^Europe|^Arctic|^[CEW]ET$|Canary|Fae?roe|Madeira|Jan_Mayen/, EUROPE],
  [/Algiers|Cairo|Ceuta|Tripoli|Tunis|Amman|Beirut|Damascus|Famagusta|Gaza|Hebron|Nicosia/, EUROPE],
  [/Casablanca|El_Aaiun|Lord_Howe/, ""],
  [/Johannesburg|Maseru|Mbabane/, "SAST+2"],
  [
    /^Africa|Antananarivo|Comoro|Mayotte|Reykjavik|St_Helena|Danmarkshavn|GMT[+-]?0?$|Greenwich/,
    "GMT+0 WAT+1 CAT+2 EAT+3",
  ],
  [/Argentina|Araguaina|Asuncion|Bahia$|Belem|Boa_Vista|Bogota|Buenos_Aires|Campo_Grande|Caracas|Catamarca/, ""],
  [/Cordoba|Coyhaique|Cuiaba|Eirunepe|Guayaquil|Guyana|Jujuy|La_Paz|Lima|Manaus|Mendoza|Porto_Velho/, ""],
  [/Punta_Arenas|Rio_Branco|Santarem|Santiago|Godthab|Nuuk|Paramaribo|Montevideo/, ""],
  [/Pago_Pago|Midway/, "SST-11"],
  [/Havana/, "CST/CDT-5"],
  [/^America|^US|^Canada|^Mexico|^[CEHMP]ST|Bermuda|Honolulu|Johnston/, AMERICA],
  [/^Australia|Macquarie/, "AWST/AWDT+8 ACST/ACDT+9:30 AEST/AEDT+10"],
  [/Auckland|McMurdo|South_Pole/, "NZST/NZDT+12"],
  [/Guam|Saipan/, "ChST+10"],
  [/Tokyo/, "JST/JDT+9"],
  [/Seoul|Pyongyang/, "KST/KDT+9 KST+8:30"],
  [/Shanghai|Taipei|Maca[ou]/, "CST/CDT+8"],
  [/Hong_Kong/, "HKT/HKST+8"],
  [/Manila/, "PST/PDT+8"],
  [/Jakarta|Pontianak|Makassar|Jayapura/, "WIB+7 WITA+8 WIT+9"],
  [/Kolkata|Calcutta/, "IST+5:30"],
  [/Karachi/, "PKT/PKST+5"],
  [/Jerusalem/, "IST/IDT+2"],
];

/** Names the settings of a zone. Those that have no name go by their offset: `+04`, `+0545`. */
export function abbreviator(name: string, canonical: string): (offset: number, isDst: boolean) => string {
  const family = FAMILIES.find(([zones]) => zones.test(name) || zones.test(canonical))?.[1] ?? "";
  const byOffset = new Map<number, readonly (string | undefined)[]>();
  for (const [, standard, summer, offset] of family.matchAll(/(\w+)(?:\/(\w+))?([-+][\d:]+)/g)) {
    byOffset.set(clockSeconds(offset!), [standard, summer]);
  }
  return (offset, isDst) => (isDst && byOffset.get(offset - HOUR)?.[1]) || byOffset.get(offset)?.[0] || numeric(offset);
}

function numeric(offset: number): string {
  // Only local mean time, from before there were zones, is not a whole number of minutes.
  if (offset % 60 !== 0) return "LMT";
  const minutes = Math.abs(offset) / 60;
  const digits = `${Math.floor(minutes / 60) * 100 + (minutes % 60)}`.padStart(4, "0");
  return (offset < 0 ? "-" : "+") + digits.replace(/00$/, "");
}
