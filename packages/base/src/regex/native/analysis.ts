// Two things must be known before a pattern goes to the native RegExp, which backtracks and cannot be stopped: the most
// work that one attempt can take, and whether the first match that it finds is the longest. Both come from one walk
// from right to left, which sums up each node together with all that follows it.
import { childrenOf, contains, firstMask, isNullable, type Node, type NodeOf, UNBOUNDED } from "../tree.ts";
import { ENDLESS, everywhere, larger, type Polynomial, plus, times } from "./polynomial.ts";

/** What is known of the rest of a pattern, from some point to its end. */
export interface Rest {
  /** The most work to try it at one position. */
  readonly cost: Polynomial;
  /** The mask of the characters that it may take first, and the most work when the next one is none of them. */
  readonly first: bigint;
  readonly refusal: number;
  readonly nullable: boolean;
  /** The masks of the characters that it must take before it has any choice. */
  readonly run: readonly bigint[];
  /** Whether it cannot fail. A search then comes here only once, so its loops need not be counted. */
  readonly certain: boolean;
  /** Whether two ways through it can both get far. */
  readonly ambiguous: boolean;
  /** Whether its first match is its longest. */
  readonly longestFirst: boolean;
  /** Whether, besides, a later start never gives an earlier end. */
  readonly monotone: boolean;
}

const END: Rest = {
  cost: [1],
  first: 0n,
  refusal: 1,
  nullable: true,
  run: [],
  certain: false,
  ambiguous: false,
  longestFirst: true,
  monotone: true,
};
const UNKNOWN: Rest = {
  ...END,
  cost: ENDLESS,
  refusal: UNBOUNDED,
  first: -1n,
  ambiguous: true,
  longestFirst: false,
  monotone: false,
};

const MAX_RUN = 6;
const MAX_COMPARED_OPTIONS = 32;
const MAX_UNROLLED = 16;
const ASSERTION_COST = 3;
const GROUP_COST = 3;
/** Only a greedy loop with no count runs without a stack. */
const COUNTED_TURN_COST = 10;

export const analyzePattern = (tree: Node): Rest => analyze(tree, { ...END, certain: true });

function analyze(node: Node, rest: Rest): Rest {
  switch (node.kind) {
    case "char":
      return afterChars(node, 1, rest);
    case "sequence":
      return node.items.reduceRight((after, item) => analyze(item, after), rest);
    case "choice":
      return either(node.items.map((item) => analyze(item, rest)));
    case "repeat":
      return node.body.kind === "char" ? repeatChar(node, node.body, rest) : repeatGroup(node, rest);
    case "group":
      return analyze(node.body, costing(GROUP_COST, rest));
    case "assert":
      return { ...costing(ASSERTION_COST, rest), certain: false };
    case "keep":
      return rest;
    case "look":
      return { ...look(node, rest), certain: false };
    default:
      return UNKNOWN;
  }
}

function costing(work: number, rest: Rest): Rest {
  return { ...rest, cost: plus(rest.cost, [work]), refusal: rest.refusal + work };
}

/** Characters beyond ASCII are spelled as alternatives, each of which may be tried. */
const costOf = ({ set }: NodeOf<"char">): number => 1 + (set.negated ? 1 : 0) + (set.listed?.length ?? 0) / 4;

function afterChars(char: NodeOf<"char">, count: number, rest: Rest): Rest {
  if (count === 0) return rest;
  const { mask } = char.set;
  const run = [...new Array<bigint>(Math.min(count, MAX_RUN)).fill(mask), ...rest.run].slice(0, MAX_RUN);
  return {
    ...rest,
    cost: plus(rest.cost, [count * (costOf(char) + (count > 1 ? COUNTED_TURN_COST / 2 : 0))]),
    first: mask,
    refusal: costOf(char),
    nullable: false,
    certain: false,
    run,
  };
}

/** The most work that it wastes where another way, which excludes it, is the right one. */
const waste = ({ refusal }: Rest): number => refusal + MAX_RUN;

const runsDiffer = (a: Rest, b: Rest): boolean =>
  a.run.some((mask, at) => at < b.run.length && (mask & b.run[at]!) === 0n);

