// The functions of `bc -l`. Each works to as many digits as GNU's does, so that even the last digit agrees.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { absolute, chargeDigits } from "../big-integers.ts";
import { Arithmetic, type Decimal, decimal, negate, ONE, whole, ZERO } from "./decimal.ts";

export interface LibraryFunction {
  readonly kind: "library";
  readonly arity: number;
  compute(math: Arithmetic, ...values: Decimal[]): Task<Decimal>;
}

export const LIBRARY: ReadonlyMap<string, LibraryFunction> = new Map([
  ["s", { kind: "library", arity: 1, compute: sine }],
  ["c", { kind: "library", arity: 1, compute: cosine }],
  ["a", { kind: "library", arity: 1, compute: arctangent }],
  ["l", { kind: "library", arity: 1, compute: logarithm }],
  ["e", { kind: "library", arity: 1, compute: exponential }],
  ["j", { kind: "library", arity: 2, compute: bessel }],
]);

const TWO = decimal(2n);
const FOUR = decimal(4n);
const HALF = decimal(5n, 1);
const FIFTH = decimal(2n, 1);
const KNOWN_DIGITS = 60;
const ARCTANGENT_OF_ONE = decimal(785398163397448309615660845819875721049292349843776455243736n, KNOWN_DIGITS);
const ARCTANGENT_OF_FIFTH = decimal(197395559849880758370049765194790293447585103787852101517688n, KNOWN_DIGITS);

const magnitude = (x: Decimal): Decimal => (x.units < 0n ? negate(x) : x);
const negateIf = (condition: boolean, x: Decimal): Decimal => (condition ? negate(x) : x);

function workingTo(scale: number, { meter }: Arithmetic): Arithmetic {
  const work = new Arithmetic(meter);
  work.scale = Math.floor(scale);
  return work;
}

/** Adds terms to `first` until one is too small to show. */
function* series(work: Arithmetic, first: Decimal, termAt: (index: number) => Decimal): Task<Decimal> {
  let sum = first;
  for (let index = 1, term = termAt(1); term.units !== 0n; term = termAt(++index)) {
    sum = work.add(sum, term);
    if (work.meter.step()) yield PAUSE;
  }
  return sum;
}

/** x + x·ratio/3 + x·ratio²/5 + … */
function oddSeries(work: Arithmetic, x: Decimal, ratio: Decimal): Task<Decimal> {
  let power = x;
  return series(work, x, (index) => {
    power = work.multiply(power, ratio);
    return work.divide(power, whole(2 * index + 1));
  });
}

/** Halves x until the series converges quickly, and squares the sum as often. */
function* exponential(math: Arithmetic, argument: Decimal): Task<Decimal> {
  let x = magnitude(argument);
  const work = workingTo(math.scale + 6 + Number(math.unitsAt(math.multiply(x, decimal(44n, 2)), 0)), math);
  chargeDigits(work.scale, work.meter);
  let halvings = 0;
  for (; work.compare(x, ONE) > 0; halvings++) x = work.divide(x, TWO, x.scale + 1);
  let power = x;
  let factorial = ONE;
  let sum = yield* series(work, work.add(ONE, x), (index) => {
    power = work.multiply(power, x);
    factorial = work.multiply(factorial, whole(index + 1));
    return work.divide(power, factorial);
  });
  for (; halvings > 0; halvings--) {
    sum = work.multiply(sum, sum);
    if (work.meter.step()) yield PAUSE;
  }
  return argument.units < 0n ? math.divide(ONE, sum) : math.rescale(sum, math.scale);
}

