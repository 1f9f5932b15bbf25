import { countOf, Failure, quoteSingle, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import type { Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { readLines, writeLines } from "../line-files.ts";
import { findEvent, historyOf } from "./list.ts";

const LISTED_BY_DEFAULT = "-16";

/** A number past either end means that end. */
function indexOf(lines: readonly string[], event: string): number {
  const index = findEvent(lines, event === "0" ? "-1" : event);
  if (lines.length === 0 || (index < 0 && !/^-[0-9]+$/.test(event))) throw new Failure("no command found");
  return Math.min(Math.max(index, 0), lines.length - 1);
}

function rerun(shell: Shell, text: string): Task<number> {
  shell.printError(`${text}\n`);
  return shell.interpreter.run(shell, text, { label: "fc", firstLine: shell.line });
}

/** `fc -s old=new command` */
function substituted(shell: Shell, operands: readonly string[]): string {
  const { lines } = historyOf(shell);
  let line = lines[indexOf(lines, operands.find((word) => !word.includes("=")) ?? "-1")]!;
  for (const word of operands) {
    const [, old, replacement = ""] = /^([^=]+)=(.*)/s.exec(word) ?? [];
    if (old === undefined) continue;
    shell.process.admit(line.length + countOf(line, old[0]!) * replacement.length);
    shell.process.step(line.length);
    line = line.replaceAll(old, () => replacement);
  }
  return line;
}

/** Undefined if the editor fails. */
function* edited(shell: Shell, editor: string, lines: readonly string[]): Task<string | undefined> {
  const path = `${shell.setting("TMPDIR") || "/tmp"}/bash-fc.${shell.process.pid}`;
  try {
    yield* writeLines(shell, path, lines);
    const status = yield* shell.interpreter.run(shell, `${editor} ${quoteSingle(path)}`, { firstLine: shell.line });
    const text = (yield* readLines(shell, path)).join("\n");
    yield* shell.process.files.unlink(path);
    return status === 0 ? text : undefined;
  } catch (thrown) {
    throw new Failure(`${path}: cannot open temp file: ${asSystemError(thrown).message}`);
  }
}

export const fc = shellBuiltin({
  name: "fc",
  usage: "[-e ename] [-lnr] [first] [last] or fc -s [pat=rep] [command]",
  summary: "List past commands, or edit them and run them again.",
  options: {
    editor: { short: "e", value: "ename", help: "edit with this command, not FCEDIT or EDITOR" },
    list: { short: "l", help: "list them" },
    unnumbered: { short: "n", help: "list them without numbers" },
    reverse: { short: "r", help: "take the latest first" },
    substitute: { short: "s", help: "run one again, with each pat replaced by rep" },
  },
  isOperand: (word) => /^-[0-9]+$/.test(word),
  *run(shell, { options, operands }) {
    if (options.substitute || options.editor === "-") return yield* rerun(shell, substituted(shell, operands));
    const { lines } = historyOf(shell);
    if (lines.length === 0) return 0;
    const [first = options.list ? LISTED_BY_DEFAULT : "-1", last = options.list ? "-1" : first] = operands;
    const from = indexOf(lines, first);
    const to = indexOf(lines, last);
    const indexes = [...lines.keys()].slice(Math.min(from, to), Math.max(from, to) + 1);
    if (options.reverse || from > to) indexes.reverse();
    if (options.list) {
      for (const index of indexes) yield* shell.print(`${options.unnumbered ? "" : index + 1}\t ${lines[index]}\n`);
      return 0;
    }
    const editor = options.editor ?? (shell.setting("FCEDIT") || shell.setting("EDITOR") || "vi");
    const text = yield* edited(
      shell,
      editor,
      indexes.map((index) => lines[index]!),
    );
    return text === undefined ? 1 : yield* rerun(shell, text);
  },
});