function either(options: readonly Rest[]): Rest {
  const exclusive =
    options.length <= MAX_COMPARED_OPTIONS &&
    options.every((a, index) => options.slice(index + 1).every((b) => (a.first & b.first) === 0n || runsDiffer(a, b)));
  const costs = options.map(({ cost }) => cost);
  const wasted = options.reduce((sum, option) => sum + waste(option), 0);
  return {
    cost: exclusive ? plus(costs.reduce(larger, [0]), [wasted]) : costs.reduce(plus, [1]),
    first: options.reduce((mask, { first }) => mask | first, 0n),
    refusal: options.reduce((sum, { refusal }) => sum + refusal, 1),
    nullable: options.some(({ nullable }) => nullable),
    run: [],
    certain: options.some(({ certain }) => certain),
    ambiguous: !exclusive || options.some(({ ambiguous }) => ambiguous),
    longestFirst:
      exclusive &&
      options.every((option, index) => option.longestFirst && (!option.nullable || index === options.length - 1)),
    monotone: false,
  };
}

/** Once for each number of optional turns that a repeat can take. */
function eachTurn({ min, max }: NodeOf<"repeat">, work: Polynomial): Polynomial {
  return max === UNBOUNDED ? everywhere(work) : times(work, max - min + 1);
}

function repeatChar(node: NodeOf<"repeat">, char: NodeOf<"char">, rest: Rest): Rest {
  if (node.min === node.max) return afterChars(char, node.min, rest);
  const { mask } = char.set;
  // In `[0-9]*7 x` the space cannot be a digit, so only one place to leave the loop gets past it.
  const barrier = (mask & rest.first) === 0n ? 0 : rest.run.findIndex((later) => (later & mask) === 0n);
  const step = costOf(char) + (node.max === UNBOUNDED && !node.lazy ? 0 : COUNTED_TURN_COST);
  const searching =
    barrier < 0
      ? eachTurn(node, plus(rest.cost, [step]))
      : plus(eachTurn(node, [step + rest.refusal + 2 * barrier]), rest.cost);
  const loop: Rest = {
    cost: rest.certain ? plus(rest.cost, [step]) : searching,
    first: mask | rest.first,
    refusal: step + rest.refusal,
    nullable: rest.nullable,
    run: [],
    certain: rest.certain,
    ambiguous: rest.ambiguous || barrier < 0,
    longestFirst: rest.monotone || (barrier >= 0 && rest.longestFirst),
    monotone: rest.monotone,
  };
  return afterChars(char, node.min, loop);
}

function repeatGroup(node: NodeOf<"repeat">, rest: Rest): Rest {
  const { body, min, max } = node;
  // JavaScript has its own rule for a turn that takes nothing.
  if (max > 1 && isNullable(body)) return UNKNOWN;
  const nests = contains(body, (inner) => inner.kind === "repeat" && inner.body.kind !== "char" && inner.max > 1);
  if (max > (nests ? 1 : MAX_UNROLLED)) return loopGroup(node, rest);
  let after = rest;
  for (let turn = max; turn > 0; turn--) {
    const taken = analyze(body, after);
    after = turn > min ? either([taken, rest]) : taken;
  }
  return after;
}

function loopGroup(node: NodeOf<"repeat">, rest: Rest): Rest {
  const opening = firstMask(node.body);
  const first = opening | rest.first;
  const turn = analyze(node.body, { ...END, first, nullable: rest.nullable, monotone: false });
  if (turn.ambiguous) return UNKNOWN;
  const exclusive = (opening & rest.first) === 0n || runsDiffer(turn, rest);
  // Each way that a turn gives up may first try another turn, and the rest, and be refused by both.
  const work = times(turn.cost, 1 + turn.refusal + rest.refusal);
  const turns = plus(times(work, node.min + 1), eachTurn(node, plus(work, [waste(rest)])));
  return {
    cost: plus(turns, exclusive ? rest.cost : eachTurn(node, rest.cost)),
    first: node.min > 0 ? opening : first,
    refusal: turn.refusal + rest.refusal,
    nullable: node.min === 0 && rest.nullable,
    run: [],
    certain: false,
    ambiguous: rest.ambiguous || !exclusive,
    longestFirst: exclusive && turn.longestFirst && rest.longestFirst,
    monotone: false,
  };
}

function look({ body, behind }: NodeOf<"look">, rest: Rest): Rest {
  // Backwards, other choices exclude each other than forwards: allow only a choice among plain runs.
  const branches = body.kind === "choice" ? childrenOf(body) : [body];
  const chooses = (node: Node): boolean => node.kind === "choice" || node.kind === "look";
  if (behind && branches.some((branch) => contains(branch, chooses))) return UNKNOWN;
  const cost = branches.map((branch) => analyze(branch, END).cost).reduce(plus, [1]);
  if (cost.length === 1) return { ...costing(cost[0]!, rest), run: [] };
  // It may read far before the next character is even tried.
  return { ...rest, cost: plus(cost, rest.cost), first: -1n, run: [] };
}
