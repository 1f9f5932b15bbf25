// Brace expansion works on a template: a word's unquoted text, with each other part standing as one character above
// 0xFF, which no byte can be mistaken for.
import { countOf, Failure, Stop } from "@sandshell/bashkit-base";
import { add, divide, type Int, multiply, parseDecimal, subtract } from "../arithmetic/int64.ts";
import type { WordPart } from "../syntax/tree.ts";

const FIRST_STAND_IN = 0x100;
const MAX_NESTING = 200;
/** A word is compiled in one go, and its stand-ins must fit in 16 bits. */
const MAX_MARKS = 60_000;

/** The results of an expansion, made one at a time, so that their number can be refused before any exists. */
export interface Expansion {
  readonly count: number;
  at(index: number): string;
}

/** Undefined if the word has nothing to expand. */
export function findBraces(parts: readonly WordPart[]): Expansion | undefined {
  if (!parts.some((part) => part.kind === "literal" && part.text.includes("{"))) return undefined;
  const template = parts
    .map((part, index) => (part.kind === "literal" ? part.text : String.fromCharCode(FIRST_STAND_IN + index)))
    .join("");
  if (!template.includes(",") && !template.includes("..")) return undefined;
  if (parts.length + countOf(template, "{") > MAX_MARKS || countOf(template, ",") > 4 * MAX_MARKS)
    throw new Stop("limit", "a word has too many parts for brace expansion; quote it");
  const expansion = expansionOf(template, 0);
  return expansion.count === 1 && expansion.at(0) === template ? undefined : expansion;
}

/** Turns one result back into the parts of a word. */
export function partsOf(result: string, original: readonly WordPart[]): WordPart[] {
  const parts: WordPart[] = [];
  for (const piece of result.match(/[\0-\xff]+|[^\0-\xff]/g) ?? []) {
    const code = piece.charCodeAt(0);
    const last = parts.at(-1);
    if (code >= FIRST_STAND_IN) parts.push(original[code - FIRST_STAND_IN]!);
    else if (last?.kind === "parameter" && !last.braced && /^[A-Za-z_]/.test(last.name)) {
      // Bash expands braces on text, so `$v{a,b}` reads the variables va and vb.
      const [more] = /^\w*/.exec(piece)!;
      parts.splice(-1, 1, { ...last, name: last.name + more }, { kind: "literal", text: piece.slice(more.length) });
    } else parts.push({ kind: "literal", text: piece });
  }
  return parts;
}

const only = (text: string): Expansion => ({ count: 1, at: () => text });

function expansionOf(template: string, nesting: number): Expansion {
  if (nesting > MAX_NESTING) throw new Failure(`braces nested more than ${MAX_NESTING} levels deep`);
  const groups = groupsIn(template);
  const factors: Expansion[] = [];
  let done = 0;
  for (let open = template.indexOf("{"); open >= 0; open = template.indexOf("{", Math.max(open + 1, done))) {
    const bounds = groups.get(open);
    if (!bounds) continue;
    const items = bounds.slice(1).map((end, index) => template.slice(bounds[index]! + 1, end));
    const factor = items.length > 1 ? either(items.map((item) => expansionOf(item, nesting + 1))) : rangeOf(items[0]!);
    if (!factor) continue;
    if (open > done) factors.push(only(template.slice(done, open)));
    factors.push(factor);
    done = bounds.at(-1)! + 1;
  }
  if (done < template.length || factors.length === 0) factors.push(only(template.slice(done)));
  return factors.length === 1 ? factors[0]! : product(factors);
}

/** For each `{` that is closed: its position, those of its own commas, and that of its `}`. */
function groupsIn(template: string): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  const open: number[][] = [];
  for (const { 0: character, index } of template.matchAll(/[{,}]/g)) {
    if (character === "{") open.push([index]);
    else open.at(-1)?.push(index);
    const closed = character === "}" && open.pop();
    if (closed) groups.set(closed[0]!, closed);
  }
  return groups;
}

function either(choices: readonly Expansion[]): Expansion {
  const starts: number[] = [];
  let count = 0;
  for (const choice of choices) {
    starts.push(count);
    count += choice.count;
  }
  if (count === choices.length) return { count, at: (index) => choices[index]!.at(0) };
  let current = 0;
  return {
    count,
    at(index) {
      // Results are asked for in order, so the search goes on from the last one.
      if (index < starts[current]!) current = 0;
      while (index >= (starts[current + 1] ?? count)) current++;
      return choices[current]!.at(index - starts[current]!);
    },
  };
}

function product(factors: readonly Expansion[]): Expansion {
  return {
    count: factors.reduce((count, factor) => count * factor.count, 1),
    at(index) {
      let rest = index;
      return factors.reduceRight((text, factor) => {
        const own = rest % factor.count;
        rest = (rest - own) / factor.count;
        return factor.at(own) + text;
      }, "");
    },
  };
}

function rangeOf(text: string): Expansion | undefined {
  const [, from = "", to = "", by = "1"] =
    /^([-+]?[0-9]+|[A-Za-z])\.\.([-+]?[0-9]+|[A-Za-z])(?:\.\.([-+]?[0-9]+))?$/.exec(text) ?? [];
  const letters = /^[A-Za-z]{2}$/.test(from + to);
  const [first, last] = [from, to].map((bound) => (letters ? bound.charCodeAt(0) : parseDecimal(bound)));
  const size = parseDecimal(by.replace(/^-/, ""));
  if (first === undefined || last === undefined || size === undefined) return undefined;
  const step = multiply(size || 1, first > last ? -1 : 1);
  const width = [from, to].some((bound) => /^-?0[0-9]/.test(bound)) ? Math.max(from.length, to.length) : 0;
  const spell = (value: Int): string => {
    // A backslash between Z and a is removed as quoting.
    if (letters) return value === 92 ? "" : String.fromCharCode(value as number);
    if (width === 0) return `${value}`;
    return value < 0 ? `-${`${value}`.slice(1).padStart(width - 1, "0")}` : `${value}`.padStart(width, "0");
  };
  const count = Math.abs(Number(divide(subtract(last, first), step))) + 1;
  return { count, at: (index) => spell(add(first, multiply(step, index))) };
}
