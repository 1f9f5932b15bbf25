// pushd, popd and dirs. Entry 0 of the stack is the working directory itself.
import { detach, Failure, type Task } from "@sandshell/bashkit-base";
import { isWithin } from "@sandshell/bashkit-vfs";
import { parseDecimal } from "../../arithmetic/int64.ts";
import { UsageError } from "../../kit/usage-error.ts";
import { SUCCESS } from "../../state/jumps.ts";
import type { Shell } from "../../state/shell.ts";
import { bytesOf } from "../../state/values.ts";
import { OWN_GRAMMAR, shellBuiltin } from "../define.ts";
import { changeFolder } from "./cd.ts";

interface CommandLine {
  readonly flags: string;
  /** `+N` or `-N` */
  readonly position: string | undefined;
  readonly paths: readonly string[];
}

/** These three take no bundles, and their options may come in any place. */
function parse(words: readonly string[], letters: string): CommandLine {
  const dashes = words.includes("--") ? words.indexOf("--") : words.length;
  let flags = "";
  let position: string | undefined;
  const paths: string[] = [];
  for (const word of words.slice(0, dashes)) {
    if (!/^(\+|-.)/s.test(word)) paths.push(word);
    else if (word.length === 2 && word[0] === "-" && letters.includes(word[1]!)) flags += word[1];
    else if (parseDecimal(word.slice(1)) === undefined) throw new UsageError(`${word}: invalid number`);
    else position = word;
  }
  return { flags, position, paths: paths.concat(words.slice(dashes + 1)) };
}

function entriesOf(shell: Shell): string[] {
  shell.process.step(shell.folderStack.length);
  return [shell.folder, ...shell.folderStack];
}

function indexAt(shell: Shell, position: string, shown = position): number {
  const last = shell.folderStack.length;
  const count = Number(parseDecimal(position.slice(1)));
  const index = position[0] === "+" ? count : last - count;
  if (index >= 0 && index <= last) return index;
  throw new Failure(last === 0 ? "directory stack empty" : `${shown}: directory stack index out of range`);
}

function save(shell: Shell, paths: readonly string[]): void {
  shell.variables.charge(bytesOf(paths) - bytesOf(shell.folderStack));
  shell.folderStack = paths;
}

function* show(shell: Shell, flags = "", only?: number): Task<number> {
  const home = flags.includes("l") ? "" : (shell.setting("HOME") ?? "");
  const lines = entriesOf(shell).map((path, index) => {
    const short = home.length > 1 && !home.endsWith("/") && isWithin(path, home) ? `~${path.slice(home.length)}` : path;
    return flags.includes("v") ? `${`${index}`.padStart(2)}  ${short}` : short;
  });
  if (only === undefined) shell.process.admitText(bytesOf(lines));
  yield* shell.print(`${only === undefined ? lines.join(/[pv]/.test(flags) ? "\n" : " ") : lines[only]}\n`);
  return 0;
}

export const pushd = shellBuiltin({
  name: "pushd",
  usage: "[-n] [+N | -N | dir]",
  summary: "Save the working directory and go to dir, or rotate entry N to the top. With -n, stay where you are.",
  ...OWN_GRAMMAR,
  *run(shell, { operands }) {
    const { flags, position, paths } = parse(operands, "n");
    const entries = entriesOf(shell);
    const [path] = paths;
    if (position !== undefined) {
      const [top, ...rest] = entries.splice(indexAt(shell, position)).concat(entries);
      save(shell, rest);
      if (flags) return 0;
      yield* changeFolder(shell, top);
    } else if (path === undefined) {
      if (flags) return 0;
      if (entries.length === 1) throw new Failure("no other directory");
      save(shell, entries.toSpliced(1, 1));
      yield* changeFolder(shell, entries[1]);
    } else if (flags) save(shell, [detach(path), ...shell.folderStack]);
    else {
      if (paths.length > 1) throw new Failure("too many arguments");
      yield* changeFolder(shell, path);
      save(shell, entries);
    }
    return yield* show(shell);
  },
});

export const popd = shellBuiltin({
  name: "popd",
  usage: "[-n] [+N | -N]",
  summary:
    "Drop the top entry of the directory stack and go to the next, or drop entry N. With -n, stay where you are.",
  ...OWN_GRAMMAR,
  *run(shell, { operands }) {
    const { flags, position = "+0", paths } = parse(operands, "n");
    if (paths[0] && operands[0] !== "--") throw new UsageError(`${paths[0]}: invalid argument`);
    if (shell.folderStack.length === 0) throw new Failure("directory stack empty");
    const index = indexAt(shell, position);
    if (index === 0 && !flags) yield* changeFolder(shell, shell.folderStack[0]);
    save(shell, shell.folderStack.toSpliced(Math.max(index - 1, 0), 1));
    return yield* show(shell);
  },
});

export const dirs = shellBuiltin({
  name: "dirs",
  usage: "[-clpv] [+N] [-N]",
  summary: "Show the directory stack, or entry N: without ~ (-l), one a line (-p), numbered (-v). -c clears it.",
  ...OWN_GRAMMAR,
  run(shell, { operands }) {
    const { flags, position, paths } = parse(operands, "clpv");
    if (paths.length > 0 && operands[0] !== "--") throw new UsageError(`${paths[0]}: invalid option`);
    if (!flags.includes("c"))
      return show(shell, flags, position ? indexAt(shell, position, position.slice(1)) : undefined);
    save(shell, []);
    return SUCCESS;
  },
});
