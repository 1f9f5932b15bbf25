import type { Task } from "@sandshell/bashkit-base";
import {
  type Arguments,
  describeOptions,
  OptionError,
  OptionParser,
  type OptionTable,
  type Outcome,
  UsageError,
} from "@sandshell/bashkit-core";
import { requireRepository } from "./discovery.ts";
import { error, fatal, Refusal } from "./errors.ts";
import type { Invocation } from "./invocation.ts";
import type { Repository } from "./repository.ts";

export interface Subcommand {
  /** If it is not the one that it is exported by. */
  readonly name?: string | undefined;
  readonly summary: string;
  main(git: Invocation, name: string, words: readonly string[]): Outcome;
}

export interface GitArguments<Table> extends Arguments<Table> {
  /** The operands before `--`, and those after it: undefined if there is none. */
  readonly leading: readonly string[];
  readonly trailing: readonly string[] | undefined;
  /** What to throw when the operands make no sense. */
  misuse(): Refusal;
}

interface Definition<Table extends OptionTable, Subject> {
  readonly name?: string;
  readonly summary: string;
  readonly usage: string;
  readonly options: Table;
  readonly numeric?: keyof Table;
  /** Turns a spelling that the table cannot read into one that it can. */
  rewrite?(words: readonly string[]): readonly string[];
  run(subject: Subject, args: GitArguments<Table>): Outcome;
}

export const USAGE_STATUS = 129;

export const COLOR_OPTIONS = {
  color: { value: "WHEN", choices: ["never", "auto"], help: "there is no colour either way" },
  noColor: { help: "the same" },
} as const;

export const QUIET = { short: "q", help: "say less" } as const;

/** Defines a subcommand that works on a repository. */
export function subcommand<const Table extends OptionTable>(definition: Definition<Table, Repository>): Subcommand {
  return standalone({ ...definition, run: (git, args) => runInRepository(definition, git, args) });
}

/** Defines one that needs none. */
export function standalone<const Table extends OptionTable>(definition: Definition<Table, Invocation>): Subcommand {
  return {
    name: definition.name,
    summary: definition.summary,
    main: (git, name, words) => main(definition, git, name, definition.rewrite?.(words) ?? words),
  };
}

function* runInRepository<Table extends OptionTable>(
  { run }: Definition<Table, Repository>,
  git: Invocation,
  args: GitArguments<Table>,
): Outcome {
  return yield* run(yield* requireRepository(git), args);
}

function* main<Table extends OptionTable>(
  { usage, options, numeric, run }: Definition<Table, Invocation>,
  git: Invocation,
  name: string,
  words: readonly string[],
): Task<number> {
  const help = (): string => `usage: git ${name} ${usage}\n\n${describeOptions(options)}`;
  if (words[0] === "--help" || (words.length === 1 && words[0] === "-h")) {
    yield* git.ctx.write(help());
    return words[0] === "-h" ? USAGE_STATUS : 0;
  }
  const dashes = words.indexOf("--");
  const trailing = dashes < 0 ? undefined : words.slice(dashes + 1);
  let args: Arguments<Table>;
  try {
    args = new OptionParser(options, { numeric, wholeNames: true }).parse(dashes < 0 ? words : words.slice(0, dashes));
  } catch (thrown) {
    throw thrown instanceof UsageError ? explain(thrown, name) : thrown;
  }
  const operands = [...args.operands, ...(trailing ?? [])];
  const misuse = (): Refusal => new Refusal(help(), USAGE_STATUS);
  return (yield* run(git, { ...args, operands, leading: args.operands, trailing, misuse })) ?? 0;
}

function explain(problem: UsageError, name: string): Refusal {
  if (!(problem instanceof OptionError)) return error(problem.message, USAGE_STATUS);
  const subject = `${problem.option.startsWith("--") ? "option" : "switch"} \`${problem.option.replace(/^--?|=.*/gs, "")}'`;
  if (problem.problem === "missing value") return error(`${subject} requires a value`, USAGE_STATUS);
  return error(`${subject} is unknown, or not supported in this sandbox; see 'git ${name} -h'`, USAGE_STATUS);
}

export function parseCount(text: string): number {
  if (!/^-?\d+$/.test(text)) throw fatal(`'${text}': not an integer`);
  return Number(text);
}
