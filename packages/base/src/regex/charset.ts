import { lowerPoint, upperPoint } from "../text/case.ts";

export type Range = readonly [first: number, last: number];

/** What a bracket expression lists. */
export interface Members {
  readonly ranges: readonly Range[];
  /** Decide for characters beyond ASCII, where a class is too large to list. */
  readonly tests?: readonly ((point: number) => boolean)[];
}

export interface SetOptions {
  readonly negated?: boolean | undefined;
  readonly ignoreCase?: boolean | undefined;
  readonly bytes?: boolean | undefined;
  /** Whether bytes that are not valid UTF-8 belong. They match a glob's wildcards, and nothing in a regex. */
  readonly strays?: boolean | undefined;
}

const ASCII = (1n << 128n) - 1n;
const BEYOND_ASCII = 1n << 128n;
const CAPITALS = ((1n << 26n) - 1n) << 65n;
const MAX_LISTED = 128;

/** The characters that one position of a pattern accepts. */
export class CharSet {
  /** A bit for each ASCII member, and one more if there may be others: sets whose masks share no bit are disjoint. */
  readonly mask: bigint;
  readonly negated: boolean;
  /** The characters beyond ASCII that the set names, before negation, if they are few enough to list. */
  readonly listed: readonly number[] | undefined;
  private readonly words: readonly number[];
  private readonly wide: Required<Members>;

  constructor(
    { ranges, tests = [] }: Members,
    private readonly options: SetOptions = {},
  ) {
    this.negated = options.negated === true;
    this.wide = {
      ranges: ranges.filter(([, last]) => last > 127).map(([first, last]) => [Math.max(first, 128), last]),
      tests: [...new Set(tests)],
    };
    let ascii = asciiMask(ranges);
    if (options.ignoreCase) ascii |= ((ascii & CAPITALS) << 32n) | ((ascii >> 32n) & CAPITALS);
    if (this.negated) ascii ^= ASCII;
    this.words = [0n, 32n, 64n, 96n].map((shift) => Number(BigInt.asIntN(32, ascii >> shift)));
    this.listed = this.list();
    this.mask = this.negated || this.listed?.length !== 0 ? ascii | BEYOND_ASCII : ascii;
  }

  /** `point` is -1 for a stray byte. */
  has(point: number): boolean {
    if (point < 0) return this.options.strays === true;
    if (point < 128) return ((this.words[point >> 5]! >> point) & 1) === 1;
    return this.variantsOf(point).some((variant) => this.names(variant)) !== this.negated;
  }

  private names(point: number): boolean {
    const { ranges, tests } = this.wide;
    return ranges.some(([first, last]) => first <= point && point <= last) || tests.some((test) => test(point));
  }

  private variantsOf(point: number): number[] {
    if (!this.options.ignoreCase || this.options.bytes) return [point];
    const upper = upperPoint(point);
    return [point, upper, lowerPoint(point), lowerPoint(upper)].filter((variant) => variant > 127);
  }

  private list(): number[] | undefined {
    if (this.wide.tests.length > 0 || (this.options.strays && !this.options.bytes)) return undefined;
    const points: number[] = [];
    for (const [first, last] of this.wide.ranges) {
      if (points.length + last - first >= MAX_LISTED) return undefined;
      for (let point = first; point <= last; point++) points.push(...new Set(this.variantsOf(point)));
    }
    return points;
  }
}

function asciiMask(ranges: readonly Range[]): bigint {
  let mask = 0n;
  for (const [first, last] of ranges) {
    if (first < 128) mask |= (2n << BigInt(Math.min(last, 127))) - (1n << BigInt(first));
  }
  return mask;
}

export const single = (point: number): Members => ({ ranges: [[point, point]] });

export function unionOf(all: readonly Members[]): Members {
  return { ranges: all.flatMap(({ ranges }) => ranges), tests: all.flatMap(({ tests }) => tests ?? []) };
}

/** Members that any rule decides, for what brackets alone cannot say. */
export function membersWhere(test: (point: number) => boolean): Members {
  const ascii = Array.from({ length: 128 }, (_, point) => point).filter(test);
  return { ranges: ascii.map((point) => [point, point]), tests: [test] };
}
