// Making commits, and announcing them.
import type { Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { summarize } from "../diff/report.ts";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { type Commit, type CommitFields, formatCommit, NO_ID, showPerson } from "../store/objects.ts";
import { diffTrees } from "../store/trees.ts";
import { linesOf, subjectOf } from "../text.ts";
import { formatDate } from "./dates.ts";
import { signature } from "./identity.ts";

export type Draft = Pick<CommitFields, "tree" | "parents" | "message"> & Partial<CommitFields>;

export const MESSAGE_OPTIONS = {
  message: { short: "m", value: "TEXT", repeats: true, help: "a paragraph of the message" },
  file: { short: "F", value: "FILE", help: "read the message from a file, or - for standard input" },
} as const;

export function* givenMessage(
  { ctx }: Repository,
  { message, file }: { message?: readonly string[]; file?: string },
): Task<string | undefined> {
  if (message && file) throw fatal("options '-m' and '-F' cannot be used together");
  try {
    const text = file === undefined ? message?.join("\n\n") : yield* ctx.readFile(file);
    ctx.meter.admitText(32 * (text?.length ?? 0));
    return text;
  } catch (thrown) {
    throw fatal(`could not read log file '${file}': ${asSystemError(thrown).message}`);
  }
}

export function* writeCommit(repo: Repository, draft: Draft): Task<Commit> {
  if (draft.message.includes("\0")) throw fatal("a NUL byte in commit log message not allowed.");
  const fields = {
    ...draft,
    author: draft.author ?? signature(repo, "author"),
    committer: draft.committer ?? signature(repo, "committer"),
  };
  return { ...fields, id: yield* repo.objects.write("commit", formatCommit(fields)) };
}

/** `action` starts the line in the reflog, and `from` is where HEAD must still be. */
export function* commitOnHead(repo: Repository, draft: Draft, action: string, from = draft.parents[0]): Task<Commit> {
  const commit = yield* writeCommit(repo, draft);
  yield* repo.refs.set("HEAD", commit.id, `${action}: ${commit.message.split("\n", 1)[0]}`, from ?? NO_ID);
  return commit;
}

export function* announce(repo: Repository, commit: Commit, { showsDate = false, isFirst = false }): Task<void> {
  const { ctx } = repo;
  const { id, author, committer, parents, tree } = commit;
  const place = `${(yield* repo.head()).branch ?? "detached HEAD"}${isFirst ? " (root-commit)" : ""}`;
  yield* ctx.write(`[${place} ${yield* repo.abbreviate(id)}] ${subjectOf(commit)}\n`);
  if (showPerson(author) !== showPerson(committer)) yield* ctx.write(` Author: ${showPerson(author)}\n`);
  if (showsDate) yield* ctx.write(` Date: ${formatDate(ctx, author)}\n`);
  if (parents.length < 2)
    yield* summarize(repo, yield* diffTrees(repo, yield* repo.treeOf(parents[0]), tree), "shortstat");
}

/** It joins the last paragraph, if that is one of trailers. The message ends with a newline. */
export function withTrailer(message: string, trailer: string): string {
  const last = message.includes("\n\n") ? linesOf(message.slice(message.lastIndexOf("\n\n") + 2)) : [];
  if (last.at(-1) === trailer) return message;
  const hasTrailers =
    last.length > 0 && last.every((line) => /^(?:[\w-]+: |\(cherry picked from commit |[ \t])/.test(line));
  return `${message}${hasTrailers ? "" : "\n"}${trailer}\n`;
}

export const signedOff = (repo: Repository, message: string): string =>
  withTrailer(message, `Signed-off-by: ${showPerson(signature(repo, "committer"))}`);
