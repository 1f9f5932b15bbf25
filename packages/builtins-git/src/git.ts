// The words before the subcommand, and the one place where a refusal becomes a message.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Builtin, type Context, type Outcome, WriteError } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import type { Setting } from "./config/config.ts";
import { canonicalKey } from "./config/syntax.ts";
import { findConfig } from "./discovery.ts";
import { fatal, Refusal, unsupported } from "./errors.ts";
import type { Invocation } from "./invocation.ts";
import { type Subcommand, USAGE_STATUS } from "./subcommand.ts";
import * as subcommands from "./subcommands/index.ts";
import { asLines } from "./text.ts";

const VERSION = "2.39.5";
const USAGE = "[-C <path>] [-c <name>=<value>] [--git-dir=<path>] [--work-tree=<path>] <command> [<args>]";
/** Each turns off something that is never on here. */
const IDLE_OPTIONS = ["--no-pager", "-P", "--no-replace-objects"];
const DEEPEST_ALIAS = 20;

export const gitCommand = (defaults: readonly Setting[]): Builtin => ({
  name: "git",
  summary: "keep the history of files",
  usage: USAGE,
  matches: `git ${VERSION}`,
  main: (ctx) => main(ctx, defaults),
});

function* main(ctx: Context, defaults: readonly Setting[]): Outcome {
  try {
    const words = [...ctx.args];
    return yield* dispatch(yield* takeOptions(ctx, defaults, words), words);
  } catch (thrown) {
    const isPlain = (thrown instanceof Failure || thrown instanceof SystemError) && !(thrown instanceof WriteError);
    const refusal = isPlain ? fatal(thrown.message) : thrown;
    if (!(refusal instanceof Refusal)) throw thrown;
    yield* ctx.writeError(refusal.text);
    return refusal.status;
  }
}

function* takeOptions(ctx: Context, defaults: readonly Setting[], words: string[]): Task<Invocation> {
  const overrides: Setting[] = [];
  let [gitDir, workTree] = [ctx.env.get("GIT_DIR"), ctx.env.get("GIT_WORK_TREE")];
  let savesStamps = ctx.env.get("GIT_OPTIONAL_LOCKS") !== "0";
  while (/^-(?!(?:v|h|-version|-help)$)/.test(words[0] ?? "")) {
    const [name, attached] = splitAssignment(words.shift()!);
    const value = /^(?:-[Cc]|--git-dir|--work-tree)$/.test(name) ? (attached ?? words.shift()) : "";
    if (value === undefined) throw new Refusal(`no value given for '${name}'\nusage: git ${USAGE}\n`, USAGE_STATUS);
    if (name === "-C") yield* enter(ctx, value);
    else if (name === "-c") overrides.push(parseOverride(value));
    else if (name === "--git-dir") gitDir = value;
    else if (name === "--work-tree") workTree = value;
    else if (name === "--no-optional-locks") savesStamps = false;
    else if (!IDLE_OPTIONS.includes(name))
      throw new Refusal(`unknown option: ${name}\nusage: git ${USAGE}\n`, USAGE_STATUS);
  }
  return { ctx, defaults, overrides, gitDir, workTree, savesStamps };
}

function splitAssignment(word: string): [name: string, value?: string] {
  const equals = word.indexOf("=");
  return equals < 0 ? [word] : [word.slice(0, equals), word.slice(equals + 1)];
}

function parseOverride(word: string): Setting {
  const [key, value] = splitAssignment(word);
  return { key: canonicalKey(key), value, scope: "command" };
}

function* enter({ fs }: Context, folder: string): Task<void> {
  try {
    if (folder !== "") yield* fs.changeFolder(folder);
  } catch (thrown) {
    throw fatal(`cannot change to '${folder}': ${asSystemError(thrown).message}`);
  }
}

const table = (): [string, Subcommand][] =>
  Object.entries(subcommands).map(([key, subcommand]) => [subcommand.name ?? key, subcommand]);

function* dispatch(git: Invocation, [name, ...rest]: readonly string[], depth = 0): Outcome {
  if (name === "version" || name === "--version" || name === "-v")
    return yield* git.ctx.write(`git version ${VERSION}\n`);
  if (name === undefined || name === "help" || name === "--help" || name === "-h") {
    if (rest[0] && !rest[0].startsWith("-")) return yield* dispatch(git, [rest[0], "--help"], depth);
    const lines = table().map(([known, { summary }]) => known.padEnd(14) + summary);
    yield* git.ctx.write(
      `usage: git ${USAGE}\n\nThese are the commands of this sandbox's git:\n${asLines(lines, "   ")}`,
    );
    return name === undefined ? 1 : 0;
  }
  const [, subcommand] = table().find(([known]) => known === name) ?? [];
  if (subcommand) return yield* subcommand.main(git, name, rest);
  const alias = /^[A-Za-z][A-Za-z0-9-]*$/.test(name) ? (yield* findConfig(git)).get(`alias.${name}`) : undefined;
  if (!alias) throw new Refusal(`git: '${name}' is not a git command in this sandbox. See 'git --help'.\n`, 1);
  if (alias.startsWith("!")) throw unsupported(`the alias '${name}', which runs a program,`);
  if (depth > DEEPEST_ALIAS) throw fatal(`alias loop detected: expansion of '${name}' does not terminate`);
  return yield* dispatch(git, [...splitWords(alias), ...rest], depth + 1);
}

const splitWords = (text: string): string[] =>
  (text.match(/(?:[^ \t\n'"\\]|\\.|'[^']*'|"[^"]*")+/g) ?? []).map((word) =>
    word.replace(/\\(.)|'([^']*)'|"([^"]*)"/g, "$1$2$3"),
  );
