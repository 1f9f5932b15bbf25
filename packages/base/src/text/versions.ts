// Version order, as the coreutils manual describes it for `sort -V` and `ls -v`.
import { isAlpha, isDigit } from "./ascii.ts";
import { append, compareBytes } from "./bytes.ts";

const DOT = 46;
const ZERO = 48;
const TILDE = 126;
const END_OF_RUN = "\x02";

/** Negative if `a` comes first. Different texts can tie, as "1" and "01" do. */
export const compareVersions = (a: string, b: string): number => compareBytes(versionKey(a), versionKey(b));

/** Bytes whose plain order is the version order of the texts. */
export const versionKey = (text: string): string => kindOf(text) + runsKey(withoutExtensions(text)) + runsKey(text);

/** The empty name, ".", ".." and hidden names come before all others. */
function kindOf(name: string): number {
  if (name.charCodeAt(0) !== DOT) return name === "" ? 0 : 4;
  return name === "." ? 1 : name === ".." ? 2 : 3;
}

/** Drops an ending such as ".tar.gz": parts that start with a letter or a tilde. */
function withoutExtensions(name: string): string {
  let end = name.length;
  for (let at = end - 1; at >= 0; at--) {
    const code = name.charCodeAt(at);
    if (code === DOT && startsExtension(name.charCodeAt(at + 1))) end = at;
    else if (!startsExtension(code) && !isDigit(code)) break;
  }
  return name.slice(0, end);
}

const startsExtension = (code: number): boolean => isAlpha(code) || code === TILDE;

/** A tilde comes before even the end of a run, and letters before other characters. */
function rankOf(char: string): string {
  const code = char.charCodeAt(0);
  return code === TILDE ? "\x01" : isAlpha(code) ? char : `~${char}`;
}

/** Runs of other characters and runs of digits in turn. A number's length comes before its digits. */
function runsKey(text: string): string {
  let key = "";
  let at = 0;
  do {
    while (at < text.length && !isDigit(text.charCodeAt(at))) key = append(key, rankOf(text[at++]!));
    while (text.charCodeAt(at) === ZERO) at++;
    const start = at;
    while (isDigit(text.charCodeAt(at))) at++;
    const length = `${at - start}`;
    key = append(key, END_OF_RUN + length.length + length + text.slice(start, at));
  } while (at < text.length);
  return key + END_OF_RUN;
}
