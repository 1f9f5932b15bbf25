import { DONE, isReady, type Task } from "@sandshell/bashkit-base";
import { compileFields, type Fields } from "../expand/fields.ts";
import { closeSubstitutions } from "../expand/substitution.ts";
import { Attribute } from "../state/cell.ts";
import type { ArrayArguments } from "../state/interpreter.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { SimpleCommand } from "../syntax/tree.ts";
import { type CompiledAssignment, compileAssignment } from "./assignment.ts";
import { compileDeclaration, DeclarationSink, isDeclaration } from "./declaration.ts";
import { runArgv } from "./dispatch.ts";
import { reported } from "./errors.ts";
import { findShellBuiltin } from "./lookup.ts";
import { applyRedirects, compileRedirect, type Redirection, Undo } from "./redirect.ts";
import { traceWords } from "./trace.ts";
import { begin, conclude } from "./traps.ts";

interface Simple {
  readonly node: SimpleCommand;
  readonly assignments: readonly CompiledAssignment[];
  readonly words: Fields | undefined;
  readonly declaration: ReturnType<typeof compileDeclaration> | undefined;
  readonly redirections: readonly Redirection[];
  /** Its shell ends after it. */
  readonly isLast: boolean;
}

export function compileSimple(node: SimpleCommand, isLast: boolean): Step {
  const declaration = isDeclaration(node.words) ? compileDeclaration(node.words) : undefined;
  const command: Simple = {
    node,
    assignments: node.assignments.map(compileAssignment),
    words: declaration ? undefined : compileFields(node.words),
    declaration,
    redirections: node.redirects.map(compileRedirect),
    isLast,
  };
  return (shell) => runSimple(shell, command);
}

function* runSimple(shell: Shell, command: Simple): Task<number> {
  const attention = begin(shell, command.node);
  if (attention !== DONE) {
    yield* attention;
    if (shell.jump) return shell.status;
  }
  const { budget } = shell.process;
  if (++budget.commands > budget.limits.maxCommands) throw budget.exceeded("maxCommands");
  const substitutions = shell.substitutionDescriptors;
  let status: number;
  try {
    shell.substitutionStatus = 0;
    const sink = command.declaration && new DeclarationSink(shell);
    if (sink) yield* command.declaration(shell, sink);
    const fields = command.words?.(shell);
    const argv = fields ? (isReady(fields) ? fields.value : yield* fields) : sink!.fields;

    if (argv.length === 0) {
      for (const assignment of command.assignments) {
        const task = assignment.perform(shell);
        if (task !== DONE) yield* task;
      }
    }
    const isBare = command.redirections.length === 0 && (argv.length === 0 || command.assignments.length === 0);
    if (isBare && argv.length === 0) status = shell.substitutionStatus;
    else {
      const task =
        isBare && !shell.options.xtrace
          ? runArgv(shell, argv, sink?.arrays, command.isLast)
          : runDressed(shell, command, argv, sink?.arrays);
      status = isReady(task) ? task.value : yield* task;
    }
    shell.lastArgument = argv.length > 0 ? argv[argv.length - 1]! : "";
  } finally {
    closeSubstitutions(shell, substitutions);
  }
  const conclusion = conclude(shell, status);
  return isReady(conclusion) ? conclusion.value : yield* conclusion;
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
    if (shell.options.xtrace && argv.length > 0) yield* traceWords(shell, argv);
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
