import type { Task } from "@sandshell/bashkit-base";
import type { Int } from "../arithmetic/int64.ts";
import type { List } from "../syntax/tree.ts";
import type { ArrayItem } from "./assign.ts";
import type { Shell, Step } from "./shell.ts";

/** The array literals among a declaration builtin's arguments, by position. Such an argument's own text is `name=`. */
export type ArrayArguments = ReadonlyMap<number, readonly ArrayItem[]>;

/** A command that runs inside the shell, and may change it. */
export interface ShellBuiltin {
  readonly name: string;
  /** What follows the name in bash's usage message. */
  readonly usage: string;
  readonly summary: string;
  /** One of POSIX's special builtins, which no host command can replace. */
  readonly special?: boolean;
  /** A line for each option, for `help`. */
  describeOptions(): string;
  main(shell: Shell, args: readonly string[], arrays?: ArrayArguments): Task<number>;
}

export interface SourceOptions {
  /** What syntax errors call the text, such as "eval" or "-c". A file has none. */
  readonly label?: string;
  readonly firstLine?: number;
}

/**
 * The language is recursive: an assignment may evaluate an expression, which may expand a word, which may run a
 * command. These are the only ways back up, so that imports can all point down.
 */
export interface Interpreter {
  readonly builtins: ReadonlyMap<string, ShellBuiltin>;
  /** An arithmetic expression that has been expanded already. */
  evaluate(shell: Shell, text: string): Task<Int>;
  /** Text as one word, with no splitting or globbing. */
  expand(shell: Shell, text: string): Task<string>;
  /** The body of a substitution, after which its subshell ends. */
  compile(body: List): Step;
  /** Parses and runs text, a line at a time. */
  run(shell: Shell, text: string, options: SourceOptions): Task<number>;
  /** Starts a forked shell, which runs its EXIT trap after `body`. */
  start(child: Shell, body: Step): void;
}

/** For the shell's own use: no function, host command or hook comes between. */
export const callBuiltin = (shell: Shell, name: string, ...args: string[]): Task<number> =>
  shell.interpreter.builtins.get(name)!.main(shell, args);
