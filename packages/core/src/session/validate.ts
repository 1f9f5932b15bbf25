// Options are checked once, here, and trusted from then on.
import { PROFILES } from "../kernel/limits.ts";
import type { BashOptions, ExecuteOptions } from "./options.ts";

/** What is expected, in words, and the test for it. */
export type Rule = readonly [expected: string, holds: (value: unknown) => boolean];
export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const isText = (value: unknown): value is string => typeof value === "string" && !value.includes("\0");
const isContents = (value: unknown): boolean => typeof value === "string" || value instanceof Uint8Array;

const isRecordOf = (value: unknown, holds: (entry: unknown, key: string) => boolean): boolean =>
  isObject(value) && !(Symbol.iterator in value) && Object.keys(value).every((key) => holds(value[key], key));
const isListOf = (value: unknown, holds: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(holds);

const oneOf = (...choices: readonly string[]): Rule => [
  `one of ${choices.join(", ")}`,
  (value) => choices.includes(value as string),
];
const having = (expected: string, method: string): Rule => [
  expected,
  (value) => isObject(value) && typeof value[method] === "function",
];

const TEXT: Rule = ["a string with no NUL", isText];
const NAME: Rule = ["a name with no slash", (value) => isText(value) && /^[^/]+$/.test(value)];
const LIMIT: Rule = ["a number above 0, or Infinity", (value) => typeof value === "number" && value > 0];
const SIZE: Rule = ["a number of bytes", (value) => typeof value === "number" && value >= 0];
const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
const ENV: Rule = [
  "an object of variable names and strings",
  (env) => isRecordOf(env, (value, name) => isText(value) && /^[^=\0]+$/.test(name)),
];

export const BASH_RULES: Rules<BashOptions> = {
  username: NAME,
  hostname: NAME,
  cwd: TEXT,
  env: ENV,
  files: [
    "an object of paths and strings or Uint8Arrays",
    (files) => isRecordOf(files, (value, path) => isText(path) && isContents(value)),
  ],
  fs: having("a filesystem backend", "lookup"),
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
  onError: FUNCTION,
};

export const EXECUTE_RULES: Rules<ExecuteOptions> = {
  stdin: [
    "a string, a Uint8Array or an async iterable",
    (value) => isContents(value) || (isObject(value) && Symbol.asyncIterator in value),
  ],
  arg0: TEXT,
  args: ["an array of strings with no NUL", (value) => isListOf(value, isText)],
  origin: oneOf("command", "file"),
  env: ENV,
  cwd: TEXT,
  timeoutMs: LIMIT,
  signal: having("an AbortSignal", "addEventListener"),
  stdout: FUNCTION,
  stderr: FUNCTION,
  capture: SIZE,
};

/** Throws a TypeError that names the option. One that is undefined counts as left out. */
export function validate<Options>(options: Options, rules: Rules<Options>): void {
  if (!isObject(options)) throw new TypeError(`options must be an object, not ${describe(options)}`);
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(rules, name))
      throw new TypeError(`unknown option "${name}"; the options are ${Object.keys(rules).join(", ")}`);
    const [expected, holds] = rules[name as keyof Options];
    const value = options[name];
    if (value !== undefined && !holds(value))
      throw new TypeError(`option "${name}" must be ${expected}, not ${describe(value)}`);
  }
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return isObject(value) || typeof value === "function"
    ? `this ${Array.isArray(value) ? "array" : typeof value}`
    : String(value);
}
