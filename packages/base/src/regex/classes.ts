// The named character classes, as glibc's C.UTF-8 locale fills them.
import { lowerPoint, upperPoint } from "../text/case.ts";
import type { Members, Range } from "./charset.ts";

type Test = (point: number) => boolean;

/** From text, and at first use: V8 builds a literal's Unicode sets while it parses the file, a millisecond for each. */
export function matching(source: string): Test {
  let pattern: RegExp | undefined;
  return (point) => {
    pattern ??= new RegExp(source, "u");
    return pattern.test(String.fromCodePoint(point));
  };
}

export const isWideLetter: Test = matching("[\\p{Alphabetic}\\p{Nd}]");
const isPrint = matching("[^\\p{Cc}\\p{Cn}\\p{Cs}\\p{Zl}\\p{Zp}]");
const isGraph: Test = (point) => isPrint(point) && !WIDE_BLANKS.includes(String.fromCodePoint(point));
const isPunct: Test = (point) => isGraph(point) && !isWideLetter(point);
const isMarkedUpper = matching("\\p{Uppercase}");
const isMarkedLower = matching("\\p{Lowercase}");
const isUpper: Test = (point) => lowerPoint(point) !== point || isMarkedUpper(point);
const isLower: Test = (point) => upperPoint(point) !== point || isMarkedLower(point);

// No-break spaces are not among them.
const WIDE_BLANKS = "\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000";

/** For each class: its ASCII members, and the others, listed or tested. */
const CLASSES = new Map<string, readonly [string, string | Test]>([
  ["alnum", ["0-9A-Za-z", isWideLetter]],
  ["alpha", ["A-Za-z", isWideLetter]],
  ["blank", ["\t ", WIDE_BLANKS]],
  ["cntrl", ["\0-\x1f\x7f", "\x80-\x9f\u2028\u2029"]],
  ["digit", ["0-9", ""]],
  ["graph", ["!-~", isGraph]],
  ["lower", ["a-z", isLower]],
  ["print", [" -~", isPrint]],
  ["punct", ["!-/:-@[-`{-~", isPunct]],
  ["space", ["\t-\r ", `${WIDE_BLANKS}\u2028\u2029`]],
  ["upper", ["A-Z", isUpper]],
  ["xdigit", ["0-9A-Fa-f", ""]],
  ["word", ["0-9A-Z_a-z", isWideLetter]],
  ["ascii", ["\0-\x7f", ""]],
]);

/** Reads a list such as "0-9_". */
export function rangesOf(list: string): Range[] {
  const ranges: Range[] = [];
  for (let at = 0; at < list.length; at++) {
    const first = list.charCodeAt(at);
    if (list[at + 1] === "-") at += 2;
    ranges.push([first, list.charCodeAt(at)]);
  }
  return ranges;
}

/** The members of `[:name:]`. Beyond POSIX's classes there are "word" and "ascii". */
export function namedClass(name: string, asciiOnly: boolean): Members | undefined {
  const entry = CLASSES.get(name);
  if (!entry) return undefined;
  const [ascii, wide] = entry;
  if (asciiOnly) return { ranges: rangesOf(ascii) };
  return typeof wide === "string" ? { ranges: rangesOf(ascii + wide) } : { ranges: rangesOf(ascii), tests: [wide] };
}
