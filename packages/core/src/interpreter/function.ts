import { Failure, type Task } from "@sandshell/bashkit-base";
import { Attribute } from "../state/cell.ts";
import { FAILURE, ShellExit, SUCCESS } from "../state/jumps.ts";
import type { Frame, Shell, ShellFunction, Step } from "../state/shell.ts";
import { printFunction } from "../syntax/index.ts";
import type { FunctionDefinition } from "../syntax/tree.ts";
import { reported } from "./errors.ts";
import { runExitTrap, runTrap } from "./traps.ts";

export function defineFunction(shell: Shell, definition: FunctionDefinition, body: Step): Task<number> {
  const { text: name, parts } = definition.name;
  const attributes = shell.functions.get(name)?.attributes ?? 0;
  shell.line = definition.line;
  const isValid = parts.every((part) => part.kind === "literal") && !name.includes("$");
  if (!isValid || attributes & Attribute.Readonly) {
    shell.warn(isValid ? `${name}: readonly function` : `\`${name}': not a valid identifier`);
    shell.status = 1;
    return FAILURE;
  }
  if (shell.options.posix && shell.interpreter.builtins.get(name)?.special) {
    shell.warn(`\`${name}': is a special builtin`);
    throw new ShellExit(2);
  }
  const source = shell.frame?.source ?? (shell.origin === "stdin" ? "main" : "environment");
  const bytes = sizeOf(definition, shell);
  shell.variables.charge(bytes);
  shell.variables.pin(definition.script, 1);
  forgetFunction(shell, name);
  const exported = shell.options.allexport ? Attribute.Exported : 0;
  shell.functions.set(name, {
    definition,
    body,
    source,
    bytes,
    subshellDepth: shell.subshellDepth,
    attributes: attributes | exported,
  });
  shell.status = 0;
  return SUCCESS;
}

export function forgetFunction({ functions, variables, subshellDepth }: Shell, name: string): void {
  const old = functions.get(name);
  if (old?.subshellDepth === subshellDepth) {
    variables.charge(-old.bytes);
    variables.pin(old.definition.script, -1);
  }
  functions.delete(name);
}

/** What a tree and its closures take, for each byte of source. */
export const BYTES_PER_CHARACTER = 64;

function sizeOf({ name, body }: FunctionDefinition, shell: Shell): number {
  return printFunction(name.text, body, shell.process).length * BYTES_PER_CHARACTER;
}

export function* callFunction(shell: Shell, called: ShellFunction, argv: readonly string[]): Task<number> {
  const { positional, positionalBytes, loopDepth, line, frame: caller, variables } = shell;
  const name = argv[0]!;
  checkNesting(shell, name);
  const frame: Frame = {
    name,
    kind: "function",
    source: called.source,
    line,
    caller,
    callersArguments: positional,
    savedOptions: undefined,
  };
  const hidden = shell.traps.size > 0 ? hideTraps(shell, called) : undefined;
  shell.frame = frame;
  shell.positionalBytes = 0;
  shell.loopDepth = 0;
  variables.pushScope("function");
  try {
    shell.setPositional(argv.slice(1));
    if (shell.traps.size > 0) {
      shell.line = called.definition.body.line;
      yield* runTrap(shell, "DEBUG");
    }
    const status = yield* shell.nested(called.body(shell));
    shell.jump = undefined;
    if (shell.traps.size > 0) yield* runTrap(shell, "RETURN");
    return status;
  } catch (thrown) {
    // The EXIT trap of `exit` in a function still sees its locals and FUNCNAME.
    throw thrown instanceof ShellExit
      ? new ShellExit(yield* runExitTrap(shell, thrown.status))
      : reported(shell, thrown);
  } finally {
    shell.process.release(shell.positionalBytes);
    variables.popScope();
    shell.frame = caller;
    shell.positional = positional;
    shell.positionalBytes = positionalBytes;
    shell.loopDepth = loopDepth;
    shell.line = line;
    shell.jump = undefined;
    if (frame.savedOptions) shell.options = frame.savedOptions;
    if (hidden) shell.traps = new Map([...hidden, ...shell.traps]);
  }
}

function checkNesting(shell: Shell, name: string): void {
  const limit = Number(shell.setting("FUNCNEST") ?? 0);
  if (!(limit > 0)) return;
  let depth = 0;
  for (let frame = shell.frame; frame; frame = frame.caller) depth += Number(frame.kind === "function");
  if (depth >= limit) throw new Failure(`${name}: maximum function nesting level exceeded (${limit})`);
}

/** A function sees ERR only under errtrace, and DEBUG and RETURN only under functrace. Returns those taken away. */
function hideTraps(shell: Shell, { attributes }: ShellFunction): [string, string][] {
  const { errtrace, functrace } = shell.options;
  const traced = functrace || (attributes & Attribute.Trace) !== 0;
  const isHidden = ([name]: [string, string]): boolean =>
    name === "ERR" ? !errtrace : !traced && (name === "DEBUG" || name === "RETURN");
  const all = [...shell.traps];
  shell.traps = new Map(all.filter((trap) => !isHidden(trap)));
  return all.filter(isHidden);
}
