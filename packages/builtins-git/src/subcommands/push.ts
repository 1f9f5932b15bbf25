import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { fatal, hint, Refusal } from "../errors.ts";
import { resolve } from "../history/revisions.ts";
import { follow } from "../history/upstream.ts";
import { NO_VERIFY, skipHooks } from "../programs.ts";
import type { Repository } from "../repository.ts";
import { NO_ID } from "../store/objects.ts";
import { HEADS, shortName, TAGS } from "../store/refs.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";
import { connect } from "../transport/connect.ts";
import type { Connection } from "../transport/connection.ts";
import { objectionTo, type Push, planPush, tagsAlong, usualPush } from "../transport/push-plan.ts";
import { defaultRemote, parseRefspec, trackingRef, urlOf, withoutLogin } from "../transport/remotes.ts";
import { type Outcome, rangeOf, SUMMARY_WIDTH } from "../transport/summary.ts";

const OPTIONS = {
  setUpstream: { short: "u", help: "follow the branches that are pushed" },
  force: { short: "f", help: "move refs even backwards" },
  forceWithLease: { help: "the same, if they are where they were last fetched" },
  delete: { short: "d", help: "delete the refs that are named" },
  all: { help: "push every branch" },
  tags: { help: "push every tag" },
  followTags: { help: "push the annotated tags that lead into what is pushed" },
  dryRun: { short: "n", help: "only say what would be done" },
  noVerify: NO_VERIFY,
  quiet: QUIET,
} as const;

type Options = OptionValues<typeof OPTIONS>;

const NO_DESTINATION = `No configured push destination.
Either specify the URL from the command-line or configure a remote repository using

    git remote add <name> <url>

and then push using the remote name

    git push <name>
`;

const SEE_NOTE = "\nSee the 'Note about fast-forwards' in 'git push --help' for details.";
const ADVICE = {
  "behind here": `Updates were rejected because the tip of your current branch is behind\nits remote counterpart. Integrate the remote changes (e.g.\n'git pull ...') before pushing again.${SEE_NOTE}`,
  "non-fast-forward": `Updates were rejected because a pushed branch tip is behind its remote\ncounterpart. Check out this branch and integrate the remote changes\n(e.g. 'git pull ...') before pushing again.${SEE_NOTE}`,
  "already exists": "Updates were rejected because the tag already exists in the remote.",
  "fetch first": `Updates were rejected because the remote contains work that you do\nnot have locally. This is usually caused by another repository pushing\nto the same ref. You may want to first integrate the remote changes\n(e.g., 'git pull ...') before pushing again.${SEE_NOTE}`,
};

export const push = subcommand({
  summary: "send commits to another repository",
  usage: "[<options>] [<remote> [<refspec>...]]",
  options: OPTIONS,
  *run(repo, { options, operands: [given, ...words] }) {
    const { config, ctx } = repo;
    const { branch } = yield* repo.head();
    const remote =
      given ??
      config.get(`branch.${branch}.pushRemote`) ??
      config.get("remote.pushDefault") ??
      defaultRemote(repo, branch);
    if (!remote) throw fatal(NO_DESTINATION);
    if (options.delete && words.length === 0) throw fatal("--delete doesn't make sense without any refs");
    const named = [
      ...words.map((word) => (options.delete ? `:${word}` : word)),
      ...(options.all ? [`${HEADS}*`] : []),
      ...(options.tags ? [`${TAGS}*`] : []),
    ];
    const configured = named.length > 0 ? named : config.all(`remote.${remote}.push`);
    const specs = (configured.length > 0 ? configured : [usualPush(repo, remote, branch)]).map(parseRefspec);
    const url = urlOf(repo, remote, true);
    const failure = `error: failed to push some refs to '${withoutLogin(url)}'\n`;
    let pushes: Push[] = [];
    // A mistake on our side is found before the remote is asked.
    for (const spec of specs)
      if (spec.from && !spec.from.includes("*") && !(yield* resolve(repo, spec.from)))
        throw new Refusal(`error: src refspec ${spec.from} does not match any\n${failure}`, 1);
    const connection = yield* connect(repo.invocation, repo, url, "git-receive-pack");
    try {
      for (const spec of specs) pushes = pushes.concat(yield* planPush(repo, connection.refs, spec));
    } catch (thrown) {
      throw thrown instanceof Refusal ? new Refusal(thrown.text + failure, 1) : thrown;
    }
    if (options.followTags ?? config.flag("push.followTags"))
      pushes = pushes.concat(yield* tagsAlong(repo, connection.refs, pushes));
    const outcomes = yield* send(repo, connection, remote, pushes, options);
    const refused = [...outcomes].filter(([, { sign }]) => sign === "!");
    const shown = [...(options.quiet ? [] : [...outcomes].filter(([, { sign }]) => sign !== "!")), ...refused];
    if (shown.length > 0) yield* ctx.writeError(`To ${withoutLogin(url)}\n${asLines(shown.map(formatRow))}`);
    const follows =
      options.setUpstream ??
      (configured.length === 0 && !config.get(`branch.${branch}.merge`) && config.flag("push.autoSetupRemote"));
    for (const it of options.dryRun ? [] : pushes)
      if (outcomes.get(it)?.sign !== "!") yield* remember(repo, remote, it, follows, options);
    if (outcomes.size === 0 && !options.quiet) yield* repo.tell("Everything up-to-date");
    if (refused.length === 0) return;
    const notes = refused.map(([{ local }, { note }]) =>
      note === "non-fast-forward" && local === HEADS + branch ? "behind here" : note,
    );
    const [, advice] = Object.entries(ADVICE).find(([note]) => notes.includes(note)) ?? [];
    throw new Refusal(failure + (advice && repo.advises("pushUpdateRejected") ? hint(advice) : ""), 1);
  },
});

