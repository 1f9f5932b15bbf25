import { Failure } from "@sandshell/bashkit-base";
import { complementOf, lengthOf, type Part, totalLength } from "./sets.ts";

export interface Translation {
  /** What each byte becomes. */
  readonly table: readonly number[];
  /** The second set, with its repeats filled in. */
  readonly targets: readonly Part[];
}

const isCaseClass = (part: Part): boolean => part.kind === "class" && (part.name === "upper" || part.name === "lower");

export const isFiller = (part: Part): boolean => part.kind === "repeat" && part.count === undefined;

export function translationOf(
  first: readonly Part[],
  second: readonly Part[],
  complement: boolean,
  truncate: boolean,
): Translation {
  if (second.some(({ kind }) => kind === "equivalent"))
    throw new Failure("[=c=] expressions may not appear in string2 when translating");
  if (second.some((part) => part.kind === "class" && !isCaseClass(part))) {
    throw new Failure(
      "when translating, the only character classes that may appear in\nstring2 are 'upper' and 'lower'",
    );
  }
  const sources = complement ? complementOf(first) : first;
  const missing = Math.max(0, totalLength(sources) - totalLength(second));
  const targets = second.map((part) => (isFiller(part) ? { ...part, count: missing } : part));
  if (!complement) checkAlignment(sources, targets);
  if (missing > 0 && !truncate && !second.some(isFiller)) targets.push(extension(second, missing));
  if (complement && first.some(({ kind }) => kind === "class")) {
    const distinct = new Set(targets.flatMap(({ bytes }) => bytes));
    if (distinct.size > 1 || totalLength(targets) !== totalLength(sources)) {
      throw new Failure(
        "when translating with complemented character classes,\nstring2 must map all characters in the domain to one",
      );
    }
  }
  return { table: pair(sources, targets), targets };
}

/** A short second set goes on with its last byte. */
function extension(second: readonly Part[], count: number): Part {
  const last = second.at(-1);
  if (!last) throw new Failure("when not truncating set1, string2 must be non-empty");
  if (last.kind === "class") {
    throw new Failure(
      "when translating with string1 longer than string2,\nthe latter string must not end with a character class",
    );
  }
  return { kind: "repeat", bytes: last.bytes.slice(-1), count };
}

function checkAlignment(sources: readonly Part[], targets: readonly Part[]): void {
  const allowed = new Set(caseClassOffsets(sources));
  const end = totalLength(sources);
  if (caseClassOffsets(targets).some((offset) => offset <= end && !allowed.has(offset)))
    throw new Failure("misaligned [:upper:] and/or [:lower:] construct");
}

function caseClassOffsets(parts: readonly Part[]): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const part of parts) {
    if (isCaseClass(part)) offsets.push(offset);
    offset += lengthOf(part);
  }
  return offsets;
}

/** A plain array, since a typed one of this size is slow to make. */
const UNCHANGED = /* @__PURE__ */ Array.from({ length: 256 }, (_, byte) => byte);

/** Matches the sets up by position, never spelling out a repeat. The last match of a byte wins. */
function pair(sources: readonly Part[], targets: readonly Part[]): number[] {
  const table = UNCHANGED.slice();
  const lastTarget = totalLength(targets) - 1;
  let sourceStart = 0;
  let targetStart = 0;
  let index = 0;
  for (const source of sources) {
    for (let at = 0; at < source.bytes.length; at++) {
      if (sourceStart + at > lastTarget) return table;
      const position = Math.min(sourceStart + (source.kind === "repeat" ? lengthOf(source) - 1 : at), lastTarget);
      while (position >= targetStart + lengthOf(targets[index]!)) targetStart += lengthOf(targets[index++]!);
      const { bytes } = targets[index]!;
      table[source.bytes[at]!] = bytes[position - targetStart] ?? bytes[0]!;
    }
    sourceStart += lengthOf(source);
  }
  return table;
}
