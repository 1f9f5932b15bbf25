import { DONE, isReady, type Task } from "@sandshell/bashkit-base";
import { compileFields, type Fields } from "../expand/fields.ts";
import { closeSubstitutions } from "../expand/substitution.ts";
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
  // In POSIX mode, assignments before a special builtin last.
  const lasting = shell.options.posix && findShellBuiltin(shell, argv[0] ?? "")?.special;
  const depth = argv.length > 0 && assignments.length > 0 && !lasting ? shell.variables.pushScope("temporary") : 0;
  const undo = new Undo(shell);
  try {
    if (depth || lasting)
      for (const assignment of assignments) yield* depth ? assignment.bind(shell, depth) : assignment.perform(shell);
    if (shell.options.xtrace && argv.length > 0) yield* traceWords(shell, argv);
    if (redirections.length > 0 && !(yield* applyRedirects(shell, redirections, undo))) return 1;
    if (argv.length === 0) return shell.substitutionStatus;
    if (isBareExec(argv) && !shell.functions.get("exec")) undo.keep();
    return yield* runArgv(shell, argv, arrays, command.isLast);
  } catch (thrown) {
    throw reported(shell, thrown);
  } finally {
    undo.restore();
    if (depth) shell.variables.popScope();
  }
}

/** `exec` with no command, whose redirections stay. */
function isBareExec(argv: readonly string[]): boolean {
  return (argv[0] === "exec" || argv[0] === "command") && /^(command )?exec( --)?$/.test(argv.slice(0, 4).join(" "));
}
