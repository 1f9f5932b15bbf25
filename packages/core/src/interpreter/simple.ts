import { andThen, DONE, isReady, ready, type Task } from "@sandshell/bashkit-base";
import { compileFields, type Fields } from "../expand/fields.ts";
import { type Emit, sequence } from "../expand/sinks.ts";
import { closeSubstitutions } from "../expand/substitution.ts";
import { Attribute } from "../state/cell.ts";
import type { ArrayArguments } from "../state/interpreter.ts";
import { SUCCESS } from "../state/jumps.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { Argument, SimpleCommand } from "../syntax/tree.ts";
import { type CompiledAssignment, compileAssignment } from "./assignment.ts";
import { compileDeclaration, DeclarationSink, isDeclaration } from "./declaration.ts";
import { runArgv } from "./dispatch.ts";
import { reported } from "./errors.ts";
import { reportForeground } from "./killed.ts";
import { findShellBuiltin } from "./lookup.ts";
import { applyRedirects, compileRedirect, type Redirection, Undo } from "./redirect.ts";
import { traceDeclaration, traceWords } from "./trace.ts";
import { begin, conclude } from "./traps.ts";

interface Simple {
  readonly node: SimpleCommand;
  readonly assignments: readonly CompiledAssignment[];
  /** Performs them, for a command with no words. */
  readonly assignAll: Emit<undefined>;
  readonly words: Fields | undefined;
  readonly declaration: ReturnType<typeof compileDeclaration> | undefined;
  readonly redirections: readonly Redirection[];
  /** Its shell ends after it. */
  readonly isLast: boolean;
}

export function compileSimple(node: SimpleCommand, isLast: boolean): Step {
  const declaration = isDeclaration(node.words) ? compileDeclaration(node.words) : undefined;
  const assignments = node.assignments.map(compileAssignment);
  const command: Simple = {
    node,
    assignments,
    assignAll: sequence(assignments.map(({ perform }) => perform)),
    words: declaration ? undefined : compileFields(node.words),
    declaration,
    redirections: node.redirects.map(compileRedirect),
    isLast,
  };
  const usual: Step = (shell) => start(shell, command);
  const hasKeywords = !declaration && node.words.some(isKeyword);
  const step: Step = hasKeywords
    ? (shell) => (shell.options.keyword ? compileWithKeywords(node) : usual)(shell)
    : usual;
  const opensDescriptors =
    node.words.some(maySubstitute) ||
    node.assignments.some(maySubstitute) ||
    node.redirects.some((it) => "target" in it && maySubstitute(it.target));
  return opensDescriptors ? (shell) => closingSubstitutions(shell, step) : step;
}

const isKeyword = ({ assignment }: Argument): boolean => assignment !== undefined;

/** Under `set -k`, an assignment counts as one wherever it stands. */
function compileWithKeywords(node: SimpleCommand): Step {
  const assignments = [...node.assignments, ...node.words.flatMap(({ assignment }) => assignment ?? [])];
  return compileSimple({ ...node, assignments, words: node.words.filter((word) => !isKeyword(word)) }, false);
}

const maySubstitute = ({ text }: { readonly text: string }): boolean => text.includes("<(") || text.includes(">(");

function* closingSubstitutions(shell: Shell, step: Step): Task<number> {
  const before = shell.substitutionDescriptors;
  try {
    return yield* step(shell);
  } finally {
    closeSubstitutions(shell, before);
  }
}

// A command passes through these stages in turn. None makes a generator unless something in it has to wait.
// Each calls the next by name where it can, which V8 can inline, as it cannot through `proceed`.

function start(shell: Shell, command: Simple): Task<number> {
  const attention = begin(shell, command.node);
  return attention === DONE ? expand(shell, command) : proceed(attention, expand, shell, command);
}

function expand(shell: Shell, command: Simple): Task<number> {
  if (shell.jump) return ready(shell.status);
  if (shell.skipped === command.node) return skip(shell);
  const { budget } = shell.process;
  if (++budget.commands > budget.limits.maxCommands) throw budget.exceeded("maxCommands");
  shell.substitutionStatus = 0;
  if (command.declaration) return expandDeclaration(shell, command, new DeclarationSink(shell));
  if (command.node.words.length === 0) return assignOnly(shell, command);
  const words = command.words!(shell);
  return isReady(words) ? run(shell, command, words.value) : proceed(words, run, shell, command);
}

