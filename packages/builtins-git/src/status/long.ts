// The status as people read it.
import type { Task } from "@sandshell/bashkit-base";
import { letterOf } from "../diff/stat.ts";
import { describeStanding } from "../history/upstream.ts";
import { currentOperation, type Operation, TODO } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import type { FileChange } from "../store/trees.ts";
import { asLines } from "../text.ts";
import { describeDetached, type Survey } from "./survey.ts";

const LABELS: Readonly<Record<string, string>> = {
  A: "new file",
  D: "deleted",
  M: "modified",
  R: "renamed",
  T: "typechange",
  DD: "both deleted",
  AU: "added by us",
  UD: "deleted by them",
  UA: "added by them",
  DU: "deleted by us",
  AA: "both added",
  UU: "both modified",
};

/** `isForCommit` words it as a commit that cannot be made does. */
export function* formatLong(repo: Repository, found: Survey, isForCommit = false): Task<string> {
  const { head, standing, staged, unstaged, unmerged, untracked, ignored } = found;
  const operation = yield* currentOperation(repo);
  const hints = (...texts: string[]): string =>
    repo.advises("statusHints")
      ? asLines(
          texts.map((text) => `(${text})`),
          "  ",
        )
      : "";
  const section = (title: string, advice: string[], lines: readonly string[]): string =>
    lines.length === 0 ? "" : `${title}:\n${hints(...advice)}${asLines(lines, "\t")}\n`;
  const line = (change: FileChange): string =>
    `${LABELS[letterOf(change)]}:`.padEnd(12) +
    (change.origin ? `${repo.show(change.origin.path)} -> ` : "") +
    repo.show(change.path);
  const isJoining = operation?.kind !== "revert" && operation?.ids[0] !== undefined;
  const unstaging = isJoining ? [] : [`use "git ${head.id ? "restore --staged" : "rm --cached"} <file>..." to unstage`];
  const including = (command: string): string[] => [
    `use "git ${command} <file>..." to include in what will be committed`,
  ];
  const updating = [
    `use "git ${unstaged.some(({ after }) => !after) ? "add/rm" : "add"} <file>..." to update what will be committed`,
    'use "git restore <file>..." to discard changes in working directory',
  ];
  const place = head.branch
    ? `On branch ${head.branch}`
    : ((yield* describeDetached(repo, head.id)) ?? "Not currently on any branch.");
  const [state, ...steps] = operation ? yield* describeOperation(repo, operation, unmerged.length > 0) : [];
  const canCommit = staged.length > 0 || (operation?.kind === "merge" && unmerged.length === 0);
  const [verdict, remedy] = conclude(found, canCommit);
  return [
    `${place}\n`,
    standing && `${describeStanding(repo, standing)}\n`,
    state && `${state}\n${hints(...steps)}\n`,
    head.id ? "" : `\n${isForCommit ? "Initial commit" : "No commits yet"}\n\n`,
    section("Changes to be committed", unstaging, staged.map(line)),
    section(
      "Unmerged paths",
      [...unstaging, resolving(found)],
      unmerged.map(({ path, code }) => `${LABELS[code]}:`.padEnd(17) + repo.show(path)),
    ),
    section("Changes not staged for commit", updating, unstaged.map(line)),
    section(
      "Untracked files",
      including("add"),
      untracked.map((path) => repo.show(path)),
    ),
    section(
      "Ignored files",
      including("add -f"),
      ignored.map((path) => repo.show(path)),
    ),
    verdict && `${verdict}${remedy && repo.advises("statusHints") ? ` (${remedy})` : ""}\n`,
  ].join("");
}

function resolving({ unmerged }: Survey): string {
  const has = (...codes: string[]): boolean => unmerged.some(({ code }) => codes.includes(code));
  if (!has("DD", "UD", "DU")) return 'use "git add <file>..." to mark resolution';
  if (unmerged.every(({ code }) => code === "DD")) return 'use "git rm <file>..." to mark resolution';
  return 'use "git add/rm <file>..." as appropriate to mark resolution';
}

/** A sentence, and then the hints. */
function* describeOperation(repo: Repository, { kind, ids }: Operation, hasConflicts: boolean): Task<string[]> {
  if (kind === "merge")
    return hasConflicts
      ? ["You have unmerged paths.", 'fix conflicts and run "git commit"', 'use "git merge --abort" to abort the merge']
      : ["All conflicts fixed but you are still merging.", 'use "git commit" to conclude merge'];
  const id = (yield* repo.readState(TODO)) ? undefined : ids[0];
  const run = `run "git ${kind} --continue"`;
  return [
    id
      ? `You are currently ${kind}ing commit ${yield* repo.abbreviate(id)}.`
      : `${kind === "revert" ? "Revert" : "Cherry-pick"} currently in progress.`,
    hasConflicts ? `fix conflicts and ${run}` : id ? `all conflicts fixed: ${run}` : `${run} to continue`,
    `use "git ${kind} --skip" to skip this patch`,
    `use "git ${kind} --abort" to cancel the ${kind} operation`,
  ];
}

function conclude({ head, unstaged, unmerged, untracked, hidesUntracked }: Survey, canCommit: boolean): string[] {
  if (canCommit) return hidesUntracked ? ["Untracked files not listed", "use -u option to show untracked files"] : [];
  if (unstaged.length + unmerged.length > 0)
    return ["no changes added to commit", 'use "git add" and/or "git commit -a"'];
  if (untracked.length > 0) return ["nothing added to commit but untracked files present", 'use "git add" to track'];
  if (!head.id) return ["nothing to commit", 'create/copy files and use "git add" to track'];
  return hidesUntracked
    ? ["nothing to commit", "use -u to show untracked files"]
    : ["nothing to commit, working tree clean"];
}
