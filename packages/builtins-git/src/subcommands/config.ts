import { compileRegex, type Task } from "@sandshell/bashkit-base";
import type { Context, OptionValues } from "@sandshell/bashkit-core";
import { normalizePath } from "@sandshell/bashkit-vfs";
import { globalFiles, parseBoolean, readSettings, type Setting } from "../config/config.ts";
import { ConfigFile } from "../config/config-file.ts";
import { canonicalKey } from "../config/syntax.ts";
import { findConfig, findRepository } from "../discovery.ts";
import { error, fatal, Refusal, unsupported } from "../errors.ts";
import type { Invocation } from "../invocation.ts";
import { standalone, USAGE_STATUS } from "../subcommand.ts";

const OPTIONS = {
  global: { help: "use the user's file" },
  local: { help: "use the repository's file" },
  file: { short: "f", value: "FILE", help: "use this file" },
  get: { help: "print a name's last value" },
  getAll: { help: "print all its values" },
  getRegexp: { help: "print the settings whose names match" },
  list: { short: "l", help: "print every setting" },
  add: { help: "add a value, and keep the others" },
  replaceAll: { help: "replace all of a name's values" },
  unset: { help: "remove a name's one value" },
  unsetAll: { help: "remove all its values" },
  removeSection: { help: "remove a section" },
  renameSection: { help: "rename a section" },
  type: { value: "TYPE", choices: ["bool", "int"], help: "check and convert the values" },
  bool: { help: "the same as --type=bool" },
  int: { help: "the same as --type=int" },
  default: { value: "VALUE", help: "what to print if the name is not set" },
  nameOnly: { help: "list only names" },
  showOrigin: { help: "show each setting's file" },
  showScope: { help: "show each setting's scope" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

const NOT_ONE_VALUE = 5;

export const config = standalone({
  summary: "read and write settings",
  usage: "[<options>] [<name> [<value>]]",
  options: OPTIONS,
  *run(git, { options, operands, misuse }) {
    const { list, get, getAll, getRegexp, unset, unsetAll, removeSection, renameSection, add, replaceAll } = options;
    const [key = "", value] = operands;
    const takesOne = get || getAll || getRegexp || unset || unsetAll || removeSection;
    const wanted = list ? 0 : takesOne ? 1 : add || replaceAll || renameSection ? 2 : Math.min(operands.length, 2);
    if (!list && wanted === 0) throw misuse();
    if (operands.length > wanted && !list) throw unsupported("a pattern for values");
    if (operands.length !== wanted) throw error(`wrong number of arguments, should be ${wanted}`, USAGE_STATUS);
    if (value === undefined && !unset && !unsetAll && !removeSection) return yield* print(git, options, key);

    const path = (yield* chosenFile(git, options)) ?? (yield* findRepository(git))?.configFile.path;
    if (!path) throw fatal("not in a git directory");
    const file = new ConfigFile(git.ctx, path);
    if (removeSection || renameSection) {
      if (yield* file.renameSection(key, value)) return 0;
      throw fatal(`no such section: ${key}`);
    }
    const canonical = canonicalKey(key);
    const { length } = (yield* readSettings(git.ctx, path, "local")).filter(
      (it) => it.key === canonical && it.file === path,
    );
    if (length > 1 && !add && !replaceAll && !unsetAll) {
      const advice = `error: cannot overwrite multiple values with a single value\n       Use a regexp, --add or --replace-all to change ${key}.\n`;
      throw new Refusal(`warning: ${canonical} has multiple values\n${unset ? "" : advice}`, NOT_ONE_VALUE);
    }
    yield* value === undefined ? file.unset(key) : file.set(key, converted(key, value, options), add);
    return value === undefined && length === 0 ? NOT_ONE_VALUE : 0;
  },
});

function* chosenFile(git: Invocation, { file, global, local }: Options): Task<string | undefined> {
  if (file) return normalizePath(file, git.ctx.fs.workingFolder);
  if (global) return globalFiles(git.ctx).at(-1);
  const repo = local && (yield* findRepository(git));
  if (local && !repo) throw fatal("--local can only be used inside a git repository");
  return repo?.configFile.path;
}

function* print(git: Invocation, options: Options, key: string): Task<number> {
  const { ctx } = git;
  const { list, getRegexp, getAll } = options;
  const file = yield* chosenFile(git, options);
  if (list && file && !(yield* ctx.fs.find(file)))
    throw fatal(`unable to read config file '${options.file ?? file}': No such file or directory`);
  const all = file
    ? yield* readSettings(ctx, file, options.global ? "global" : "local")
    : (yield* findConfig(git)).settings;
  const regex = getRegexp && compileRegex(key, { syntax: "extended", ignoreCase: true });
  const wanted = list || regex ? undefined : keyToRead(key);
  const found: Setting[] = [];
  for (const it of all) if (list || (regex ? yield* regex.test(it.key, ctx.meter) : it.key === wanted)) found.push(it);
  if (found.length === 0 && options.default !== undefined)
    found.push({ key, value: options.default, scope: "command" });
  for (const setting of wanted && !getAll ? found.slice(-1) : found) {
    const value =
      setting.value === undefined && !options.bool && !options.type
        ? undefined
        : converted(setting.key, setting.value ?? "true", options);
    const named = setting.key + (value === undefined || options.nameOnly ? "" : (list ? "=" : " ") + value);
    yield* ctx.write(`${provenance(ctx, setting, options)}${wanted ? (value ?? "") : named}\n`);
  }
  return found.length > 0 || list ? 0 : 1;
}

/** A bad name gives another status here than in writing. */
function keyToRead(key: string): string {
  try {
    return canonicalKey(key);
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(thrown.text, 1) : thrown;
  }
}

function provenance(ctx: Context, { scope, file }: Setting, { showScope, showOrigin }: Options): string {
  const origin = file
    ? `file:${file === `${ctx.fs.workingFolder}/.git/config` ? ".git/config" : file}`
    : "command line:";
  return (showScope ? `${scope}\t` : "") + (showOrigin ? `${origin}\t` : "");
}

function converted(key: string, value: string, { type, bool, int }: Options): string {
  if (bool || type === "bool") return `${parseBoolean(key, value)}`;
  if (!int && type !== "int") return value;
  const [, digits, unit] = /^(-?\d{1,15})([kKmMgG]?)$/.exec(value) ?? [];
  if (!digits) throw fatal(`bad numeric config value '${value}' for '${key}': invalid unit`);
  return `${Number(digits) * 1024 ** (unit ? 1 + ("kKmMgG".indexOf(unit) >> 1) : 0)}`;
}
