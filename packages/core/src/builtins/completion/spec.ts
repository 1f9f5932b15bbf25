// A completion specification: what `complete` stores, and `compgen` carries out.
import { detach, Failure } from "@sandshell/bashkit-base";
import type { Arguments } from "../../kit/options.ts";
import { type Action, isAction } from "./actions.ts";

export const SETTINGS = "bashdefault default dirnames filenames noquote nosort nospace plusdirs".split(" ");

/** Each is named for its action. */
export const ACTION_OPTIONS = {
  alias: { short: "a", help: "aliases" },
  builtin: { short: "b", help: "builtins" },
  command: { short: "c", help: "commands of any kind" },
  directory: { short: "d", help: "directories" },
  export: { short: "e", help: "exported variables" },
  file: { short: "f", help: "files" },
  group: { short: "g", help: "groups" },
  job: { short: "j", help: "jobs" },
  keyword: { short: "k", help: "reserved words" },
  service: { short: "s", help: "services" },
  user: { short: "u", help: "users" },
  variable: { short: "v", help: "variables" },
} as const;

/** In the order that `complete -p` prints them. */
export const TEXT_OPTIONS = {
  glob: { short: "G", value: "globpat", help: "the paths that match a pattern" },
  words: { short: "W", value: "wordlist", help: "the words of a list, expanded" },
  prefix: { short: "P", value: "prefix", help: "put this before each" },
  suffix: { short: "S", value: "suffix", help: "put this after each" },
  filter: { short: "X", value: "filterpat", help: "drop those that match; with a leading !, those that do not" },
  program: { short: "C", value: "command", help: "the lines that a command prints" },
  handler: { short: "F", value: "function", help: "what a function leaves in COMPREPLY" },
} as const;

export const SPEC_OPTIONS = {
  ...ACTION_OPTIONS,
  settings: { short: "o", value: "option", repeats: true, help: "turn on an option, such as plusdirs" },
  actions: { short: "A", value: "action", repeats: true, help: "names of some kind, such as function or signal" },
  ...TEXT_OPTIONS,
} as const;

export interface Spec {
  readonly actions: ReadonlySet<Action>;
  readonly settings: ReadonlySet<string>;
  readonly texts: { readonly [Name in keyof typeof TEXT_OPTIONS]?: string };
}

export function checkSetting(name: string): string {
  if (!SETTINGS.includes(name)) throw new Failure(`${name}: invalid option name`, 2);
  return name;
}

export function specOf(options: Arguments<typeof SPEC_OPTIONS>["options"]): Spec {
  const actions = new Set(Object.keys(options).filter(isAction));
  for (const name of options.actions ?? []) {
    if (!isAction(name)) throw new Failure(`${name}: invalid action name`, 2);
    actions.add(name);
  }
  const texts = Object.entries(options).filter(([name]) => name in TEXT_OPTIONS);
  return {
    actions,
    settings: new Set(options.settings?.map(checkSetting)),
    texts: Object.fromEntries(texts.map(([name, text]) => [name, detach(`${text}`)])),
  };
}
