import {
  compileRegex,
  escapeRegex,
  Failure,
  type Regex,
  type RegexOptions,
  toLowerCase,
} from "@sandshell/bashkit-base";
import type { Options } from "./options.ts";
import { checkPattern, parseError } from "./pattern-errors.ts";

/** What holds capitals that are not text to find. */
const NOT_LITERAL = /\\[pPxuU]\{[^}]*\}|\\[pP].|\\.|\(\?P?<\w+>|\(\?[a-zU-]+/gs;
const MAY_MATCH_NEWLINE = /[\n^$]|\\[nsWDPpxuvRAz]|\(\?[a-zU]*s|\[:(?:space|cntrl|ascii):/;

export function compilePatterns(patterns: readonly string[], options: Options): Regex {
  const { engine = options.pcre2 ? "pcre2" : options.autoHybridRegex ? "auto" : "default" } = options;
  const regexOptions: RegexOptions = {
    syntax: options.fixedStrings ? "fixed" : "perl",
    ignoreCase: options.ignoreCase || (options.smartCase && !patterns.some((it) => hasCapital(it, options))),
    multiline: options.multiline || options.nullData,
    bytes: options.noUnicode,
    whole: options.lineRegexp ? "line" : options.wordRegexp && "word",
  };
  const dotAll = options.multiline && options.multilineDotall && !options.fixedStrings;
  const sources = dotAll ? patterns.map((pattern) => `(?s)${pattern}`) : patterns;
  if (engine === "pcre2") return compileAsPcre(sources, regexOptions);
  try {
    const whole = options.fixedStrings ? patterns.filter((it) => it.includes("\n")).map(escapeRegex) : patterns;
    for (const pattern of whole) checkPattern(pattern, regexOptions.multiline === true);
    return reworded(
      () => compileRegex(sources, { ...regexOptions, flavor: "rg" }),
      (reason) => parseError(patterns.join("|"), reason),
    );
  } catch (thrown) {
    if (engine === "default" || !(thrown instanceof Failure)) throw thrown;
    return compileAsPcre(sources, regexOptions);
  }
}

/** Even with `-U`, patterns that cannot match a newline are searched, and so counted, by lines. */
export function spansLines(patterns: readonly string[], { multiline, multilineDotall }: Options): boolean {
  return (
    multiline === true && patterns.some((it) => MAY_MATCH_NEWLINE.test(it) || (multilineDotall && it.includes(".")))
  );
}

function compileAsPcre(sources: readonly string[], options: RegexOptions): Regex {
  return reworded(
    () => compileRegex(sources, options),
    (reason) => new Failure(`PCRE2: error compiling pattern: ${reason}`),
  );
}

function reworded(compile: () => Regex, reword: (reason: string) => Failure): Regex {
  try {
    return compile();
  } catch (thrown) {
    throw thrown instanceof Failure ? reword(thrown.message) : thrown;
  }
}

function hasCapital(pattern: string, { fixedStrings }: Options): boolean {
  const literals = fixedStrings ? pattern : pattern.replace(NOT_LITERAL, "");
  return literals !== toLowerCase(literals);
}
