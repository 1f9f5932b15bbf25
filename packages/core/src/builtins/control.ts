// The builtins that steer: `:`, true, false, break, continue, return, exit, shift and let.
import { Failure, ready, type Task } from "@sandshell/bashkit-base";
import { evaluateText } from "../arithmetic/evaluate.ts";
import { and, parseDecimal } from "../arithmetic/int64.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import { FAILURE, LineAbort, RETURN, ShellExit, SUCCESS } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";
import { numericOperand, shellBuiltin } from "./define.ts";

export const colon = shellBuiltin({ name: ":", usage: "", summary: "Do nothing.", special: true, run: () => SUCCESS });
export const alwaysTrue = shellBuiltin({ name: "true", usage: "", summary: "Succeed.", run: () => SUCCESS });
export const alwaysFalse = shellBuiltin({ name: "false", usage: "", summary: "Fail.", run: () => FAILURE });

/** The one optional operand of these builtins. A second one ends a `bash -c` outright. */
function soleOperand(shell: Shell, name: string, words: readonly string[]): string | undefined {
  const [operand, extra] = words[0] === "--" ? words.slice(1) : words;
  if (extra === undefined || parseDecimal(operand!) === undefined) return operand;
  shell.warn(`${name}: too many arguments`);
  throw shell.origin === "command" ? new ShellExit(1) : new LineAbort();
}

function loopControl(kind: "break" | "continue", summary: string): ShellBuiltin {
  return shellBuiltin({
    name: kind,
    usage: "[n]",
    summary,
    special: true,
    run(shell, { operands }) {
      if (shell.loopDepth === 0) {
        if (!shell.options.posix) shell.warn(`${kind}: only meaningful in a \`for', \`while', or \`until' loop`);
        return SUCCESS;
      }
      const operand = soleOperand(shell, kind, operands) ?? "1";
      const loops = Number(parseDecimal(operand));
      if (Number.isNaN(loops)) {
        shell.warn(`${kind}: ${operand}: numeric argument required`);
        throw new ShellExit(128 | shell.status);
      }
      shell.jump =
        loops > 0 ? { kind, loops: Math.min(loops, shell.loopDepth) } : { kind: "break", loops: shell.loopDepth };
      if (loops > 0) return SUCCESS;
      throw new Failure(`${operand}: loop count out of range`);
    },
  });
}

export const breakLoop = loopControl("break", "Leave the innermost loop, or n of them.");
export const continueLoop = loopControl("continue", "Start the next turn of the innermost loop, or of the nth.");

function statusOperand(shell: Shell, name: string, words: readonly string[], fallback: number): number {
  const operand = soleOperand(shell, name, words);
  const status = operand === undefined ? fallback : parseDecimal(operand);
  if (status === undefined) shell.warn(`${name}: ${operand}: numeric argument required`);
  return Number(and(status ?? 2, 0xff));
}

export const returnFrom = shellBuiltin({
  name: "return",
  usage: "[n]",
  summary: "Leave a function or a sourced file, with status n or that of the last command.",
  special: true,
  run(shell, { operands }) {
    const status = statusOperand(shell, "return", operands, shell.status);
    if (!shell.frame || shell.frame.kind === "script")
      throw new Failure("can only `return' from a function or sourced script", 2);
    shell.jump = RETURN;
    return ready(status);
  },
});

export const exit = shellBuiltin({
  name: "exit",
  usage: "[n]",
  summary: "End the shell, with status n or that of the last command.",
  special: true,
  run(shell, { operands }) {
    throw new ShellExit(statusOperand(shell, "exit", operands, shell.statusBeforeTrap ?? shell.status));
  },
});

export const shift = shellBuiltin({
  name: "shift",
  usage: "[n]",
  summary: "Drop the first positional parameter, or the first n.",
  special: true,
  run(shell, { operands }) {
    const operand = soleOperand(shell, "shift", operands);
    const count = numericOperand(operand ?? "1");
    const tooFar = count > shell.positional.count;
    if (count < 0 || (tooFar && (shell.shopt.shift_verbose || shell.options.posix))) {
      shell.warn(`shift: ${operand === undefined ? "" : `${operand}: `}shift count out of range`);
    }
    if (count < 0 || tooFar) return FAILURE;
    shell.positional = shell.positional.shifted(count);
    return SUCCESS;
  },
});

export const letExpressions = shellBuiltin({
  name: "let",
  usage: "arg [arg ...]",
  summary: "Evaluate arithmetic expressions. Fails if the last is zero.",
  *run(shell, { operands }): Task<number> {
    const expressions = operands[0] === "--" ? operands.slice(1) : operands;
    if (expressions.length === 0) throw new Failure("expression expected");
    let status = 1;
    for (const expression of expressions) status = (yield* evaluateText(shell, expression)) === 0 ? 1 : 0;
    return status;
  },
});
