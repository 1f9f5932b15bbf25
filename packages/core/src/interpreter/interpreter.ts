import type { Task } from "@sandshell/bashkit-base";
import { evaluateNested } from "../arithmetic/evaluate.ts";
import { expandText } from "../expand/word.ts";
import type { Interpreter, ShellBuiltin, SourceOptions } from "../state/interpreter.ts";
import type { Shell } from "../state/shell.ts";
import { compileList } from "./compile.ts";
import { runText, runToExit } from "./program.ts";

export function createInterpreter(builtins: readonly ShellBuiltin[]): Interpreter {
  return {
    builtins: new Map(builtins.map((builtin) => [builtin.name, builtin])),
    evaluate: evaluateNested,
    expand: expandText,
    compile: (body) => compileList(body, true),
    run: runNested,
    start: (child, body) => void child.process.kernel.start(child.process, runToExit(child, body)),
  };
}

function* runNested(shell: Shell, text: string, options: SourceOptions): Task<number> {
  const { line } = shell;
  shell.process.hold(text.length);
  try {
    return yield* shell.nested(runText(shell, text, options));
  } finally {
    shell.process.release(text.length);
    shell.line = line;
  }
}
