import { quoteValue, type Task, toUpperCase } from "@sandshell/bashkit-base";
import type { Context } from "./context.ts";
import { describeOptions } from "./help.ts";
import { type Launches, parsePartlyKnown } from "./launches.ts";
import { OptionParser, type OptionSyntax } from "./option-parser.ts";
import type { Arguments, OptionTable } from "./options.ts";
import { UsageError } from "./usage-error.ts";

/** A status, or nothing: then it is 0 unless the command called `ctx.fail`. */
// biome-ignore lint/suspicious/noConfusingVoidType: a generator with no return statement gives void
export type Outcome = Task<number | void>;

/** A command that runs as a process and appears in /usr/bin. Make one with `builtin`. */
export interface Builtin {
  readonly name: string;
  /** In lower case, with no full stop. */
  readonly summary: string;
  /** What follows the name on the usage line. */
  readonly usage?: string;
  readonly options?: OptionTable;
  /** The status for a bad command line or any other `Failure`. The default is 1. */
  readonly troubleStatus?: number;
  /** What follows a usage error's message, if not GNU's usual pointer to `--help`. */
  readonly usageHint?: string;
  /** The tool that it matches, if not GNU coreutils. */
  readonly matches?: string;
  /** Variables that can make it run a command, whatever its arguments are. */
  readonly steeredBy?: readonly string[];
  /**
   * A command that may run others must say which, for `analyze`. The words may hold `UNKNOWN` and `SEVERAL`.
   * A `Failure` means that there is no telling.
   */
  runs?(args: readonly string[]): Launches;
  /** Makes a host command a function too, in the embedded languages. `ctx` is the caller's, and the values are JSON's. */
  call?(ctx: Context, params: Record<string, unknown>): Task<unknown>;
  /** Reads `ctx.args`. */
  main(ctx: Context): Outcome;
}

/** A named bundle of commands. */
export interface Extension {
  readonly name: string;
  readonly builtins: readonly Builtin[];
}

/** Asked last, just before "command not found". */
export interface CommandResolver {
  resolve(name: string): Builtin | undefined;
}

export interface BuiltinDefinition<Table extends OptionTable>
  extends Omit<Builtin, "main" | "options" | "runs">,
    OptionSyntax<Table> {
  /** Left out by a command with a grammar of its own, which gets every word as an operand, but for a lone `--help`. */
  readonly options?: Table;
  /** The fewest and the most operands. */
  readonly operands?: readonly [min: number, max?: number];
  /** The tool that it matches, for `--version`. The default is "GNU coreutils 9.1". */
  readonly matches?: string;
  /** The first line of `--version`, for a tool that does not word it as GNU's do. */
  readonly versionLine?: string;
  /** More for `--help` to say, after the options. */
  readonly notes?: string;
  /** Turns an old spelling, such as `tail +2` or `tar cf`, into one that the table can read. */
  rewrite?(args: readonly string[], ctx: Context): readonly string[];
  /** As in `Builtin`, but parsed, with no `rewrite`. It is asked only if no unknown word could be an option. */
  runs?(args: Arguments<Table>): Launches;
  run(ctx: Context, args: Arguments<Table>): Outcome;
}

const STANDARD_OPTIONS = {
  help: { help: "show this help and exit" },
  version: { help: "show the version and exit" },
} as const;

/** Defines a command. Its option table gives the parsing, the usage errors, the types, `--help` and `--version`. */
export function builtin<const Table extends OptionTable>(definition: BuiltinDefinition<Table>): Builtin {
  const { name, summary, usage, options, troubleStatus, usageHint, matches, steeredBy } = definition;
  let parser: OptionParser<Table> | undefined;

  function parse(words: readonly string[]): Arguments<Table> {
    const asksAboutCommand = words.length === 1 && (words[0] === "--help" || words[0] === "--version");
    if (!options && !asksAboutCommand) return { options: {}, operands: words, given: [] };
    parser ??= new OptionParser(tableOf(definition) as Table, definition);
    return parser.parse(words);
  }

  function main(ctx: Context): Outcome {
    const args = parse(definition.rewrite?.(ctx.args, ctx) ?? ctx.args);
    if (args.options.help) return ctx.write(helpOf(definition));
    if (args.options.version) return ctx.write(versionOf(definition));
    if (definition.operands) checkCount(args.operands, ...definition.operands);
    return definition.run(ctx, args);
  }

  function runs(words: readonly string[]): Launches {
    const args = parsePartlyKnown(words, parse);
    return args && definition.runs!(args);
  }

  return {
    name,
    summary,
    usage,
    options,
    troubleStatus,
    usageHint,
    matches,
    steeredBy,
    runs: definition.runs && runs,
    main,
  };
}

function checkCount(operands: readonly string[], min: number, max = Number.POSITIVE_INFINITY): void {
  if (operands.length > max) throw new UsageError(`extra operand ${quoteValue(operands[max]!)}`);
  if (operands.length >= min) return;
  throw new UsageError(
    operands.length === 0 ? "missing operand" : `missing operand after ${quoteValue(operands.at(-1)!)}`,
  );
}

/** A table may declare `help` or `version` itself, to give it a letter. */
function tableOf({ options }: { readonly options?: OptionTable }): OptionTable {
  return { ...options, ...STANDARD_OPTIONS, ...options };
}

function helpOf<Table extends OptionTable>(definition: BuiltinDefinition<Table>): string {
  const { name, summary, usage = "[OPTION]... [FILE]...", notes } = definition;
  const sentence = `${toUpperCase(summary.slice(0, 1))}${summary.slice(1)}.`;
  return `Usage: ${name} ${usage}\n${sentence}\n\n${describeOptions(tableOf(definition))}${notes ? `\n${notes}\n` : ""}`;
}

/** Scripts look for "GNU" and a number on this line to choose their flags. */
function versionOf<Table extends OptionTable>(definition: BuiltinDefinition<Table>): string {
  const { name, matches = "GNU coreutils 9.1", versionLine } = definition;
  const space = matches.lastIndexOf(" ");
  const line = versionLine ?? `${name} (${matches.slice(0, space)})${matches.slice(space)}`;
  return `${line}\nThis is Bashkit's own ${name}, which behaves as that version does.\n`;
}
