import { Failure, stepsFor, type Task } from "@sandshell/bashkit-base";
import { asSystemError, joinPath } from "@sandshell/bashkit-vfs";
import { FOR_APPENDING } from "../../kernel/process-files.ts";
import type { Shell } from "../../state/shell.ts";
import { numericOperand, shellBuiltin } from "../define.ts";
import { readLines, writeLines } from "../line-files.ts";
import { eachOperand } from "../report.ts";
import { addToHistory, findEvent, historyOf, updateHistory } from "./list.ts";

/** `!!`, `!$`, `!3`, `!-2`, `!?text?` or `!text`, and the colon of any modifier. */
const EVENT = /\\.|'[^']*'|!([!$^*]|\?[^?]*\??|[^ \t\n=(:;&|<>"']+)(:?)/gs;

function recall(lines: readonly string[], event: string): string | undefined {
  if (event[0] === "?") return lines.findLast((line) => line.includes(event.replaceAll("?", "")));
  if (!"!$^*".includes(event)) return lines[findEvent(lines, event)];
  const words = lines.at(-1)?.split(/[ \t]+/);
  if (event === "*") return words?.slice(1).join(" ");
  return event === "!" ? lines.at(-1) : words?.at(event === "$" ? -1 : 1);
}

function expand(shell: Shell, text: string): string {
  const { lines } = historyOf(shell);
  let size = text.length;
  return text.replace(EVENT, (whole, event?: string, modifier?: string) => {
    if (event === undefined) return whole;
    if (modifier) throw new Failure(`${text}: history modifiers are not supported in this sandbox`);
    const found = recall(lines, event);
    if (found === undefined) throw new Failure(`${text}: history expansion failed`);
    size += found.length;
    shell.process.admit(size);
    shell.process.step(lines.length + stepsFor(found.length));
    return found;
  });
}

/** `-d 3`, `-d -1` or `-d 2-5` */
function remove(shell: Shell, range: string): void {
  const { lines } = historyOf(shell);
  const [, first = range, last = first] = /^(-?[0-9]+)-(-?[0-9]+)$/.exec(range) ?? [];
  const [start, end] = [first, last].map((position) => {
    const index = /^-?[0-9]+$/.test(position) ? findEvent(lines, position) : -1;
    if (lines[index] === undefined) throw new Failure(`${position}: history position out of range`);
    return index;
  });
  updateHistory(shell, { lines: lines.toSpliced(start!, end! - start! + 1) });
}

function* transfer(shell: Shell, action: "append" | "readNew" | "read" | "write", path: string): Task<void> {
  const { lines, unsaved, linesInFile } = historyOf(shell);
  if (action === "write") return yield* writeLines(shell, path, lines);
  if (action === "append") {
    yield* writeLines(shell, path, lines.slice(Math.max(lines.length - unsaved, 0)), FOR_APPENDING);
    return updateHistory(shell, { unsaved: 0, linesInFile: linesInFile + unsaved });
  }
  const read = yield* readLines(shell, path);
  const added = read.slice(action === "read" ? 0 : linesInFile).filter((line) => !/^(#[0-9]+)?$/.test(line));
  updateHistory(shell, { lines: lines.concat(added), linesInFile: read.length });
}

function* list(shell: Shell, operands: readonly string[]): Task<number> {
  const { lines } = historyOf(shell);
  const count = operands[0] === undefined ? lines.length : Math.abs(numericOperand(operands[0]));
  if (operands.length > 1) throw new Failure("too many arguments");
  for (let index = Math.max(lines.length - count, 0); index < lines.length; index++)
    yield* shell.print(`${`${index + 1}`.padStart(5)}  ${lines[index]}\n`);
  return 0;
}

export const history = shellBuiltin({
  name: "history",
  usage: "[-c] [-d offset] [n] or history -anrw [filename] or history -ps arg [arg...]",
  summary: "Show or change the list of past commands.",
  options: {
    clear: { short: "c", help: "empty the list" },
    remove: { short: "d", value: "offset", help: "remove an entry, or a range of them" },
    append: { short: "a", help: "append the new entries to the file" },
    readNew: { short: "n", help: "read the lines of the file that are new" },
    read: { short: "r", help: "read the file" },
    write: { short: "w", help: "write the file" },
    expand: { short: "p", help: "print the arguments with their ! references expanded" },
    store: { short: "s", help: "add the arguments as one entry" },
  },
  *run(shell, { options, operands }) {
    const [action, rival] = (["append", "readNew", "read", "write"] as const).filter((name) => options[name]);
    if (rival) throw new Failure("cannot use more than one of -anrw");
    if (options.clear) updateHistory(shell, { lines: [], unsaved: 0 });
    if (options.store) {
      if (operands.length > 0) addToHistory(shell, operands.join(" "));
    } else if (options.expand)
      return yield* eachOperand(shell, "history", operands, (text) => shell.print(`${expand(shell, text)}\n`));
    else if (options.remove !== undefined) remove(shell, options.remove);
    else if (action) {
      const path = operands[0] ?? shell.setting("HISTFILE") ?? joinPath(shell.setting("HOME") ?? "", ".history");
      try {
        yield* transfer(shell, action, path);
      } catch (thrown) {
        asSystemError(thrown);
        return 1;
      }
    } else if (!options.clear) return yield* list(shell, operands);
    return 0;
  },
});
