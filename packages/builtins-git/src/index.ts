import { fromUnicode } from "@sandshell/bashkit-base";
import type { Extension } from "@sandshell/bashkit-core";
import type { Setting } from "./config/config.ts";
import { canonicalKey } from "./config/syntax.ts";
import { gitCommand } from "./git.ts";

export interface GitOptions {
  /** Settings such as `"user.name"`, which stand where /etc/gitconfig would: a script can read and override them. */
  readonly config?: Readonly<Record<string, string | number | boolean>>;
}

/** git, on real repositories in the sandbox's files. It reaches only what the option `network` allows. */
export function git({ config = {}, ...others }: GitOptions = {}): Extension {
  const [unknown] = Object.keys(others);
  if (unknown) throw new TypeError(`git: unknown option "${unknown}"`);
  return { name: "git", builtins: [gitCommand(Object.entries(config).map(toSetting))] };
}

function toSetting([key, value]: [string, unknown]): Setting {
  if (!["string", "number", "boolean"].includes(typeof value))
    throw new TypeError(`git: config["${key}"] must be a string, a number or a boolean`);
  try {
    return { key: canonicalKey(fromUnicode(key)), value: fromUnicode(`${value}`), scope: "system" };
  } catch {
    throw new TypeError(`git: "${key}" is not the name of a setting, such as "user.name"`);
  }
}
