import { type Task, toLowerCase } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { dirName, normalizePath } from "@sandshell/bashkit-vfs";
import { fatal, unsupported } from "../errors.ts";
import { readSmallFile } from "../store/disk.ts";
import { canonicalKey, parseConfig } from "./syntax.ts";

export interface Setting {
  readonly key: string;
  /** Undefined for a bare name, which means true. */
  readonly value: string | undefined;
  readonly scope: "system" | "global" | "local" | "command";
  readonly file?: string;
}

const DEEPEST_INCLUDE = 10;

/** Settings from every source. Later ones win. */
export class Config {
  private readonly byKey = new Map<string, Setting[]>();

  constructor(readonly settings: readonly Setting[]) {
    for (const setting of settings) {
      if (!this.byKey.has(setting.key)) this.byKey.set(setting.key, []);
      this.byKey.get(setting.key)!.push(setting);
    }
  }

  find(key: string): readonly Setting[] {
    return this.byKey.get(canonicalKey(key)) ?? [];
  }

  all(key: string): string[] {
    return this.find(key).map(({ value }) => value ?? "true");
  }

  get(key: string): string | undefined {
    return this.all(key).at(-1);
  }

  flag(key: string): boolean | undefined {
    const value = this.get(key);
    return value === undefined ? undefined : parseBoolean(key, value);
  }

  /** Such as the names of the remotes, for "remote". */
  subsections(section: string): string[] {
    const keys = [...this.byKey.keys()].filter((key) => key.startsWith(`${section}.`));
    return [...new Set(keys.map((key) => key.slice(section.length + 1, key.lastIndexOf("."))))].filter(Boolean);
  }
}

export function parseBoolean(key: string, value: string): boolean {
  if (/^(?:false|no|off|0|)$/.test(toLowerCase(value))) return false;
  if (/^(?:true|yes|on|-?\d+)$/.test(toLowerCase(value))) return true;
  throw fatal(`bad boolean config value '${value}' for '${toLowerCase(key)}'`);
}

export const expandHome = (ctx: Context, path: string): string =>
  path.replace(/^~(?=\/)/, () => ctx.env.get("HOME") ?? "");

export const userFolder = (ctx: Context): string =>
  `${ctx.env.get("XDG_CONFIG_HOME") || expandHome(ctx, "~/.config")}/git`;

/** The last is the one to write. */
export function globalFiles(ctx: Context): string[] {
  const chosen = ctx.env.get("GIT_CONFIG_GLOBAL");
  return chosen === undefined ? [`${userFolder(ctx)}/config`, expandHome(ctx, "~/.gitconfig")] : [chosen];
}

export function* readSettings(ctx: Context, file: string, scope: Setting["scope"], depth = 0): Task<Setting[]> {
  if (depth > DEEPEST_INCLUDE)
    throw fatal(`exceeded maximum include depth (${DEEPEST_INCLUDE}) while including ${file}`);
  let settings: Setting[] = [];
  for (const { section, name, value } of yield* parseConfig((yield* readSmallFile(ctx, file)) ?? "", file, ctx.meter)) {
    if (name === undefined) continue;
    settings.push({ key: `${section}.${name}`, value, scope, file });
    if (name !== "path" || !value || !/^include(?:$|if\.)/.test(section)) continue;
    const included = normalizePath(expandHome(ctx, value), dirName(file));
    if (section !== "include" && (yield* ctx.fs.find(included))) throw unsupported(`includeIf, in ${file},`);
    settings = settings.concat(yield* readSettings(ctx, included, scope, depth + 1));
  }
  return settings;
}
