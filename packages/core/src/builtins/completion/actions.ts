// The kinds of name that `compgen -A` lists.
import { ENTRY_BYTES, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { asSystemError, baseName, EXECUTE, joinPath } from "@sandshell/bashkit-vfs";
import { DISABLED } from "../../interpreter/lookup.ts";
import { MAX_SIGNAL, signalName } from "../../kernel/signals.ts";
import { ARRAY_ATTRIBUTES, Attribute } from "../../state/cell.ts";
import { sortedVariables } from "../../state/describe.ts";
import { valueIn } from "../../state/read.ts";
import type { Job, Shell } from "../../state/shell.ts";
import { printCommand, RESERVED_WORDS } from "../../syntax/index.ts";
import { commandOf, hasEnded } from "../jobs/table.ts";
import { isExecutable } from "../type.ts";

/** May give names that do not start with `word`; the caller drops those. */
type Lister = (shell: Shell, word: string) => Task<readonly string[]>;

const listing =
  (list: (shell: Shell) => readonly string[]): Lister =>
  (shell) =>
    ready(list(shell));

const aliases = (shell: Shell): string[] => shell.aliases.sorted().map(([name]) => name);
const functions = (shell: Shell): string[] => shell.functions.sorted().map(([name]) => name);
const builtins = (shell: Shell): string[] => [...shell.interpreter.builtins.keys()].sort();
const enabled = (shell: Shell): string[] => builtins(shell).filter((name) => !DISABLED.get(shell).has(name));
const accounts = (shell: Shell): string[] => [...new Set(["root", shell.process.kernel.machine.username])];

const variables = (shell: Shell, attributes?: number): string[] =>
  sortedVariables(shell)
    .filter(([, cell]) => (!attributes || cell.has(attributes)) && valueIn(shell, cell) !== undefined)
    .map(([name]) => name);

const jobNames = (shell: Shell, jobs: readonly Job[]): string[] =>
  jobs.map((job) => printCommand(commandOf(job), shell.process).split(" ", 1)[0]!).reverse();

const signals = (): string[] => [
  "EXIT",
  ...Array.from({ length: MAX_SIGNAL }, (_, index) => `SIG${signalName(index + 1) ?? `JUNK(${index + 1})`}`),
  ...["DEBUG", "ERR", "RETURN"],
];

function* isFolder(shell: Shell, path: string): Task<boolean> {
  return (yield* shell.process.files.find(path))?.kind === "directory";
}

/** The paths that begin with `word` and pass the test. */
function* paths(shell: Shell, word: string, test?: typeof isFolder): Task<string[]> {
  const folder = word.slice(0, word.lastIndexOf("/") + 1);
  const real = folder.replace(/^~(?=\/)/, () => shell.setting("HOME") ?? "~") || ".";
  const start = word.slice(folder.length);
  const found: string[] = [];
  try {
    const names = yield* shell.process.files.list(real);
    for (const name of start ? [".", "..", ...names] : names) {
      if (name.startsWith(start) && (!test || (yield* test(shell, joinPath(real, name))))) found.push(folder + name);
      if (shell.process.step()) yield PAUSE;
    }
  } catch (thrown) {
    asSystemError(thrown);
  }
  return found;
}

function* commands(shell: Shell, word: string): Task<string[]> {
  if (word.includes("/")) return yield* paths(shell, word, (_, path) => shell.process.files.allows(path, EXECUTE));
  const { host } = shell.process.kernel.machine.commands;
  const names = [...aliases(shell), ...RESERVED_WORDS, ...functions(shell), ...enabled(shell), ...host.keys()];
  for (const folder of (shell.setting("PATH") ?? "").split(":")) {
    for (const path of yield* paths(shell, joinPath(folder || ".", word), isExecutable)) names.push(baseName(path));
    shell.process.admit(names.length * ENTRY_BYTES);
  }
  return names;
}

/** In the order that bash tries them. */
const ACTIONS = {
  alias: listing(aliases),
  arrayvar: listing((shell) => variables(shell, ARRAY_ATTRIBUTES)),
  binding: listing(() => []),
  builtin: listing(builtins),
  disabled: listing((shell) => [...DISABLED.get(shell)].sort()),
  enabled: listing(enabled),
  export: listing((shell) => variables(shell, Attribute.Exported)),
  function: listing(functions),
  helptopic: listing(builtins),
  hostname: listing((shell) => ["localhost", shell.process.kernel.machine.hostname]),
  job: listing((shell) => jobNames(shell, shell.jobs)),
  keyword: listing(() => RESERVED_WORDS),
  running: listing((shell) =>
    jobNames(
      shell,
      shell.jobs.filter((job) => !hasEnded(job)),
    ),
  ),
  setopt: listing((shell) => Object.keys(shell.options)),
  shopt: listing((shell) => Object.keys(shell.shopt)),
  signal: listing(signals),
  stopped: listing(() => []),
  variable: listing((shell) => variables(shell)),
  command: commands,
  file: (shell, word) => paths(shell, word),
  user: listing(accounts),
  group: listing(accounts),
  service: listing(() => []),
  directory: (shell, word) => paths(shell, word, isFolder),
} satisfies Record<string, Lister>;

export type Action = keyof typeof ACTIONS;

export const isAction = (name: string): name is Action => Object.hasOwn(ACTIONS, name);

export function* namesFor(shell: Shell, wanted: Iterable<Action>, word: string): Task<string[]> {
  const chosen = new Set(wanted);
  let found: string[] = [];
  for (const action of Object.keys(ACTIONS).filter(isAction)) {
    const names = chosen.has(action) ? yield* ACTIONS[action](shell, word) : [];
    if (shell.process.step(names.length)) yield PAUSE;
    found = found.concat(names.filter((name) => name.startsWith(word)));
  }
  return found;
}
