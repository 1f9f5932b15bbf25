// Options are checked once, here, and trusted from then on.

import { isContents } from "../host/contents.ts";
import { PROFILES } from "../kernel/limits.ts";
import type { MountOptions } from "../mounts/mount.ts";
import { isOption } from "../state/options.ts";
import type { BashOptions, ExecuteOptions } from "./options.ts";

/** What is expected, in words, and the test for it. */
export type Rule = readonly [expected: string, holds: (value: unknown) => boolean];
export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string" && !value.includes("\0");

const isRecordOf = (value: unknown, holds: (entry: unknown, key: string) => boolean): boolean =>
  isObject(value) && !(Symbol.iterator in value) && Object.keys(value).every((key) => holds(value[key], key));
export const isListOf = (value: unknown, holds: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(holds);

const oneOf = (...choices: readonly string[]): Rule => [
  `one of ${choices.join(", ")}`,
  (value) => choices.includes(value as string),
];
export const having = (expected: string, method: string): Rule => [
  expected,
  (value) => isObject(value) && typeof value[method] === "function",
];

export const TEXT: Rule = ["a string with no NUL", isText];
export const NAME: Rule = ["a name with no slash", (value) => isText(value) && /^[^/]+$/.test(value)];
const LIMIT: Rule = ["a number above 0, or Infinity", (value) => typeof value === "number" && value > 0];
const SIZE: Rule = ["a number of bytes", (value) => typeof value === "number" && value >= 0];
export const BOOLEAN: Rule = ["true or false", (value) => typeof value === "boolean"];
export const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
const ENV: Rule = [
  "an object of variable names and strings",
  (env) => isRecordOf(env, (value, name) => isText(value) && /^[^=\0]+$/.test(name)),
];

const COMMANDS: Rule = [
  "an object of command names and functions",
  (value) => isRecordOf(value, (run, name) => NAME[1](name) && FUNCTION[1](run)),
];
export const PATHS: Rule = ["an array of paths", (value) => isListOf(value, isText)];
const isStore = (value: unknown): boolean =>
  isObject(value) && ("backend" in value || "lookup" in value || "lstatSync" in value);

const MOUNT_RULES: Rules<MountOptions> = {
  path: ["an absolute path", (value) => isText(value) && value.startsWith("/")],
  root: ["a folder's path, a FileSystem, a backend or a memfs volume", (value) => isText(value) || isStore(value)],
  writable: BOOLEAN,
  overlay: BOOLEAN,
};

export function validateMount(mount: MountOptions): void {
  validate(mount, MOUNT_RULES);
  for (const name of ["path", "root"] as const) expect(mount[name], MOUNT_RULES[name], `a mount's "${name}"`);
}

const HOOKS = ["beforeExec", "afterExec", "beforeTool", "afterTool", "beforeHttp"];

const isTime = (value: unknown): boolean =>
  (value instanceof Date || typeof value === "number") && Number.isFinite(Number(value));

export const BASH_RULES: Rules<BashOptions> = {
  username: NAME,
  hostname: NAME,
  cwd: TEXT,
  env: ENV,
  files: [
    "an object of paths and strings, Uint8Arrays or functions",
    (files) => isRecordOf(files, (value, path) => isText(path) && (isContents(value) || FUNCTION[1](value))),
  ],
  fs: ["a FileSystem, a backend or a memfs volume", isStore],
  mounts: ["an array of { path, root }", (value) => isListOf(value, isObject)],
  allowedMountPaths: PATHS,
  readonlyFilesystem: BOOLEAN,
  profile: oneOf(...Object.keys(PROFILES)),
  timeoutMs: LIMIT,
  maxMemory: LIMIT,
  maxOutputBytes: SIZE,
  maxCommands: LIMIT,
  maxLoopIterations: LIMIT,
  maxCallDepth: LIMIT,
  maxProcesses: LIMIT,
  extensions: [
    "an array of extensions",
    (value) => isListOf(value, (item) => isObject(item) && Array.isArray(item.builtins)),
  ],
  commandResolver: having("an object with a resolve method", "resolve"),
  commands: COMMANDS,
  customBuiltins: COMMANDS,
  hostCalls: ["an array of command names", (value) => isListOf(value, NAME[1])],
  hooks: [
    `an object of functions named ${HOOKS.join(", ")}`,
    (value) => isRecordOf(value, (hook, name) => HOOKS.includes(name) && (hook === undefined || FUNCTION[1](hook))),
  ],
  network: ["an object", (value) => isObject(value) && !Array.isArray(value)],
  clock: [
    "a Date, a number of milliseconds, or { fixed } with one of those",
    (value) => isTime(value) || (isObject(value) && isTime(value.fixed)),
  ],
  seed: ["an integer", Number.isInteger],
  onError: FUNCTION,
};

export const EXECUTE_RULES: Rules<ExecuteOptions> = {
  stdin: [
    "a string, a Uint8Array or an async iterable",
    (value) => isContents(value) || (isObject(value) && Symbol.asyncIterator in value),
  ],
  arg0: TEXT,
  args: ["an array of strings with no NUL", (value) => isListOf(value, isText)],
  origin: oneOf("command", "file", "stdin"),
  shellOptions: [
    "an array of the names of set -o",
    (value) => isListOf(value, (name) => isText(name) && isOption(name)),
  ],
  env: ENV,
  cwd: TEXT,
  timeoutMs: LIMIT,
  signal: having("an AbortSignal", "addEventListener"),
  stdout: FUNCTION,
  stderr: FUNCTION,
  capture: SIZE,
  onOutput: FUNCTION,
  context: ["anything", () => true],
};

/** Throws a TypeError that names the option. One that is undefined counts as left out. */
export function validate<Options>(options: Options, rules: Rules<Options>): void {
  if (!isObject(options)) throw new TypeError(`options must be an object, not ${describe(options)}`);
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name))
      throw new TypeError(`unknown option "${name}"; the options are ${Object.keys(rules).join(", ")}`);
    if (options[name] !== undefined) expect(options[name], rules[name as keyof Options], `option "${name}"`);
  }
}

export function expect(value: unknown, [expected, holds]: Rule, subject: string): void {
  if (!holds(value)) throw new TypeError(`${subject} must be ${expected}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return isObject(value) || typeof value === "function"
    ? `this ${Array.isArray(value) ? "array" : typeof value}`
    : String(value);
}