function skip(shell: Shell): Task<number> {
  shell.skipped = undefined;
  return SUCCESS;
}

function expandDeclaration(shell: Shell, command: Simple, sink: DeclarationSink): Task<number> {
  return andThen(command.declaration!(shell, sink), () => run(shell, command, sink.fields, sink.arrays));
}

function run(shell: Shell, command: Simple, argv: readonly string[], arrays?: ArrayArguments): Task<number> {
  if (argv.length === 0) return assignOnly(shell, command);
  const isBare = command.redirections.length === 0 && command.assignments.length === 0 && !shell.options.xtrace;
  const task = isBare ? runArgv(shell, argv, arrays, command.isLast) : runDressed(shell, command, argv, arrays);
  const last = argv[argv.length - 1]!;
  return isReady(task) ? end(shell, last, task.value) : proceed(task, end, shell, last);
}

function assignOnly(shell: Shell, command: Simple): Task<number> {
  const assigned = command.assignAll(shell, undefined);
  return assigned === DONE ? redirectOnly(shell, command) : proceed(assigned, redirectOnly, shell, command);
}

function redirectOnly(shell: Shell, command: Simple): Task<number> {
  if (command.redirections.length === 0) return end(shell, "", shell.substitutionStatus);
  return proceed(runDressed(shell, command, [], undefined), end, shell, "");
}

function end(shell: Shell, lastArgument: string, status: number): Task<number> {
  shell.lastArgument = lastArgument;
  if (shell.killedChild) {
    reportForeground(shell, [shell.killedChild], [shell.command!]);
    shell.killedChild = undefined;
  }
  return conclude(shell, status);
}

/** A command with its temporary bindings, its trace and its redirections. */
function* runDressed(
  shell: Shell,
  command: Simple,
  argv: readonly string[],
  arrays: ArrayArguments | undefined,
): Task<number> {
  const { assignments, redirections } = command;
  const depth = argv.length > 0 && assignments.length > 0 ? shell.variables.pushScope("temporary") : 0;
  const undo = new Undo(shell);
  try {
    if (depth) for (const assignment of assignments) yield* assignment.bind(shell, depth);
    if (shell.options.xtrace && argv.length > 0)
      yield* arrays ? traceDeclaration(shell, argv, arrays) : traceWords(shell, argv);
    if (redirections.length > 0 && !(yield* applyRedirects(shell, redirections, undo))) return 1;
    if (argv.length === 0) return shell.substitutionStatus;
    if (isBareExec(argv) && !shell.functions.get("exec")) undo.keep();
    return yield* runArgv(shell, argv, arrays, command.isLast);
  } catch (thrown) {
    throw reported(shell, thrown);
  } finally {
    undo.restore();
    if (depth) unbind(shell, command, argv[0]!, depth);
  }
}

/** Bindings last if `export` or `readonly` claimed them, and in POSIX mode before any special builtin. */
function unbind(shell: Shell, { node }: Simple, command: string, depth: number): void {
  const { variables } = shell;
  const allLast = shell.options.posix && findShellBuiltin(shell, command)?.special;
  const cells = node.assignments.map(({ name }) => variables.findAt(name, depth));
  variables.popScope();
  for (const [index, bound] of cells.entries()) {
    if (bound?.plainText === undefined || (bound.has(Attribute.Temporary) && !allLast)) continue;
    const cell = variables.edit(node.assignments[index]!.name);
    cell.attributes = bound.attributes & ~Attribute.Temporary;
    variables.setText(cell, bound.plainText);
  }
}

/** `exec` with no command, whose redirections stay. */
function isBareExec(argv: readonly string[]): boolean {
  return (argv[0] === "exec" || argv[0] === "command") && /^(command )?exec( --)?$/.test(argv.slice(0, 4).join(" "));
}
