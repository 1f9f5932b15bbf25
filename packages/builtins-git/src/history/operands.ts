// Tells revisions and ranges from paths on a command line.
import type { Task } from "@sandshell/bashkit-base";
import { fatal, type Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { mergeBases } from "./ancestry.ts";
import { peelTo, resolve, resolveAs, splitAtColon } from "./revisions.ts";

export interface Revision {
  readonly name: string;
  readonly id: string;
  /** As in `^A` and `A..`. */
  readonly excludes?: boolean;
  /** The left end of `A...B`. */
  readonly isLeft?: boolean;
}

export interface Operands {
  readonly leading: readonly string[];
  readonly trailing: readonly string[] | undefined;
}

const SEPARATE =
  "Use '--' to separate paths from revisions, like this:\n'git <command> [<revision>...] -- [<file>...]'";

export function* sortOperands(
  repo: Repository,
  { leading, trailing }: Operands,
): Task<{ revisions: Revision[]; paths: readonly string[] }> {
  const revisions: Revision[] = [];
  for (const [at, word] of leading.entries()) {
    const found = yield* parseRevision(repo, word);
    if (!found && (trailing || word.startsWith("^"))) throw fatal(`bad revision '${word}'`);
    if (!found) return { revisions, paths: yield* requirePaths(repo, leading.slice(at)) };
    if (!trailing && repo.location.root && (yield* repo.ctx.fs.find(word, false)))
      throw fatal(`ambiguous argument '${word}': both revision and filename\n${SEPARATE}`);
    revisions.push(...found);
  }
  return { revisions, paths: trailing ?? [] };
}

/** What to keep comes first. */
export function* parseRevision(repo: Repository, word: string): Task<Revision[] | undefined> {
  const [, left, dots, right] = /^(.*?)(\.\.\.?)(.*)$/.exec(word) ?? [];
  if (dots && word !== "..") {
    const names = [left || "HEAD", right || "HEAD"] as const;
    const [from, to] = [yield* resolve(repo, names[0]), yield* resolve(repo, names[1])];
    if (from && to) {
      const end = { name: names[1], id: to };
      if (dots === "..") return [end, { name: names[0], id: from, excludes: true }];
      const [ours, theirs] = [yield* peelTo(repo, from, "commit"), yield* peelTo(repo, to, "commit")];
      if (!ours || !theirs) throw fatal(`Invalid symmetric difference expression ${word}`);
      const bases = (yield* mergeBases(repo, ours, theirs)).map((id) => ({ name: id, id, excludes: true }));
      return [end, { name: names[0], id: from, isLeft: true }, ...bases];
    }
  }
  const [, child, sign] = /^(.+)\^([!@])$/.exec(word) ?? [];
  if (child) {
    const id = yield* resolveAs(repo, child, "commit");
    if (!id) return undefined;
    const parents = (yield* repo.objects.commit(id)).parents.map((parent) => ({
      name: parent,
      id: parent,
      excludes: sign === "!",
    }));
    return sign === "!" ? [{ name: child, id }, ...parents] : parents;
  }
  const name = word.replace(/^\^/, "");
  const id = yield* resolve(repo, name);
  return id === undefined ? undefined : [{ name, id, excludes: name !== word }];
}

/** With no `--` before them, paths must exist or be patterns. */
export function* requirePaths(repo: Repository, words: readonly string[]): Task<readonly string[]> {
  for (const [at, word] of words.entries()) {
    if (/^:[(!^/]|[*?[]/.test(word) || (yield* repo.ctx.fs.find(word, false))) continue;
    if (at === 0) throw yield* explainUnknown(repo, word);
    throw fatal(
      `${word}: no such path in the working tree.\nUse 'git <command> -- <path>...' to specify paths that do not exist locally.`,
    );
  }
  return words;
}

export function* explainUnknown(repo: Repository, word: string): Task<Refusal> {
  const { revision, path } = splitAtColon(repo, word);
  if (!path)
    return fatal(`ambiguous argument '${word}': unknown revision or path not in the working tree.\n${SEPARATE}`);
  if (revision && !(yield* resolve(repo, revision))) return fatal(`invalid object name '${revision}'.`);
  if (yield* repo.ctx.fs.find(path, false))
    return fatal(`path '${path}' exists on disk, but not in ${revision ? `'${revision}'` : "the index"}`);
  return fatal(`path '${path}' does not exist ${revision ? `in '${revision}'` : "(neither on disk nor in the index)"}`);
}

export const idsOf = (revisions: readonly Revision[]): { include: string[]; exclude: string[] } => ({
  include: revisions.filter(({ excludes }) => !excludes).map(({ id }) => id),
  exclude: revisions.filter(({ excludes }) => excludes).map(({ id }) => id),
});
