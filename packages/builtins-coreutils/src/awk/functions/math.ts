import { parseLiteral } from "../runtime/numbers.ts";
import { RandomNumbers } from "../runtime/random.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isTrue, numericValue, type Scalar } from "../runtime/values.ts";
import { plain } from "./signature.ts";

const FIRST_SEED = 1;

export const functions = {
  int: plain(["number"], "number", (_, x) => Math.trunc(x)),
  sin: plain(["number"], "number", (_, x) => Math.sin(x)),
  cos: plain(["number"], "number", (_, x) => Math.cos(x)),
  atan2: plain(["number", "number"], "number", (_, y, x) => Math.atan2(y, x)),
  exp: plain(["number"], "number", exp),
  log: plain(["number"], "number", (awk, x) => Math.log(warnIfNegative(awk, "log", x))),
  sqrt: plain(["number"], "number", (awk, x) => Math.sqrt(warnIfNegative(awk, "sqrt", x))),
  rand: plain([], "number", rand),
  srand: plain(["number?"], "number", srand),
  strtonum: plain(["scalar"], "number", strtonum),
  mkbool: plain(["scalar"], "number", (_, value) => Number(isTrue(value))),
};

function exp(awk: Runtime, x: number): number {
  const result = Math.exp(x);
  if (Number.isFinite(x) && (result === 0 || !Number.isFinite(result)))
    awk.warn(`exp: argument ${awk.text(x)} is out of range`);
  return result;
}

function warnIfNegative(awk: Runtime, name: string, x: number): number {
  if (x < 0) awk.warn(`${name}: received negative argument ${awk.text(x)}`);
  return x;
}

function rand(awk: Runtime): number {
  awk.random ??= new RandomNumbers(FIRST_SEED);
  return awk.random.next();
}

function srand(awk: Runtime, seed = awk.ctx.machine.clock.now() / 1000): number {
  const previous = awk.random?.seed ?? FIRST_SEED;
  awk.fuel -= 200;
  awk.random = new RandomNumbers(Math.trunc(seed));
  return previous;
}

function strtonum(awk: Runtime, value: Scalar): number {
  const number = numericValue(value);
  if (number !== undefined) return number;
  const text = awk.text(value);
  awk.spend(text.length);
  return parseLiteral(text);
}
