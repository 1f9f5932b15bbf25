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

const BEYOND_ASCII = 1n << 128n;
/** The letters' bits in the third word of a set, for capitals, and in the fourth. */
const LETTERS = 0x07fffffe;
/** Small letters that share their capital with a more usual one, such as the final sigma. */
const SECOND_FORMS = [0xb5, 0x1c5, 0x1c8, 0x1cb, 0x1f2, 0x3c2, 0x3d0, 0x3d1, 0x3d5, 0x3d6, 0x3f0, 0x3f1, 0x3f5, 0x1e9b];
const MAX_LISTED = 128;

/** The characters that one position of a pattern accepts. */
export class CharSet {
  readonly negated: boolean;
  /** The characters beyond ASCII that the set names, before negation, if they are few enough to list. */
  readonly listed: readonly number[] | undefined;
  /** How much work it is to look up a character beyond ASCII. */
  readonly weight: number;
  /** A bit for each ASCII character. */
  private readonly words: readonly number[];
  private lazyMask: bigint | undefined = undefined;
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
    this.weight = (4 + this.wide.ranges.length + 8 * this.wide.tests.length) * (options.ignoreCase ? 4 : 1);
    const words = asciiWords(ranges, options.ignoreCase === true);
    this.words = this.negated ? words.map((word) => ~word) : words;
    this.listed = this.list();
  }

  /** A bit for each ASCII member, and one more if there may be others: sets whose masks share no bit are disjoint. */
  get mask(): bigint {
    const beyond = this.negated || this.listed?.length !== 0 ? BEYOND_ASCII : 0n;
    this.lazyMask ??= beyond | this.words.reduceRight((mask, word) => (mask << 32n) | BigInt(word >>> 0), 0n);
    return this.lazyMask;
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
    const forms = [lowerPoint(upper), ...secondFormsOf(upper)].filter((form) => upperPoint(form) === upper);
    return upper < 128 ? [point] : [point, upper, ...forms];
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

let secondForms: readonly (readonly [form: number, capital: number])[] | undefined;

function secondFormsOf(upper: number): number[] {
  secondForms ??= SECOND_FORMS.map((form) => [form, upperPoint(form)]);
  return secondForms.filter(([, capital]) => capital === upper).map(([form]) => form);
}

function asciiWords(ranges: readonly Range[], ignoreCase: boolean): number[] {
  const words: [number, number, number, number] = [0, 0, 0, 0];
  for (const [first, last] of ranges) {
    for (let code = first; code <= last && code < 128; code++) words[code >> 5]! |= 1 << code;
  }
  const folded = ignoreCase ? (words[2] | words[3]) & LETTERS : 0;
  return [words[0], words[1], words[2] | folded, words[3] | folded];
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
