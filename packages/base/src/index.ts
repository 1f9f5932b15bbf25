export { TextCache } from "./cache.ts";
export * from "./diff/diff.ts";
export * from "./diff/hunks.ts";
export * from "./diff/lines.ts";
export { markEdits } from "./diff/myers.ts";
export { Numbering } from "./diff/numbering.ts";
export type { Side } from "./diff/side.ts";
export { slideRuns } from "./diff/slide.ts";
export * from "./diff/three-way.ts";
export { Failure } from "./failure.ts";
export {
  approximate,
  type BinaryFloat,
  bitLength,
  divideToNearest,
  type LongDouble,
  readLongDouble,
} from "./format/binary-float.ts";
export * from "./format/directive.ts";
export { fill, formatInteger, formatString, pad } from "./format/field.ts";
export { formatDecimal, formatFloat } from "./format/float.ts";
export * from "./format/mode.ts";
export type { Printf, PrintfHost } from "./format/printf.ts";
export * from "./format/printf-bash.ts";
export * from "./format/printf-gnu.ts";
export * from "./format/read-integer.ts";
export * from "./format/size.ts";
export { compileGlob } from "./glob/compile.ts";
export { escapeGlob, hasGlobChars, unescapeGlob } from "./glob/text.ts";
export type { Glob, GlobOptions } from "./glob/types.ts";
export type { Digest } from "./hash/digest.ts";
export * from "./hash/hashes.ts";
export * from "./meter.ts";
export { type Pool, Quota } from "./quota.ts";
export { compileRegex, escapeRegex } from "./regex/compile.ts";
export { decodeSedEscapes } from "./regex/syntax/escapes.ts";
export type { Match, Regex, RegexOptions, RegexSyntax, Sweeper, Template } from "./regex/types.ts";
export { SharedMap } from "./shared-map.ts";
export { sortMetered } from "./sort.ts";
export * from "./task.ts";
export * from "./text/ascii.ts";
export * from "./text/bytes.ts";
export * from "./text/case.ts";
export * from "./text/escapes.ts";
export * from "./text/pieces.ts";
export {
  chargeQuoting,
  escapeByte,
  escapeInOctal,
  escapeMatches,
  escapeUnprintable,
  hasShellSyntax,
  hasUnprintable,
  quoteAnsiC,
  quoteBackslash,
  quoteDouble,
  quoteForListing,
  quoteIfNeeded,
  quoteReusable,
  quoteSingle,
} from "./text/quote.ts";
export * from "./text/quote-gnu.ts";
export * from "./text/utf8.ts";
export * from "./text/versions.ts";
export * from "./text/width.ts";
export {
  type CalendarTime,
  type CivilTime,
  calendarTime,
  civilSeconds,
  type Instant,
  instantOf,
  MONTH_NAMES,
  millisecondsOf,
  WEEKDAY_NAMES,
} from "./time/civil.ts";
export * from "./time/duration.ts";
export * from "./time/parse-date/parse-date.ts";
export * from "./time/strftime.ts";
export * from "./time/zone.ts";
export { namedZone } from "./time/zone-named.ts";
