import type { Task } from "@sandshell/bashkit-base";
import { error, fatal, unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isValidRefName, REMOTES } from "../store/refs.ts";
import { subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";
import { connect } from "../transport/connect.ts";
import { prune } from "../transport/fetching.ts";
import { fetchSpecs, remoteNames, urlOf, usualRefspec } from "../transport/remotes.ts";
import { fetch } from "./fetch.ts";

const OPERAND_COUNTS = new Map([
  ["add", 2],
  ["remove", 1],
  ["rm", 1],
  ["rename", 2],
  ["get-url", 1],
  ["set-url", 2],
  ["prune", 1],
]);

export const remote = subcommand({
  summary: "name other repositories",
  usage:
    "[-v] | add <name> <url> | remove <name> | rename <old> <new> | get-url <name> | set-url <name> <url> | prune <name> | update",
  options: { verbose: { short: "v", help: "list their URLs" }, push: { help: "get or set the URL for pushing" } },
  *run(repo, { options, operands: [action, ...words], misuse }) {
    const { ctx, configFile } = repo;
    const [name = "", other = ""] = words;
    if (action === undefined || (action === "show" && words.length === 0)) {
      for (const it of remoteNames(repo).sort())
        yield* ctx.write(
          options.verbose ? `${it}\t${urlOf(repo, it)} (fetch)\n${it}\t${urlOf(repo, it, true)} (push)\n` : `${it}\n`,
        );
      return;
    }
    if (action === "update") return yield* fetch.main(repo.invocation, "fetch", words.length > 0 ? words : ["--all"]);
    if (!OPERAND_COUNTS.has(action)) throw unsupported(`git remote ${action}`);
    if (words.length !== OPERAND_COUNTS.get(action)) throw misuse();
    if (action === "add") return yield* addRemote(repo, name, other);
    if (!remoteNames(repo).includes(name))
      throw error(`No such remote${action.endsWith("url") ? "" : ":"} '${name}'`, 2);
    if (action === "prune") yield* pruneRemote(repo, name);
    else if (action === "get-url") yield* ctx.write(`${urlOf(repo, name, options.push)}\n`);
    else if (action === "set-url") yield* configFile.set(`remote.${name}.${options.push ? "pushurl" : "url"}`, other);
    else yield* rename(repo, name, action === "rename" ? other : undefined);
  },
});

function checkNewName(repo: Repository, name: string): void {
  if (remoteNames(repo).includes(name)) throw error(`remote ${name} already exists.`, 3);
  if (!isValidRefName(`${REMOTES}${name}/branch`)) throw fatal(`'${name}' is not a valid remote name`);
}

function* addRemote(repo: Repository, name: string, url: string): Task<void> {
  checkNewName(repo, name);
  yield* repo.configFile.set(`remote.${name}.url`, url);
  yield* repo.configFile.set(`remote.${name}.fetch`, usualRefspec(name));
}

function* pruneRemote(repo: Repository, name: string): Task<void> {
  const url = urlOf(repo, name);
  const { refs } = yield* connect(repo.invocation, repo, url, "git-upload-pack");
  const gone = (yield* prune(repo, refs, fetchSpecs(repo, name))).map(({ to }) => to);
  if (gone.length > 0) yield* repo.ctx.write(`Pruning ${name}\nURL: ${url}\n${asLines(gone, " * [pruned] ")}`);
}

/** With no new name, removes it, and with it our copies of its branches. */
function* rename(repo: Repository, from: string, to: string | undefined): Task<void> {
  const { config, configFile, refs } = repo;
  const moved = (text: string): string => text.replace(`${REMOTES}${from}/`, () => `${REMOTES}${to}/`);
  if (to !== undefined) checkNewName(repo, to);
  yield* configFile.renameSection(`remote.${from}`, to && `remote.${to}`);
  for (const [at, spec] of to ? config.all(`remote.${from}.fetch`).entries() : [])
    yield* configFile.set(`remote.${to}.fetch`, moved(spec), at > 0);
  for (const branch of config.subsections("branch")) {
    if (config.get(`branch.${branch}.remote`) !== from) continue;
    if (to) yield* configFile.set(`branch.${branch}.remote`, to);
    else for (const key of ["remote", "merge"]) yield* configFile.unset(`branch.${branch}.${key}`);
  }
  for (const { name, target } of yield* refs.list(`${REMOTES}${from}/`)) {
    if (to && !target) yield* refs.rename(name, moved(name), `remote: renamed ${name} to ${moved(name)}`);
    else yield* refs.delete(name);
    if (to && target) yield* refs.point(moved(name), moved(target));
  }
}
