import { parseArgs } from "@pkgjs/parseargs";
import { isDeepStrictEqual } from "assert/build/internal/util/comparisons.js";
import { callbackify, debuglog, deprecate, inherits, promisify } from "util";
import { codedError } from "../errors.ts";
import { TextDecoder, TextEncoder } from "../globals/text.ts";
import { host } from "../host.ts";
import { process } from "../lifetime.ts";
import { format, formatWithOptions, inspect, stripVTControlCharacters, types } from "./inspect.ts";

export { promisify };

function styleText(
  style: string | string[],
  text: string,
  { validateStream = true, stream = Object(process).stdout } = {},
): string {
  const { FORCE_COLOR, NO_COLOR } = process.env;
  const hasColour = FORCE_COLOR === undefined ? stream.isTTY && !NO_COLOR : /^([123]?|true)$/.test(FORCE_COLOR);
  const styled = [style].flat().reduceRight((inner, name) => {
    const codes = Reflect.get(inspect.colors, name);
    if (codes) return `\x1b[${codes[0]}m${inner}\x1b[${codes[1]}m`;
    if (name === "none") return inner;
    throw codedError("ERR_INVALID_ARG_VALUE", `The argument 'format' is not a style. Received '${name}'`, TypeError);
  }, text);
  return hasColour || !validateStream ? styled : text;
}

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
  parseEnv: (text: string): object => host.parseEnv(text),
  promisify,
  styleText,
  stripVTControlCharacters,
  TextDecoder,
  TextEncoder,
  types,
};
