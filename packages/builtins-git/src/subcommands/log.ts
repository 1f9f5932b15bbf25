import { compileRegex, type Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { findRenames } from "../diff/renames.ts";
import { fatal, type Refusal, unsupported } from "../errors.ts";
import { formatDate } from "../history/dates.ts";
import { Graph } from "../history/graph.ts";
import { LogPrinter, PRINT_OPTIONS } from "../history/log-printer.ts";
import { explainUnknown, idsOf, type Operands, sortOperands } from "../history/operands.ts";
import { weightOf } from "../history/queue.ts";
import { expandRef } from "../history/revisions.ts";
import { altersCount, CommitFilter, SELECT_OPTIONS, startingRefs, touchesMatch } from "../history/selection.ts";
import { listCommits, Walk } from "../history/walk.ts";
import type { Repository } from "../repository.ts";
import { type Commit, NO_ID } from "../store/objects.ts";
import { REMOTES } from "../store/refs.ts";
import { diffTrees, type FileChange } from "../store/trees.ts";
import { parseCount, subcommand } from "../subcommand.ts";
import { Pathspec } from "../work/pathspec.ts";

const OPTIONS = {
  ...SELECT_OPTIONS,
  graph: { help: "draw the lines of history" },
  follow: { help: "follow one file through its renames" },
  pickaxe: { short: "S", long: false, value: "TEXT", help: "keep changes to how often TEXT occurs" },
  touches: { short: "G", long: false, value: "PATTERN", help: "keep changes to lines that match" },
  ...PRINT_OPTIONS,
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const log = subcommand({
  summary: "show commits",
  usage: "[<options>] [<revision-range>] [[--] <path>...]",
  options: OPTIONS,
  numeric: "maxCount",
  *run(repo, args) {
    const { options } = args;
    if (options.graph && options.reverse) throw fatal("options '--reverse' and '--graph' cannot be used together");
    const graph = options.graph && new Graph();
    const printer = new LogPrinter(repo, options, {}, graph);
    yield* new Search(repo, options, printer).run(args, (commit, changes, paths, parents) => {
      graph?.turnTo(commit.id, parents);
      return printer.print(commit, changes, paths);
    });
  },
});

export const revList = subcommand({
  name: "rev-list",
  summary: "list the ids of commits",
  usage: "[<options>] <revision-range> [[--] <path>...]",
  options: {
    ...SELECT_OPTIONS,
    count: { help: "print only how many" },
    leftRight: { help: "tell the sides of A...B apart" },
  },
  numeric: "maxCount",
  *run(repo, args) {
    const { options } = args;
    const { revisions } = yield* sortOperands(repo, args);
    if (revisions.length === 0 && !(yield* startingRefs(repo, options))) throw args.misuse();
    const leftEnds = revisions.filter(({ isLeft }) => isLeft).map(({ id }) => id);
    const left = options.leftRight
      ? yield* listCommits(repo, { include: leftEnds, exclude: idsOf(revisions).exclude })
      : [];
    const leftIds = new Set(left.map(({ id }) => id));
    const counts = { "<": 0, ">": 0 };
    yield* new Search(repo, options, new LogPrinter(repo, {})).run(args, ({ id }) => {
      const side = leftIds.has(id) ? "<" : ">";
      counts[side]++;
      return repo.ctx.write(options.count ? "" : `${options.leftRight ? side : ""}${id}\n`);
    });
    if (options.count) yield* repo.ctx.write(`${options.leftRight ? `${counts["<"]}\t` : ""}${counts[">"]}\n`);
  },
});

export const reflog = subcommand({
  summary: "show where a ref has been",
  usage: "[show] [<options>] [<ref>]",
  options: { maxCount: SELECT_OPTIONS.maxCount, ...PRINT_OPTIONS },
  numeric: "maxCount",
  *run(repo, { options, operands, misuse }) {
    const [name = "HEAD", extra] = operands[0] === "show" ? operands.slice(1) : operands;
    if (/^(?:expire|delete|exists)$/.test(name)) throw unsupported(`git reflog ${name}`);
    if (extra) throw misuse();
    const ref = yield* expandRef(repo, name);
    if (!ref) throw name === "HEAD" ? yield* noCommits(repo) : yield* explainUnknown(repo, name);
    yield* printReflog(repo, ref, ref.startsWith(REMOTES) ? ref : name, { oneline: true, ...options });
  },
});

export function* printReflog(repo: Repository, ref: string, label: string, options: Options): Task<void> {
  const printer = new LogPrinter(repo, { ...options, firstParent: true });
  const entries = (yield* repo.refs.readLog(ref)).reverse().slice(0, mostOf(options));
  for (const [at, { after, who, message }] of entries.entries()) {
    if (after === NO_ID) continue;
    const commit = yield* repo.objects.commit(after);
    const selector = `${label}@{${options.date ? formatDate(repo.ctx, who, options.date) : at}}`;
    yield* printer.print(commit, printer.report.showsAnything ? yield* printer.changesOf(commit) : [], undefined, {
      selector,
      who,
      message,
    });
  }
}

function mostOf({ maxCount = "-1" }: Options): number {
  return parseCount(maxCount) < 0 ? Number.POSITIVE_INFINITY : Number(maxCount);
}

export function* noCommits(repo: Repository): Task<Refusal> {
  return fatal(`your current branch '${(yield* repo.head()).branch}' does not have any commits yet`);
}

type Visitor = (
  commit: Commit,
  changes: readonly FileChange[],
  paths: Pathspec,
  parents: readonly string[],
) => Task<void>;

/** Finds the commits that the options and operands ask for. */
class Search {
  private paths!: Pathspec;
  private readonly filter: CommitFilter;
  private readonly needsChanges: boolean;

  constructor(
    private readonly repo: Repository,
    private readonly options: Options,
    private readonly printer: LogPrinter,
  ) {
    this.filter = new CommitFilter(repo, options);
    this.needsChanges = !!(options.follow ?? options.pickaxe ?? options.touches ?? options.diffFilter);
  }

  *run(operands: Operands, visit: Visitor): Task<void> {
    const { repo, options, filter } = this;
    const walk = yield* this.start(operands);
    const held: Parameters<Visitor>[] = [];
    let skips = parseCount(options.skip ?? "0");
    for (let left = mostOf(options); left > 0;) {
      const commit = yield* walk.next();
      if (!commit || (filter.isTooOld(commit) && !options.graph && !options.topoOrder)) break;
      if (!(yield* filter.keeps(commit))) continue;
      const changes = this.needsChanges || this.printer.report.showsAnything ? yield* this.changesOf(commit) : [];
      if ((this.needsChanges && changes.length === 0) || skips-- > 0) continue;
      left--;
      const parents: string[] = [];
      for (const id of options.graph ? walk.parentsOf(commit) : [])
        if (yield* filter.keeps(yield* repo.objects.commit(id))) parents.push(id);
      if (!options.reverse) yield* visit(commit, changes, this.paths, parents);
      else {
        repo.meter.hold(weightOf(commit) * (1 + changes.length));
        held.push([commit, changes, this.paths, parents]);
      }
    }
    for (const entry of held.reverse()) yield* visit(...entry);
  }

  private *start(operands: Operands): Task<Walk> {
    const { repo, options } = this;
    const { revisions, paths } = yield* sortOperands(repo, operands);
    if (options.follow && paths.length !== 1) throw fatal("--follow requires exactly one pathspec");
    this.paths = new Pathspec(repo, paths);
    const { include, exclude } = idsOf(revisions);
    const refs = yield* startingRefs(repo, options);
    if (!refs && revisions.length === 0) {
      const head = yield* repo.refs.get("HEAD");
      if (!head) throw yield* noCommits(repo);
      include.push(head);
    }
    const order = options.dateOrder ? "date" : options.topoOrder || options.graph ? "topo" : undefined;
    const limit = options.follow ? undefined : this.paths;
    return yield* Walk.start(repo, {
      include: [...(refs ?? []), ...include],
      exclude,
      order,
      paths: limit,
      firstParent: options.firstParent,
    });
  }

  private *changesOf(commit: Commit): Task<FileChange[]> {
    const { repo, printer } = this;
    const { follow, pickaxe, touches, regexpIgnoreCase: ignoreCase } = this.options;
    let changes = yield* printer.changesOf(commit, this.paths);
    if (follow && changes.length === 1 && !changes[0]!.before) {
      const all = yield* diffTrees(repo, yield* repo.treeOf(commit.parents[0]), commit.tree);
      const candidates = all.filter(({ path, after }) => !after || path === changes[0]!.path);
      const rename = (yield* findRenames(repo, candidates)).find(({ origin }) => origin);
      if (rename) [changes, this.paths] = [[rename], new Pathspec(repo, [`:(top,literal)${rename.origin!.path}`])];
    }
    const pattern = pickaxe ?? touches;
    if (pattern === undefined) return changes;
    const regex = compileRegex(pattern, { syntax: pickaxe ? "fixed" : "extended", ignoreCase });
    const kept: FileChange[] = [];
    for (const change of changes)
      if (yield* (pickaxe ? altersCount : touchesMatch)(repo, change, regex)) kept.push(change);
    return kept;
  }
}
