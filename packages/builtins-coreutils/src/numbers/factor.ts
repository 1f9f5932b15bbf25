import { type Meter, PAUSE, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { chargeDigits, magnitudeOf } from "./big-integers.ts";

const TRIAL_LIMIT = 10_000;
/** No composite number below 3.3e24 passes the first 13 of these. */
const WITNESSES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n, 41n, 43n, 47n, 53n, 59n, 61n, 67n, 71n];
const TURNS_PER_GCD = 64;

export const factor = builtin({
  name: "factor",
  summary: "print the prime factors of numbers, given as operands or on standard input",
  usage: "[NUMBER]...",
  options: {},
  *run(ctx, { operands }) {
    for (const operand of operands) yield* print(ctx, operand);
    if (operands.length > 0) return;
    for (let line = yield* ctx.stdin.readLine(); line !== undefined; line = yield* ctx.stdin.readLine())
      for (const [word] of line.matchAll(/[^ \t]+/g)) yield* print(ctx, word);
  },
});

function* print(ctx: Context, word: string): Task<void> {
  const digits = /^ *\+?(\d+)$/.exec(word)?.[1];
  if (digits === undefined) return yield* ctx.fail(`${quoteValue(word)} is not a valid positive integer`);
  chargeDigits(digits.length, ctx.meter);
  const number = BigInt(digits);
  const factors = number < TRIAL_LIMIT ** 2 ? smallFactors(Number(number)) : yield* largeFactors(number, ctx.meter);
  yield* ctx.write(`${number}:${factors.length > 0 ? " " : ""}${factors.join(" ")}\n`);
  if (ctx.meter.step(20)) yield PAUSE;
}

function smallFactors(number: number): number[] {
  const factors: number[] = [];
  let rest = number;
  for (let divisor = 2; divisor * divisor <= rest; divisor += divisor === 2 ? 1 : 2)
    for (; rest % divisor === 0; rest /= divisor) factors.push(divisor);
  if (rest > 1) factors.push(rest);
  return factors;
}

function* largeFactors(number: bigint, meter: Meter): Task<bigint[]> {
  const factors: bigint[] = [];
  const cost = costOf(number);
  let rest = number;
  for (let divisor = 2n; divisor < TRIAL_LIMIT && divisor * divisor <= rest;) {
    if (rest % divisor === 0n) {
      factors.push(divisor);
      rest /= divisor;
    } else divisor += divisor === 2n ? 1n : 2n;
    if (meter.step(cost)) yield PAUSE;
  }
  const unsplit = rest > 1n ? [rest] : [];
  for (let part = unsplit.pop(); part; part = unsplit.pop()) {
    if (part < TRIAL_LIMIT ** 2 || (yield* isPrime(part, meter))) factors.push(part);
    else {
      const divisor = yield* findDivisor(part, meter);
      unsplit.push(divisor, part / divisor);
    }
  }
  return factors.sort((a, b) => Number(a - b));
}

/** The steps of one multiplication modulo a number. */
const costOf = (number: bigint): number => 1 + Math.floor(magnitudeOf(number) / 8);

/** The Miller-Rabin test. */
function* isPrime(number: bigint, meter: Meter): Task<boolean> {
  const bits = (number - 1n).toString(2);
  const lastOne = bits.lastIndexOf("1");
  const cost = 2 * costOf(number);
  for (const witness of WITNESSES) {
    let power = 1n;
    let passes = false;
    for (let at = 0; at < bits.length - 1 && !passes; at++) {
      power = (power * power * (bits[at] === "1" ? witness : 1n)) % number;
      passes = (at === lastOne && power === 1n) || (at >= lastOne && power === number - 1n);
      if (meter.step(cost)) yield PAUSE;
    }
    if (!passes) return false;
  }
  return true;
}

/** Pollard's rho, in Brent's form. A walk that finds every factor at once is tried again with another offset. */
function* findDivisor(number: bigint, meter: Meter): Task<bigint> {
  const cost = 2 * costOf(number);
  for (let offset = 1n; ; offset++) {
    let [anchor, walker, product, divisor] = [2n, 2n, 1n, 1n];
    for (let turn = 1, nextAnchor = 1; divisor === 1n; turn++) {
      walker = (walker * walker + offset) % number;
      product = (product * (walker - anchor + number)) % number;
      if (turn % TURNS_PER_GCD === 0 || offset > 1n) divisor = yield* commonDivisor(product, number, meter);
      if (turn === nextAnchor) [anchor, nextAnchor] = [walker, turn * 2];
      if (meter.step(cost)) yield PAUSE;
    }
    if (divisor !== number) return divisor;
  }
}

function* commonDivisor(first: bigint, second: bigint, meter: Meter): Task<bigint> {
  const cost = costOf(second);
  let [a, b] = [first, second];
  while (b !== 0n) {
    [a, b] = [b, a % b];
    if (meter.step(cost)) yield PAUSE;
  }
  return a;
}
