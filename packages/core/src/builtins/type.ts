import { chargeQuoting, PAUSE, quoteSingle, type Task } from "@sandshell/bashkit-base";
import { joinPath } from "@sandshell/bashkit-vfs";
import { findShellBuiltin } from "../interpreter/lookup.ts";
import { lastGiven, type OptionValues } from "../kit/options.ts";
import { searchPath } from "../kit/programs.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import type { Shell, ShellFunction } from "../state/shell.ts";
import { printFunction, RESERVED_WORDS } from "../syntax/index.ts";
import { shellBuiltin } from "./define.ts";

/** One thing that a command's name may stand for. */
type Meaning =
  | { readonly kind: "alias"; readonly value: string }
  | { readonly kind: "keyword" }
  | { readonly kind: "function"; readonly found: ShellFunction }
  | { readonly kind: "builtin"; readonly special: boolean }
  | { readonly kind: "file"; readonly path: string; readonly hashed?: boolean };

/** In the order that the shell prefers them. */
function meaningsInShell(shell: Shell, name: string): Meaning[] {
  const meanings: Meaning[] = [];
  const value = new LiveSettings(shell).alias(name);
  if (value !== undefined) meanings.push({ kind: "alias", value });
  if (RESERVED_WORDS.some((word) => word === name)) meanings.push({ kind: "keyword" });
  const found = shell.functions.get(name);
  if (found) meanings.push({ kind: "function", found });
  const builtin = findShellBuiltin(shell, name);
  if (builtin || shell.process.kernel.machine.commands.host.has(name))
    meanings.push({ kind: "builtin", special: shell.options.posix && builtin?.special === true });
  return meanings;
}

export function* isExecutable(shell: Shell, path: string): Task<boolean> {
  const stat = yield* shell.process.files.find(path);
  return stat !== undefined && stat.kind !== "directory" && (stat.mode & 0o100) !== 0;
}

/** What the host's resolver supplies counts as a builtin, as its other commands do. */
function resolved(shell: Shell, name: string): Meaning | undefined {
  const builtin = name.includes("/") ? undefined : shell.process.kernel.machine.commands.resolver?.resolve(name);
  return builtin && { kind: "builtin", special: false };
}

/** The file that would run. A `path` other than PATH passes over what is hashed. */
function* firstFile(shell: Shell, name: string, path?: string): Task<Meaning | undefined> {
  if (name.includes("/")) return (yield* isExecutable(shell, name)) ? { kind: "file", path: name } : undefined;
  const searched = path ?? shell.setting("PATH");
  const hashed = searched === shell.hashedPath && shell.hashed.get(name);
  if (hashed) return { kind: "file", path: hashed.path, hashed: true };
  const found = yield* searchPath(shell.process, name, searched ?? "");
  return found === undefined ? undefined : { kind: "file", path: found };
}

function* everyFile(shell: Shell, name: string): Task<Meaning[]> {
  const folders = (shell.setting("PATH") ?? "").split(":");
  const files: Meaning[] = [];
  for (const path of name.includes("/") ? [name] : folders.map((folder) => joinPath(folder || ".", name))) {
    if (yield* isExecutable(shell, path)) files.push({ kind: "file", path });
    if (shell.process.step()) yield PAUSE;
  }
  return files;
}

function sentence(shell: Shell, name: string, meaning: Meaning): string {
  switch (meaning.kind) {
    case "alias":
      return `${name} is aliased to \`${meaning.value}'`;
    case "keyword":
      return `${name} is a shell keyword`;
    case "function":
      return `${name} is a function\n${printFunction(name, meaning.found.definition.body, shell.process)}`;
    case "builtin":
      return `${name} is a ${meaning.special ? "special " : ""}shell builtin`;
    case "file":
      return meaning.hashed ? `${name} is hashed (${meaning.path})` : `${name} is ${meaning.path}`;
  }
}

/** What `command -v` prints, or `command -V` if verbose. Undefined if there is no such command. */
export function* describeCommand(
  shell: Shell,
  name: string,
  verbose: boolean,
  path?: string,
): Task<string | undefined> {
  const meaning = meaningsInShell(shell, name)[0] ?? (yield* firstFile(shell, name, path)) ?? resolved(shell, name);
  if (!meaning) return undefined;
  if (verbose) return `${sentence(shell, name, meaning)}\n`;
  if (meaning.kind !== "alias") return `${meaning.kind === "file" ? meaning.path : name}\n`;
  chargeQuoting(meaning.value, shell.process);
  return `alias ${name}=${quoteSingle(meaning.value)}\n`;
}

const OPTIONS = {
  all: { short: "a", help: "show every meaning, not only the first" },
  noFunctions: { short: "f", help: "pass over functions" },
  path: { short: "p", help: "print only the path, if a file would run" },
  kind: { short: "t", help: "print only alias, keyword, function, builtin or file" },
  searchPath: { short: "P", help: "print the path of a file, even if it would not run" },
} as const;

function* meaningsOf(shell: Shell, name: string, options: OptionValues<typeof OPTIONS>): Task<Meaning[]> {
  const inShell = options.searchPath ? [] : meaningsInShell(shell, name);
  const meanings = inShell.filter(({ kind }) => kind !== "function" || !options.noFunctions);
  if (options.all) meanings.push(...(yield* everyFile(shell, name)));
  if (options.all && meanings.length > 0) return meanings;
  const first =
    meanings[0] ?? (yield* firstFile(shell, name)) ?? (options.searchPath ? undefined : resolved(shell, name));
  return first ? [first] : [];
}

export const type = shellBuiltin({
  name: "type",
  usage: "[-afptP] name [name ...]",
  summary: "Tell what each name would run as a command.",
  options: OPTIONS,
  *run(shell, args) {
    const form = lastGiven(args, "kind", "path", "searchPath");
    let status = 0;
    for (const name of args.operands) {
      if (shell.process.step()) yield PAUSE;
      const meanings = yield* meaningsOf(shell, name, args.options);
      if (meanings.length === 0) status = 1;
      if (meanings.length === 0 && !form) shell.warn(`type: ${name}: not found`);
      for (const meaning of meanings) {
        if (!form) yield* shell.print(`${sentence(shell, name, meaning)}\n`);
        else if (form === "kind") yield* shell.print(`${meaning.kind}\n`);
        else if (meaning.kind === "file") yield* shell.print(`${meaning.path}\n`);
      }
    }
    return status;
  },
});
