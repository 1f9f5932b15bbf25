// Version order, as the coreutils manual describes it for `sort -V` and `ls -v`.
import { isAlpha, isDigit } from "./ascii.ts";

const DOT = 46;
const ZERO = 48;
const TILDE = 126;

/** Negative if `a` comes first. Different texts can tie, as "1" and "01" do. */
export function compareVersions(a: string, b: string): number {
  const byKind = kindOf(a) - kindOf(b);
  if (byKind !== 0) return byKind;
  const stemA = withoutExtensions(a);
  const stemB = withoutExtensions(b);
  return compareRuns(stemA, stemB) || (stemA === a && stemB === b ? 0 : compareRuns(a, b));
}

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
function rankAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (at >= text.length || isDigit(code)) return 0;
  return code === TILDE ? -1 : isAlpha(code) ? code : code + 256;
}

/** Compares runs of other characters and runs of digits in turn. */
function compareRuns(a: string, b: string): number {
  let i = 0;
  let j = 0;
  while (i < a.length || j < b.length) {
    for (; ; i++, j++) {
      const rank = rankAt(a, i);
      const order = rank - rankAt(b, j);
      if (order !== 0) return order;
      if (rank === 0) break;
    }
    while (a.charCodeAt(i) === ZERO) i++;
    while (b.charCodeAt(j) === ZERO) j++;
    let order = 0;
    while (isDigit(a.charCodeAt(i)) && isDigit(b.charCodeAt(j))) {
      order ||= a.charCodeAt(i) - b.charCodeAt(j);
      i++;
      j++;
    }
    if (isDigit(a.charCodeAt(i))) return 1;
    if (isDigit(b.charCodeAt(j))) return -1;
    if (order !== 0) return order;
  }
  return 0;
}
