import { detach, ENTRY_BYTES, Failure, type Task } from "@sandshell/bashkit-base";
import { findShellBuiltin, hashTable } from "../interpreter/lookup.ts";
import type { OptionValues } from "../kit/options.ts";
import { searchPath } from "../kit/programs.ts";
import type { Shell } from "../state/shell.ts";
import { inHashOrder } from "../state/values.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand } from "./report.ts";
import { isExecutable } from "./type.ts";

const BUCKETS = 256;

const OPTIONS = {
  forget: { short: "d", help: "forget each name" },
  reusable: { short: "l", help: "show the entries as commands" },
  path: { short: "p", value: "pathname", help: "remember this as the path of each name" },
  reset: { short: "r", help: "forget everything" },
  show: { short: "t", help: "print the path of each name" },
} as const;

const asCommand = (name: string, path: string): string => `builtin hash -p ${path} ${name}\n`;

function* list(shell: Shell, reusable: boolean): Task<number> {
  const table = hashTable(shell);
  if (!reusable && table.size > 0) yield* shell.print("hits\tcommand\n");
  else if (!reusable && !shell.options.posix) yield* shell.print("hash: hash table empty\n");
  for (const name of inHashOrder(new Map(table.all()).keys(), BUCKETS)) {
    const { path, hits } = table.get(name)!;
    yield* shell.print(reusable ? asCommand(name, path) : `${`${hits}`.padStart(4)}\t${path}\n`);
  }
  return 0;
}

function show(shell: Shell, name: string, reusable: boolean, labelled: boolean): Task<void> {
  const entry = hashTable(shell).get(name);
  if (!entry) throw new Failure(`${name}: not found`);
  entry.hits++;
  return shell.print(reusable ? asCommand(name, entry.path) : `${labelled ? `${name}\t` : ""}${entry.path}\n`);
}

function* change(shell: Shell, name: string, { path, forget }: OptionValues<typeof OPTIONS>): Task<void> {
  const table = hashTable(shell);
  const { host } = shell.process.kernel.machine.commands;
  if (name.includes("/")) return;
  if (path !== undefined) {
    if ((yield* shell.process.files.find(path))?.kind === "directory") throw new Failure(`${path}: Is a directory`);
    shell.process.hold(ENTRY_BYTES + name.length + path.length);
    table.set(detach(name), { path: detach(path), hits: 0 });
  } else if (forget) {
    if (!table.delete(name)) throw new Failure(`${name}: not found`);
  } else if (!shell.functions.get(name) && !findShellBuiltin(shell, name) && !host.has(name)) {
    const found = yield* searchPath(shell.process, name, shell.setting("PATH") ?? "");
    if (found === undefined || !(yield* isExecutable(shell, found))) throw new Failure(`${name}: not found`);
    table.set(detach(name), { path: found, hits: 0 });
  }
}

export const hash = shellBuiltin({
  name: "hash",
  usage: "[-lr] [-p pathname] [-dt] [name ...]",
  summary: "Remember or show where commands are.",
  options: OPTIONS,
  run(shell, { options, operands }) {
    if (!shell.options.hashall) throw new Failure("hashing disabled");
    if (operands.length === 0 && (options.show || options.forget))
      throw new Failure(`${options.forget ? "-d" : "-t"}: option requires an argument`);
    if (options.reset) shell.hashed.clear();
    else if (operands.length === 0) return list(shell, !!options.reusable);
    return eachOperand(shell, "hash", operands, (name) =>
      options.show ? show(shell, name, !!options.reusable, operands.length > 1) : change(shell, name, options),
    );
  },
});
