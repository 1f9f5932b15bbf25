// The variables that every shell starts with.

import { ENTRY_BYTES, Quota } from "@sandshell/bashkit-base";
import { USER_ID } from "@sandshell/bashkit-vfs";
import { printCommand } from "../syntax/index.ts";
import { Attribute, type Dynamic } from "./cell.ts";
import { callBuiltin } from "./interpreter.ts";
import { enabledNames } from "./options.ts";
import { type Frame, Memo, type Shell } from "./shell.ts";
import { AssociativeArray, IndexedArray } from "./values.ts";
import { Variables } from "./variables.ts";

const { Associative, Exported, Indexed, Integer, Readonly } = Attribute;

const CONSTANTS: readonly (readonly [
  name: string,
  value: string | readonly string[] | undefined,
  attributes?: number,
])[] = [
  ["BASH", "/usr/bin/bash"],
  ["BASH_VERSION", "5.2.15(1)-release"],
  ["BASH_VERSINFO", ["5", "2", "15", "1", "release", "x86_64-pc-linux-gnu"], Readonly],
  ["EUID", `${USER_ID}`, Integer | Readonly],
  ["GROUPS", [`${USER_ID}`]],
  ["HOSTTYPE", "x86_64"],
  ["IFS", " \t\n"],
  ["MACHTYPE", "x86_64-pc-linux-gnu"],
  ["OLDPWD", undefined, Exported],
  ["OPTERR", "1"],
  ["OPTIND", "1", Integer],
  ["OSTYPE", "linux-gnu"],
  ["PS4", "+ "],
  ["SHELL", "/bin/bash"],
  ["TERM", "dumb"],
  ["UID", `${USER_ID}`, Integer | Readonly],
];

const now = (shell: Shell): number => shell.process.kernel.machine.clock.now();

function frames(shell: Shell, describe: (frame: Frame) => string): IndexedArray {
  const descriptions: string[] = [];
  for (let frame = shell.frame; frame; frame = frame.caller) descriptions.push(describe(frame));
  shell.process.step(descriptions.length >> 2);
  return new IndexedArray(descriptions);
}

/** Innermost first. Without extdebug, only the shell's own. */
function argumentLists(shell: Shell): (readonly string[])[] {
  const lists = [shell.positional];
  for (let frame = shell.frame; frame && frame.kind !== "script"; frame = frame.caller)
    lists.push(frame.callersArguments);
  const shown = (shell.shopt.extdebug ? lists : lists.slice(-1)).map((list) => list.all());
  shell.process.admit(shown.reduce((count, { length }) => count + length, 0) * ENTRY_BYTES);
  return shown;
}

/** Set by an assignment to RANDOM, after which its numbers are the ones that bash gives for that seed. */
const SEEDED = new Memo<{ readonly pid: number; seed: number; last: number } | undefined>(undefined);

function nextRandom(shell: Shell): number {
  const state = SEEDED.get(shell);
  if (state?.pid !== shell.process.pid) return shell.process.kernel.machine.random.uint32() >>> 17;
  const { last } = state;
  while (state.last === last) {
    state.seed = ((state.seed || 123459876) * 16807) % 2147483647;
    state.last = ((state.seed >>> 16) ^ state.seed) & 0x7fff;
  }
  return state.last;
}

const integerIn = (text: string): number => Number.parseInt(text, 10) || 0;

