import type { InferredOptionTypes, Options } from "yargs";
import parser from "yargs-parser";
import { usageError } from "./refusal.ts";

// Without `nargs: 0`, the script of `bashkit -c false` would be taken for the switch's value.
const SWITCH = { type: "boolean", nargs: 0 } as const;

/** Every flag, declared once: parsing, types and `--help` follow from this table. */
export const FLAGS = {
  c: { ...SWITCH, describe: "Take the script from the first operand" },
  help: { ...SWITCH, alias: "h", describe: "Show this help" },
  version: { ...SWITCH, describe: "Show the version" },
} as const satisfies Record<string, Options>;

export interface CommandLine {
  readonly flags: InferredOptionTypes<typeof FLAGS>;
  /** The first word that is not a flag, and everything after it. */
  readonly operands: readonly string[];
}

const aliasesOf = (flag: Options): string[] => [flag.alias ?? []].flat();

/** Calls yargs's parser directly: importing the whole of yargs takes longer than most scripts run. */
export function parseCommandLine(argv: readonly string[]): CommandLine {
  const { argv: parsed, error } = parser.detailed([...argv], parserOptions());
  if (error) throw usageError(error.message);
  const { _: words, ...flags } = parsed;
  const known = Object.entries<Options>(FLAGS).flatMap(([name, flag]) => [name, ...aliasesOf(flag)]);
  const unknown = Object.keys(flags).find((name) => !known.includes(name));
  if (unknown) throw usageError(`${unknown.length === 1 ? "-" : "--"}${unknown}: invalid option`);
  // To bash, a lone `-` only marks the end of the options.
  const operands = words.map(String).slice(words[0] === "-" ? 1 : 0);
  return { flags: flags as CommandLine["flags"], operands };
}

function parserOptions(): parser.Options {
  const entries = Object.entries<Options>(FLAGS);
  const namesOfType = (type: Options["type"]): string[] =>
    entries.filter(([, flag]) => flag.type === type).map(([name]) => name);
  return {
    boolean: namesOfType("boolean"),
    number: namesOfType("number"),
    string: namesOfType("string"),
    alias: Object.fromEntries(entries.map(([name, flag]) => [name, aliasesOf(flag)])),
    narg: Object.fromEntries(entries.map(([name, flag]) => [name, flag.nargs ?? 1])),
    configuration: {
      "halt-at-non-option": true,
      "parse-positional-numbers": false,
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
    },
  };
}
