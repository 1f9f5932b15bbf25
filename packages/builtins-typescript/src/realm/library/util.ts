import { parseArgs } from "@pkgjs/parseargs";
import { isDeepStrictEqual } from "assert/build/internal/util/comparisons.js";
import { callbackify, debuglog, deprecate, inherits, promisify } from "util";
import { TextDecoder, TextEncoder } from "../globals/text.ts";
import { format, formatWithOptions, inspect, stripVTControlCharacters, types } from "./inspect.ts";

export { promisify };

export const util = {
  callbackify,
  debuglog,
  deprecate,
  format,
  formatWithOptions,
  inherits,
  inspect,
  isArray: Array.isArray,
  isDeepStrictEqual,
  parseArgs,
  promisify,
  stripVTControlCharacters,
  TextDecoder,
  TextEncoder,
  types,
};