/** Takes square roots until x is near 1. What has no logarithm gets a large negative number. */
function* logarithm(math: Arithmetic, argument: Decimal): Task<Decimal> {
  if (argument.units <= 0n) return math.rescale(decimal(1n - math.powerOfTen(math.scale)), math.scale);
  const work = workingTo(math.scale + 6, math);
  let x = argument;
  let factor = 2;
  for (; work.compare(x, TWO) >= 0 || work.compare(x, HALF) <= 0; factor *= 2) {
    x = work.squareRoot(x);
    if (work.meter.step()) yield PAUSE;
  }
  const ratio = work.divide(work.subtract(x, ONE), work.add(x, ONE));
  const sum = yield* oddSeries(work, ratio, work.multiply(ratio, ratio));
  return math.rescale(work.multiply(whole(factor), sum), math.scale);
}

/** Takes away half turns until x is within a quarter turn of zero. */
function* sine(math: Arithmetic, argument: Decimal): Task<Decimal> {
  const eighthTurn = yield* arctangent(workingTo((math.scale * 11) / 10 + 2, math), ONE);
  const work = workingTo(math.scale + 2, math);
  const halfTurns = (work.divide(magnitude(argument), eighthTurn, 0).units + 2n) / 4n;
  const rest = work.subtract(magnitude(argument), work.multiply(decimal(4n * halfTurns), eighthTurn));
  const x = negateIf(halfTurns % 2n === 1n, rest);
  const ratio = negate(work.multiply(x, x));
  let term = x;
  const sum = yield* series(work, x, (index) => {
    term = work.multiply(term, work.divide(ratio, whole(2 * index * (2 * index + 1))));
    return term;
  });
  return math.rescale(negateIf(argument.units < 0n, sum), math.scale);
}

function* cosine(math: Arithmetic, x: Decimal): Task<Decimal> {
  const work = workingTo((math.scale * 12) / 10, math);
  const quarterTurn = work.multiply(yield* arctangent(work, ONE), TWO);
  return math.rescale(yield* sine(work, work.add(x, quarterTurn)), math.scale);
}

/** Takes away the angle whose tangent is 1/5 until x is no more than that. */
function* arctangent(math: Arithmetic, argument: Decimal): Task<Decimal> {
  const finish = (angle: Decimal): Decimal => math.rescale(negateIf(argument.units < 0n, angle), math.scale);
  let x = magnitude(argument);
  if (math.scale <= KNOWN_DIGITS && math.compare(x, ONE) === 0) return finish(ARCTANGENT_OF_ONE);
  if (math.scale <= KNOWN_DIGITS && math.compare(x, FIFTH) === 0) return finish(ARCTANGENT_OF_FIFTH);
  const step = math.compare(x, FIFTH) > 0 ? yield* arctangent(workingTo(math.scale + 5, math), FIFTH) : ZERO;
  const work = workingTo(math.scale + 3, math);
  let taken = ZERO;
  while (work.compare(x, FIFTH) > 0) {
    x = work.divide(work.subtract(x, FIFTH), work.add(ONE, work.multiply(x, FIFTH)));
    taken = work.add(taken, step);
    if (work.meter.step()) yield PAUSE;
  }
  return finish(work.add(taken, yield* oddSeries(work, x, negate(work.multiply(x, x)))));
}

function* bessel(math: Arithmetic, signedOrder: Decimal, x: Decimal): Task<Decimal> {
  const signed = math.unitsAt(signedOrder, 0);
  const order = absolute(signed);
  const work = workingTo(math.scale * 1.5, math);
  let factor = work.divide(work.power(x, order), work.power(TWO, order));
  for (let divisor = 2n; divisor <= order && factor.units !== 0n; divisor++) {
    factor = work.divide(factor, decimal(divisor));
    if (work.meter.step()) yield PAUSE;
  }
  const ratio = work.divide(negate(work.multiply(x, x)), FOUR);
  work.scale += work.length(factor) - factor.scale;
  let term = ONE;
  const sum = yield* series(work, ONE, (index) => {
    term = work.divide(work.multiply(term, ratio), decimal(BigInt(index) * (order + BigInt(index))));
    return term;
  });
  return math.rescale(negateIf(signed % 2n < 0n, math.multiply(factor, sum)), math.scale);
}
