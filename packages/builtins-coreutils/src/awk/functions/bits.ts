import { Fatal } from "../errors.ts";
import { type BuiltinFunction, plain } from "./signature.ts";

const DOUBLE_BITS = 53;
const WORD_BITS = 64;

export const functions = {
  and: combining("and", (a, b) => a & b),
  or: combining("or", (a, b) => a | b),
  xor: combining("xor", (a, b) => a ^ b),
  lshift: shifting("lshift", (value, count) => value << count),
  rshift: shifting("rshift", (value, count) => value >> count),
  compl: plain(["number"], "number", (_, value) => {
    if (value < 0) throw new Fatal(`compl(${value.toFixed(6)}): negative value is not allowed`);
    return toDouble(~toWord(value));
  }),
};

function combining(name: string, combine: (a: bigint, b: bigint) => bigint): BuiltinFunction {
  return plain(["rest"], "number", (awk, args) => {
    if (args.length < 2) throw new Fatal(`${name}: called with less than two arguments`);
    const words = args.map((arg, index) => {
      const value = awk.number(arg);
      if (value < 0) throw new Fatal(`${name}: argument ${index + 1} negative value ${awk.text(value)} is not allowed`);
      return toWord(value);
    });
    return toDouble(words.reduce(combine));
  });
}

function shifting(name: string, shift: (value: bigint, count: bigint) => bigint): BuiltinFunction {
  return plain(["number", "number"], "number", (_, value, count) => {
    if (value < 0 || count < 0)
      throw new Fatal(`${name}(${value.toFixed(6)}, ${count.toFixed(6)}): negative values are not allowed`);
    return toDouble(shift(toWord(value), toWord(count) % BigInt(WORD_BITS)));
  });
}

const toWord = (value: number): bigint => (value < 2 ** WORD_BITS ? BigInt(Math.trunc(value)) : 0n);

/** Of a word with more significant bits than a double holds, the highest are dropped. */
function toDouble(bits: bigint): number {
  const word = BigInt.asUintN(WORD_BITS, bits);
  if (word <= Number.MAX_SAFE_INTEGER) return Number(word);
  const lowestBit = word & -word;
  return Number(BigInt.asUintN(DOUBLE_BITS, word / lowestBit) * lowestBit);
}
