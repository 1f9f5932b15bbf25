import { compileRegex, Failure, type Regex, type RegexOptions, type Task } from "@sandshell/bashkit-base";
import { type Context, lastGiven } from "@sandshell/bashkit-core";
import { readPatterns, splitPatterns } from "../lines/patterns.ts";
import type { GrepArguments } from "./options.ts";

const SYNTAXES = {
  basicRegexp: "basic",
  extendedRegexp: "extended",
  fixedStrings: "fixed",
  perlRegexp: "perl",
} as const;
const MATCHERS = Object.keys(SYNTAXES) as (keyof typeof SYNTAXES)[];
/** An escape or a bracket expression, to be passed over, or a repetition that has nothing before it. */
const LEADING_REPETITION = /\\.|\[\^?\]?(?:\[:[a-z]*:\]|[^\]])*\]?|(?<=^\^?|(?<!\\)[(|]\^?)([*+?]|\{[0-9,]+\})/g;

/** The patterns of one `-e`, or of one `-f` with the file's name. */
export interface Source {
  readonly patterns: readonly string[];
  readonly file?: string;
}

export function* readSources(ctx: Context, { given }: GrepArguments): Task<Source[]> {
  const sources: Source[] = [];
  for (const { name, value = "" } of given) {
    if (name === "regexp") sources.push({ patterns: splitPatterns(ctx, value) });
    if (name === "file")
      sources.push({ patterns: yield* ctx.require(readPatterns(ctx, value), () => value), file: value });
  }
  return sources;
}

export function regexOptionsOf(ctx: Context, args: GrepArguments): RegexOptions {
  const { options } = args;
  const matchers = MATCHERS.filter((name) => options[name]);
  if (matchers.length > 1) throw new Failure("conflicting matchers specified");
  return {
    syntax: SYNTAXES[matchers[0] ?? "basicRegexp"],
    flavor: "grep",
    ignoreCase: lastGiven(args, "ignoreCase", "noIgnoreCase") === "ignoreCase",
    bytes: ctx.byteLocale,
    whole: options.lineRegexp ? "line" : options.wordRegexp && "word",
  };
}

export function* compilePatterns(ctx: Context, sources: readonly Source[], options: RegexOptions): Task<Regex> {
  const patterns = sources.length === 1 ? sources[0]!.patterns : sources.flatMap((source) => source.patterns);
  if (options.syntax === "perl" && new Set(patterns).size > 1) {
    throw new Failure("the -P option only supports a single pattern");
  }
  let regex: Regex;
  try {
    regex = compileRegex(patterns, options);
  } catch (thrown) {
    throw (thrown instanceof Failure && blame(sources, options, thrown)) || thrown;
  }
  if (options.syntax === "extended") for (const warning of patterns.flatMap(warningsFor)) yield* ctx.warn(warning);
  return regex;
}

/** Names the line, if the bad pattern came from a file. */
function blame(sources: readonly Source[], options: RegexOptions, { message }: Failure): Failure | undefined {
  if (message.endsWith("too big")) return undefined;
  for (const { patterns, file } of sources) {
    const index = patterns.findIndex((pattern) => !compiles(pattern, options));
    if (index >= 0) return file === undefined ? undefined : new Failure(`${file}:${index + 1}: ${message}`);
  }
  return undefined;
}

function compiles(pattern: string, options: RegexOptions): boolean {
  try {
    compileRegex(pattern, options);
    return true;
  } catch (thrown) {
    if (thrown instanceof Failure) return false;
    throw thrown;
  }
}

function warningsFor(pattern: string): string[] {
  if (!/(?:^|[(|])\^?[*+?{]/.test(pattern)) return [];
  return [...pattern.matchAll(LEADING_REPETITION)]
    .flatMap(([, operator]) => operator ?? [])
    .map((operator) => `warning: ${operator.length > 1 ? "{...}" : operator} at start of expression`);
}
