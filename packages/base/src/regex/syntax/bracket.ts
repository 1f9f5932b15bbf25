// POSIX bracket expressions.
import { Failure } from "../../failure.ts";
import { type Members, single, unionOf } from "../charset.ts";
import { namedClass } from "../classes.ts";
import type { RegexOptions } from "../types.ts";
import type { Scanner } from "./scanner.ts";

const UNMATCHED = "Unmatched [, [^, [:, [., or [=";
/** `[:alpha:]`, `[.a.]` or `[=a=]`, in a regex or a glob. */
export const NAMED = /\[([:.=])(.{0,31}?)\1\]/sy;
const BARE_CLASS = /:[^\][:-]+:\]/y;

/** Reads the members, from after `[` or `[^` to after `]`. */
export function parseBracket(scanner: Scanner, options: RegexOptions): Members {
  if (options.flavor && scanner.take(BARE_CLASS)) {
    throw new Failure("character class syntax is [[:space:]], not [:space:]");
  }
  if (scanner.done) throw new Failure("Invalid regular expression");
  const all: Members[] = [];
  do {
    scanner.collect(all, parseRange(scanner, options));
    if (seesRangeDash(scanner)) throw new Failure(scanner.peek(1) ? "Invalid range end" : UNMATCHED);
  } while (!scanner.eat("]"));
  return unionOf(all);
}

const seesRangeDash = (scanner: Scanner): boolean => scanner.peek() === "-" && scanner.peek(1) !== "]";

function parseRange(scanner: Scanner, options: RegexOptions): Members {
  const first = parseElement(scanner, options);
  if (typeof first !== "number") return first;
  if (!seesRangeDash(scanner)) return single(first);
  scanner.eat("-");
  const last = parseElement(scanner, options);
  if (typeof last === "number" && first <= last) return { ranges: [[first, last]] };
  if (options.syntax === "emacs") return { ranges: [] };
  throw new Failure("Invalid range end");
}

function parseElement(scanner: Scanner, options: RegexOptions): number | Members {
  const opensName = scanner.sees("[.") || scanner.sees("[=") || (scanner.sees("[:") && options.syntax !== "emacs");
  if (opensName) return parseNamed(scanner, options);
  if (options.syntax === "awk") scanner.eat("\\");
  if (scanner.done) throw new Failure(UNMATCHED);
  return scanner.point();
}

function parseNamed(scanner: Scanner, { ignoreCase }: RegexOptions): number | Members {
  const [, kind, name] = scanner.take(NAMED) ?? [];
  if (name === undefined) throw new Failure(UNMATCHED);
  if (kind === ":") {
    const folded = ignoreCase && (name === "upper" || name === "lower") ? "alpha" : name;
    const members = name === "word" || name === "ascii" ? undefined : namedClass(folded, scanner.bytes);
    if (!members) throw new Failure("Invalid character class name");
    return members;
  }
  if (name.length !== 1) throw new Failure("Invalid collation character");
  return kind === "." ? name.charCodeAt(0) : single(name.charCodeAt(0));
}
