// The plumbing that looks at objects.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { requireRepository } from "../discovery.ts";
import { fatal } from "../errors.ts";
import { explainUnknown } from "../history/operands.ts";
import { peelTo, resolve, resolveAs } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { idOf, Mode, showMode, type Version } from "../store/objects.ts";
import { checkDepth } from "../store/trees.ts";
import { standalone, subcommand } from "../subcommand.ts";
import { fromTop } from "../work/pathspec.ts";

const typeOf = ({ mode }: Version): string =>
  mode === Mode.Tree ? "tree" : mode === Mode.Submodule ? "commit" : "blob";
const describe = (entry: Version): string => `${showMode(entry.mode)} ${typeOf(entry)} ${entry.id}`;

export const catFile = subcommand({
  name: "cat-file",
  summary: "print an object",
  usage: "(-p | -t | -s | -e | <type>) <object>",
  options: {
    pretty: { short: "p", long: false, help: "print its contents" },
    type: { short: "t", long: false, help: "print its type" },
    size: { short: "s", long: false, help: "print its size" },
    exists: { short: "e", long: false, help: "only set the status" },
  },
  *run(repo, { options, operands, given, misuse }) {
    if (operands.length + given.length !== 2 || given.length > 1) throw misuse();
    const name = operands.at(-1)!;
    const named = yield* resolve(repo, name);
    if (!named) throw name.includes(":") ? yield* explainUnknown(repo, name) : fatal(`Not a valid object name ${name}`);
    const id = yield* peelTo(repo, named, given.length > 0 ? "object" : operands[0]!);
    if (options.exists) return id ? 0 : 1;
    if (!id) throw fatal(given.length > 0 ? `Not a valid object name ${name}` : `git cat-file ${name}: bad file`);
    const { type, data } = yield* repo.objects.read(id);
    if (!options.pretty || type !== "tree")
      return yield* repo.ctx.write(options.type ? `${type}\n` : options.size ? `${data.length}\n` : data);
    for (const entry of yield* repo.objects.tree(id))
      yield* repo.ctx.write(`${describe(entry)}\t${repo.quote(entry.name)}\n`);
  },
});

export const hashObject = standalone({
  name: "hash-object",
  summary: "print the id that a file would have",
  usage: "[-w] [--stdin] [<file>...]",
  options: { write: { short: "w", long: false, help: "store it too" }, stdin: { help: "read standard input" } },
  *run(git, { options, operands }) {
    const { ctx } = git;
    const repo = options.write && (yield* requireRepository(git));
    for (const name of options.stdin ? ["-", ...operands] : operands) {
      const data = yield* ctx.require(ctx.readFile(name), () => `could not open '${name}' for reading`);
      yield* ctx.write(`${yield* repo ? repo.objects.write("blob", data) : idOf({ type: "blob", data }, ctx.meter)}\n`);
      ctx.meter.release(data.length);
    }
  },
});

export const lsTree = subcommand({
  name: "ls-tree",
  summary: "list what a tree holds",
  usage: "[<options>] <tree-ish> [<path>...]",
  options: {
    recursive: { short: "r", long: false, help: "go into folders" },
    onlyFolders: { short: "d", long: false, help: "list only folders" },
    withFolders: { short: "t", long: false, help: "list the folders that are gone into too" },
    long: { short: "l", help: "show sizes" },
    nameOnly: { help: "show only names" },
    fullTree: { help: "start at the top" },
    null: { short: "z", long: false, help: "end names with NUL, and do not quote them" },
  },
  *run(repo, { options, operands: [name, ...words], misuse }) {
    if (name === undefined) throw misuse();
    const { recursive, onlyFolders, fullTree } = options;
    const top = yield* resolveAs(repo, name, "tree");
    if (!top) throw fatal(`Not a valid object name ${name}`);
    // A path with a slash at its end stands for what is in it.
    const wanted = (words.length > 0 ? words : ["."]).map((word) => {
      const path = fromTop(repo, word, fullTree && "");
      return path && /(?:^|\/)\.?$/.test(word) ? `${path}/` : path;
    });
    yield* eachEntry(repo, top, "", function* (path, entry) {
      const leadsOn = wanted.some((it) => it.startsWith(`${path}/`));
      if (!leadsOn && !wanted.some((it) => it === "" || it === path || path.startsWith(it.replace(/\/?$/, "/"))))
        return false;
      const isFolder = entry.mode === Mode.Tree;
      const enters = isFolder && (leadsOn || recursive === true);
      if (enters ? !options.withFolders && !(onlyFolders && recursive) : leadsOn || (onlyFolders && !isFolder))
        return enters;
      const size = options.long && (typeOf(entry) === "blob" ? `${(yield* repo.objects.blob(entry.id)).length}` : "-");
      const shown = fullTree ? path : repo.relative(path);
      const facts = options.nameOnly ? "" : `${describe(entry)}${size ? ` ${size.padStart(7)}` : ""}\t`;
      yield* repo.ctx.write(facts + (options.null ? `${shown}\0` : `${repo.quote(shown)}\n`));
      return enters;
    });
  },
});

/** `visit` tells whether to go into a folder. */
function* eachEntry(
  repo: Repository,
  tree: string,
  prefix: string,
  visit: (path: string, entry: Version) => Task<boolean>,
  depth = 0,
): Task<void> {
  checkDepth(depth);
  for (const entry of yield* repo.objects.tree(tree)) {
    if (repo.meter.step(5)) yield PAUSE;
    if (yield* visit(prefix + entry.name, entry))
      yield* eachEntry(repo, entry.id, `${prefix}${entry.name}/`, visit, depth + 1);
  }
}
