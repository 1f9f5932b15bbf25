import type { Task } from "@sandshell/bashkit-base";
import { fatal, Refusal, unsupported } from "../errors.ts";
import { givenMessage, MESSAGE_OPTIONS } from "../history/recording.ts";
import { expandRef, previousBranch, resolve, resolveAs } from "../history/revisions.ts";
import { upstreamOf } from "../history/upstream.ts";
import { JOIN_OPTIONS, join, mergeTitle } from "../merge/joining.ts";
import { currentOperation, endOperation, requireResolved } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import { HEADS, REMOTES, TAGS } from "../store/refs.ts";
import { subcommand } from "../subcommand.ts";
import { linesOf } from "../text.ts";
import { commitIndex } from "./commit.ts";
import { resetHead } from "./reset.ts";

export const merge = subcommand({
  summary: "join another branch to this one",
  usage: "[<options>] [<commit>] | --abort | --continue | --quit",
  options: {
    ...MESSAGE_OPTIONS,
    ...JOIN_OPTIONS,
    abort: { help: "go back to before the merge" },
    continue: { help: "commit it, once the conflicts are settled" },
    quit: { help: "forget it, and leave the files" },
  },
  *run(repo, { options, operands }) {
    const { kind, ids } = (yield* currentOperation(repo)) ?? {};
    const head = yield* repo.head();
    if (options.quit) return yield* endOperation(repo);
    if (options.abort || options.continue) {
      if (kind !== "merge")
        throw fatal(`There is no merge ${options.abort ? "to abort" : "in progress"} (MERGE_HEAD missing).`);
      return yield* options.abort ? resetHead(repo, "merge", head.id, "HEAD") : commitIndex(repo, {});
    }
    yield* requireResolved(repo, "Merging");
    if (kind !== "revert" && ids?.[0])
      throw fatal(
        `You have not concluded your ${kind} (${kind === "merge" ? "MERGE" : "CHERRY_PICK"}_HEAD exists).\nPlease, commit your changes before you merge.`,
      );
    if (operands.length > 1) throw unsupported("merging several commits at once");
    const word = operands[0] ?? (head.branch && upstreamOf(repo, head.branch));
    if (!word) throw fatal(head.branch ? "No remote for the current branch." : "No current branch.");
    const name = (yield* previousBranch(repo, word === "-" ? "@{-1}" : word)) ?? word;
    const id = yield* resolveAs(repo, name, "commit");
    if (!id) throw new Refusal(`merge: ${name} - not something we can merge\n`, 1);
    const given = yield* givenMessage(repo, options);
    const message = given ?? (yield* describeMerge(repo, name));
    return yield* join(
      repo,
      { id, name, message, hasOwnMessage: given !== undefined, action: `merge ${name}` },
      options,
    );
  },
});

function* describeMerge(repo: Repository, name: string): Task<string> {
  const ref = (yield* expandRef(repo, name)) ?? "";
  const fetched = name === "FETCH_HEAD" ? linesOf((yield* repo.readState(name)) ?? "")[0]?.split("\t")[2] : undefined;
  const [, stem] = /^([^~^]+)(?:\^+|~\d*)$/.exec(name) ?? [];
  if (fetched) return yield* mergeTitle(repo, fetched);
  if (stem && (yield* repo.refs.get(HEADS + stem))) return yield* mergeTitle(repo, `branch '${stem}' (early part)`);
  const kind = ref.startsWith(HEADS)
    ? "branch"
    : ref.startsWith(TAGS)
      ? "tag"
      : ref.startsWith(REMOTES)
        ? "remote-tracking branch"
        : "commit";
  const title = yield* mergeTitle(repo, `${kind} '${name}'`);
  const id = (yield* resolve(repo, name))!;
  return (yield* repo.objects.read(id)).type === "tag" ? `${title}\n${(yield* repo.objects.tag(id)).message}` : title;
}
