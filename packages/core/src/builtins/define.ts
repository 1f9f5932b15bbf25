import { andThen, Failure, type Task } from "@sandshell/bashkit-base";
import { parseDecimal } from "../arithmetic/int64.ts";
import { describeOptions } from "../kit/help.ts";
import { OptionParser, type OptionSyntax } from "../kit/option-parser.ts";
import type { Arguments, OptionTable } from "../kit/options.ts";
import { OptionError, UsageError } from "../kit/usage-error.ts";
import type { ArrayArguments, ShellBuiltin } from "../state/interpreter.ts";
import { SUCCESS } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";

export interface ShellBuiltinDefinition<Table extends OptionTable>
  extends Pick<ShellBuiltin, "name" | "usage" | "summary" | "special">,
    OptionSyntax<Table> {
  /** Bash's builtins have letters only. Without a table, every word is an operand. */
  readonly options?: Table;
  /**
   * Throw a `Failure` for "bash: line 1: name: message" and status 1, or a `UsageError` for the usage line too and
   * status 2. `arrays` is keyed by position among the operands.
   */
  run(shell: Shell, args: Arguments<Table>, arrays?: ArrayArguments): Task<number>;
}

const NO_OPTIONS = {};

/** For a builtin that reads its own options, and still answers to `--help`. */
export const OWN_GRAMMAR = { options: NO_OPTIONS, isOperand: (): boolean => true };
const NONE_GIVEN: readonly never[] = [];

/** Defines one of the shell's own builtins, with the same option tables as other commands and bash's wording. */
export function shellBuiltin<const Table extends OptionTable>(definition: ShellBuiltinDefinition<Table>): ShellBuiltin {
  const { name, usage, summary, special, options, run } = definition;
  let parser: OptionParser<Table> | undefined;

  const lettersOnly = (): Table =>
    Object.fromEntries(
      Object.entries(options ?? {}).map(([key, option]) => [key, { ...option, long: false }]),
    ) as Table;

  function main(shell: Shell, args: readonly string[], arrays?: ArrayArguments): Task<number> {
    const sign = args[0]?.[0];
    if (!options || (sign !== "-" && sign !== "+"))
      return run(shell, { options: NO_OPTIONS, operands: args, given: NONE_GIVEN }, arrays);
    if (args[0] === "--help") return printHelp(shell, builtin);
    parser ??= new OptionParser(lettersOnly(), { ...definition, optionsFirst: true });
    const parsed = parseAsBash(parser, args);
    const skipped = args.length - parsed.operands.length;
    return run(
      shell,
      parsed,
      arrays && new Map(arrays.entries().map(([position, items]) => [position - skipped, items])),
    );
  }

  const builtin = { name, usage, summary, special, main, describeOptions: () => describeOptions(lettersOnly()) };
  return builtin;
}

function parseAsBash<Table extends OptionTable>(
  parser: OptionParser<Table>,
  args: readonly string[],
): Arguments<Table> {
  try {
    return parser.parse(args);
  } catch (thrown) {
    if (!(thrown instanceof OptionError)) throw thrown;
    const problem = thrown.problem === "unknown" ? "invalid option" : "option requires an argument";
    throw new UsageError(`${thrown.option.slice(0, 2)}: ${problem}`);
  }
}

export function helpText({ name, usage, summary, describeOptions }: ShellBuiltin): string {
  const options = describeOptions();
  return `${name}: ${name}${usage && ` ${usage}`}\n    ${summary}\n${options && `\n    Options:\n${options.replace(/^(?=.)/gm, "    ")}`}`;
}

function* printHelp(shell: Shell, builtin: ShellBuiltin): Task<number> {
  yield* shell.print(helpText(builtin));
  return 2;
}

/** Prints a builtin's output, and succeeds. */
export function printed(shell: Shell, text: string): Task<number> {
  return andThen(shell.print(text), succeed);
}

const succeed = (): Task<number> => SUCCESS;

export function numericOperand(text: string, status?: number): number {
  const value = parseDecimal(text);
  if (value === undefined) throw new Failure(`${text}: numeric argument required`, status);
  return Number(value);
}