const DYNAMIC: readonly (readonly [
  name: string,
  attributes: number,
  get: Dynamic["get"],
  setters?: Omit<Dynamic, "get">,
])[] = [
  ["_", 0, (shell) => shell.lastArgument],
  ["BASHOPTS", Readonly, (shell) => enabledNames(shell.shopt).join(":")],
  ["BASHPID", Integer, (shell) => `${shell.process.pid}`],
  [
    "BASH_ALIASES",
    Associative,
    (shell) => new AssociativeArray(new Map(shell.aliases.all())),
    { setElement: (shell, name, text) => callBuiltin(shell, "alias", `${name}=${text}`) },
  ],
  ["BASH_ARGC", Indexed, (shell) => new IndexedArray(argumentLists(shell).map(({ length }) => `${length}`))],
  ["BASH_ARGV", Indexed, (shell) => new IndexedArray(argumentLists(shell).flatMap((list) => list.toReversed()))],
  ["BASH_ARGV0", 0, (shell) => shell.name, { set: (shell, name) => Object.assign(shell, { name }) }],
  [
    "BASH_CMDS",
    Associative,
    (shell) => new AssociativeArray(new Map(Array.from(shell.hashed.all(), ([name, { path }]) => [name, path]))),
    { setElement: (shell, name, path) => callBuiltin(shell, "hash", "-p", path, name) },
  ],
  ["BASH_COMMAND", 0, (shell) => (shell.command ? printCommand(shell.command, shell.process) : "")],
  ["BASH_LINENO", Indexed, (shell) => frames(shell, ({ line }) => `${line}`)],
  ["BASH_SOURCE", Indexed, (shell) => frames(shell, ({ source }) => source)],
  ["BASH_SUBSHELL", 0, (shell) => `${shell.subshellDepth}`],
  ["DIRSTACK", Indexed, (shell) => new IndexedArray([shell.folder, ...shell.folderStack])],
  ["EPOCHREALTIME", 0, (shell) => (now(shell) / 1000).toFixed(6)],
  ["EPOCHSECONDS", 0, (shell) => `${Math.floor(now(shell) / 1000)}`],
  ["FUNCNAME", Indexed, (shell) => (shell.variables.localDepth > 0 ? frames(shell, ({ name }) => name) : undefined)],
  ["HISTCMD", Integer, () => "0"],
  ["LINENO", 0, (shell) => `${shell.line}`],
  ["PIPESTATUS", Indexed, (shell) => new IndexedArray([shell.pipeStatus].flat().map(String))],
  ["PPID", Integer | Readonly, (shell) => `${shell.parentPid}`],
  [
    "RANDOM",
    Integer,
    (shell) => `${nextRandom(shell)}`,
    { set: (shell, seed) => SEEDED.set(shell, { pid: shell.process.pid, seed: integerIn(seed) >>> 0, last: 0 }) },
  ],
  [
    "SECONDS",
    Integer,
    (shell) => `${Math.floor((now(shell) - shell.startedAt) / 1000)}`,
    { set: (shell, text) => Object.assign(shell, { startedAt: now(shell) - 1000 * integerIn(text) }) },
  ],
  ["SHELLOPTS", Readonly, (shell) => enabledNames(shell.options).join(":")],
  ["SRANDOM", Integer, (shell) => `${shell.process.kernel.machine.random.uint32()}`],
];

let template: Variables | undefined;

/** A new shell's variables, which share these cells with every other until they change one. */
export function startingVariables(quota: Quota): Variables {
  template ??= makeTemplate();
  return new Variables(quota, template);
}

function makeTemplate(): Variables {
  const variables = new Variables(new Quota(Number.POSITIVE_INFINITY, "the template"));
  for (const [name, value, attributes = 0] of CONSTANTS) {
    const cell = variables.edit(name);
    cell.attributes = attributes;
    if (typeof value !== "object") variables.setText(cell, value);
    else {
      variables.arrayOf(cell);
      for (const [index, text] of value.entries()) variables.setElement(cell, index, text);
    }
  }
  for (const [name, attributes, get, setters] of DYNAMIC)
    Object.assign(variables.edit(name), { attributes, dynamic: { get, ...setters } });
  return variables;
}

/** Sets a variable from outside the language: from the host, or from the environment of a new shell. */
export function importVariable(variables: Variables, name: string, text: string, attributes: number = Exported): void {
  const old = variables.find(name);
  if (old?.dynamic || old?.has(Readonly)) return;
  const cell = variables.edit(name);
  cell.attributes = attributes;
  variables.setText(cell, text);
}