/** Leaves out those that are up to date. */
function* send(
  repo: Repository,
  connection: Connection,
  remote: string,
  pushes: readonly Push[],
  options: Options,
): Task<Map<Push, Outcome>> {
  const outcomes = new Map<Push, Outcome>();
  // Refs that the remote has come first.
  for (const it of pushes.toSorted((a, b) => Number(a.before === NO_ID) - Number(b.before === NO_ID)))
    if (it.before !== it.after) outcomes.set(it, yield* judge(repo, remote, it, options));
  const allowed = [...outcomes.keys()].filter((it) => outcomes.get(it)!.sign !== "!");
  if (allowed.length === 0 || options.dryRun) return outcomes;
  if (!options.noVerify) yield* skipHooks(repo, "pre-push");
  const refusals = yield* connection.upload(repo, allowed);
  for (const it of allowed)
    if (refusals.has(it.name))
      outcomes.set(it, { sign: "!", summary: "[remote rejected]", note: refusals.get(it.name) });
  return outcomes;
}

function* judge(repo: Repository, remote: string, it: Push, { force, forceWithLease }: Options): Task<Outcome> {
  const { name, before, after } = it;
  const objection = yield* objectionTo(repo, it);
  const isStale = forceWithLease && before !== ((yield* repo.refs.get(trackingRef(repo, remote, name) ?? "")) ?? NO_ID);
  const note = isStale ? "stale info" : forceWithLease ? undefined : objection;
  if (note && !force && !it.isForced) return { sign: "!", summary: "[rejected]", note };
  if (after === NO_ID) return { sign: "-", summary: "[deleted]" };
  if (before !== NO_ID) return yield* rangeOf(repo, before, after, objection !== undefined);
  return {
    sign: "*",
    summary: `[new ${name.startsWith(TAGS) ? "tag" : name.startsWith(HEADS) ? "branch" : "reference"}]`,
  };
}

const formatRow = ([{ source, name }, { sign, summary, note }]: [Push, Outcome]): string =>
  ` ${sign} ${summary.padEnd(SUMMARY_WIDTH)} ${source && `${source} -> `}${shortName(name)}${note ? ` (${note})` : ""}`;

function* remember(
  repo: Repository,
  remote: string,
  { name, local, after }: Push,
  follows: boolean | undefined,
  { quiet }: Options,
): Task<void> {
  const copy = trackingRef(repo, remote, name);
  if (copy) yield* after === NO_ID ? repo.refs.delete(copy) : repo.refs.set(copy, after, "update by push");
  if (!follows || !local?.startsWith(HEADS) || !name.startsWith(HEADS)) return;
  const news = yield* follow(repo, shortName(local), remote, name);
  if (!quiet) yield* repo.ctx.write(news);
}
