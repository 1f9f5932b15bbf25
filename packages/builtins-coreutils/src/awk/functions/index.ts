import * as arrays from "./arrays.ts";
import * as bits from "./bits.ts";
import * as io from "./io.ts";
import * as math from "./math.ts";
import * as patterns from "./patterns.ts";
import type { BuiltinFunction } from "./signature.ts";
import * as strings from "./strings.ts";
import * as time from "./time.ts";

export { takes } from "./signature.ts";

export const BUILTINS: ReadonlyMap<string, BuiltinFunction> = new Map(
  [arrays, bits, io, math, patterns, strings, time].flatMap(({ functions }) => Object.entries(functions)),
);
