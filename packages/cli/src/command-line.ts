import type { Options } from "yargs";
import parser from "yargs-parser";
import { FLAGS, type Flags } from "./flags.ts";
import { usageError } from "./refusal.ts";

export interface CommandLine {
  readonly subcommand?: "mcp";
  readonly flags: Flags;
  /** The first word that is not a flag, and everything after it. */
  readonly operands: readonly string[];
}

const aliasesOf = (flag: Options): string[] => [flag.alias ?? []].flat();

/** Unlike a script's name, `mcp` may be followed by more flags of ours. A script of that name runs as `./mcp`. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
  const line = parseWords(argv);
  if (line.operands[0] !== "mcp" || line.flags.c) return line;
  return { subcommand: "mcp", ...parseWords(argv.toSpliced(-line.operands.length, 1)) };
}

/** Calls yargs's parser directly: importing the whole of yargs takes longer than most scripts run. */
function parseWords(argv: readonly string[]): CommandLine {
  const { argv: parsed, error } = parser.detailed([...argv], parserOptions());
  if (error) throw usageError(error.message);
  const { _: words, ...flags } = parsed;
  const known = Object.entries<Options>(FLAGS).flatMap(([name, flag]) => [name, ...aliasesOf(flag)]);
  const unknown = Object.keys(flags).find((name) => !known.includes(name));
  if (unknown) throw usageError(`${unknown.length === 1 ? "-" : "--"}${unknown}: invalid option`);
  const repeated = Object.keys(flags).find(
    (name) => Array.isArray(flags[name]) && !(FLAGS as Record<string, Options>)[name]?.array,
  );
  if (repeated) throw usageError(`--${repeated}: given more than once`);
  // To bash, a lone `-` only marks the end of the options.
  const operands = words.map(String).slice(words[0] === "-" ? 1 : 0);
  return { flags: flags as Flags, operands };
}

function parserOptions(): parser.Options {
  const entries = Object.entries<Options>(FLAGS);
  const namesOfType = (type: Options["type"]): string[] =>
    entries.filter(([, flag]) => flag.type === type).map(([name]) => name);
  return {
    boolean: namesOfType("boolean"),
    array: entries.filter(([, flag]) => flag.array).map(([name]) => name),
    string: namesOfType("string"),
    alias: Object.fromEntries(entries.map(([name, flag]) => [name, aliasesOf(flag)])),
    narg: Object.fromEntries(entries.map(([name, flag]) => [name, flag.nargs ?? 1])),
    configuration: {
      "halt-at-non-option": true,
      "greedy-arrays": false,
      "parse-positional-numbers": false,
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
    },
  };
}
