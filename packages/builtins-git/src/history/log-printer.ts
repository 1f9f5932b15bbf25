// Prints commits one after another, each with its changes, and perhaps a graph down the side.
import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { type MergedFile, writeCombined } from "../diff/combined.ts";
import { DIFF_OPTIONS, type DiffOptions, DiffReport } from "../diff/report.ts";
import { letterOf } from "../diff/stat.ts";
import type { Repository } from "../repository.ts";
import type { Commit } from "../store/objects.ts";
import { diffTrees, type FileChange } from "../store/trees.ts";
import { parseCount } from "../subcommand.ts";
import type { Pathspec } from "../work/pathspec.ts";
import type { Graph } from "./graph.ts";
import { type LogPlace, Pretty } from "./pretty.ts";

export const PRINT_OPTIONS = {
  oneline: { help: "show a short id and the subject" },
  pretty: {
    long: ["pretty", "format"],
    value: "FORMAT",
    optional: true,
    help: "a format's name, or placeholders such as %h",
  },
  date: { value: "STYLE", help: "how to show dates" },
  relativeDate: { help: "the same as --date=relative" },
  abbrevCommit: { help: "shorten commit ids" },
  noAbbrevCommit: { long: ["no-abbrev-commit", "no-abbrev"], help: "show them whole" },
  abbrev: { value: "N", optional: true, help: "shorten ids to N digits or more" },
  decorate: {
    value: "HOW",
    optional: true,
    choices: ["short", "full", "auto", "no"],
    help: "name the refs at each commit",
  },
  noDecorate: { help: "do not" },
  firstParent: { help: "follow and compare only the first parent of a merge" },
  cc: { help: "show how a merge differs from all its parents" },
  ...DIFF_OPTIONS,
} as const;

export type PrintOptions = OptionValues<typeof PRINT_OPTIONS>;

export class LogPrinter {
  readonly pretty: Pretty;
  readonly report: DiffReport;
  hasPrinted = false;
  private isAtLineStart = true;
  private lacksNewline = false;

  constructor(
    private readonly repo: Repository,
    private readonly options: PrintOptions,
    usual: DiffOptions = {},
    private readonly graph?: Graph,
  ) {
    const { oneline, pretty, abbrev, decorate } = options;
    this.pretty = new Pretty(repo, {
      format: pretty === true ? "medium" : (pretty ?? (oneline && "oneline")),
      date: options.date ?? (options.relativeDate && "relative") ?? repo.config.get("log.date"),
      abbreviates: !options.noAbbrevCommit && (oneline ?? options.abbrevCommit),
      digits: typeof abbrev === "string" ? parseCount(abbrev) : undefined,
      decorate: options.noDecorate || decorate === "no" || decorate === "auto" ? undefined : decorate && `${decorate}`,
    });
    this.report = new DiffReport(
      repo,
      options,
      options.cc ? { patch: true } : usual,
      graph && ((text) => this.write(text, "spacer")),
    );
  }

  /** Against its first parent. A merge has none, unless it is asked for. */
  *changesOf({ tree, parents }: Commit, paths?: Pathspec): Task<FileChange[]> {
    if (parents.length > 1 && !this.options.firstParent && !this.options.cc) return [];
    return yield* this.report.select(yield* diffTrees(this.repo, yield* this.repo.treeOf(parents[0]), tree, paths));
  }

  *print(commit: Commit, changes: readonly FileChange[], paths?: Pathspec, place?: LogPlace): Task<void> {
    const { pretty, report, graph, options } = this;
    const end = options.null ? "\0" : "\n";
    if (this.hasPrinted && !pretty.terminates) yield* this.write(end, this.lacksNewline ? undefined : "spacer");
    this.hasPrinted = true;
    yield* this.writeEntry(yield* pretty.format(commit, place));
    if (pretty.terminates && pretty.template !== "") yield* this.write(end, this.lacksNewline ? undefined : "spacer");
    if (!report.showsAnything) return;
    report.margin = graph?.width ?? 0;
    if (commit.parents.length > 1 && options.cc && !options.firstParent)
      return yield* this.writeMerge(commit, changes, paths);
    if (changes.length === 0) return;
    if (pretty.name !== "oneline" && pretty.template !== "") {
      if (!this.isAtLineStart && graph) this.isAtLineStart = true;
      yield* this.write(report.options.stat && report.options.patch ? "---\n" : "\n", "spacer");
    }
    yield* report.write(changes);
  }

  private *writeEntry(text: string): Task<void> {
    const { graph } = this;
    const { ctx } = this.repo;
    this.lacksNewline = !text.endsWith("\n");
    if (!graph) return yield* ctx.write(text);
    let row = graph.next();
    for (; graph.isBeforeCommit || !row.includes("*"); row = graph.next()) yield* ctx.write(`${row}\n`);
    yield* ctx.write(row);
    this.isAtLineStart = false;
    yield* this.write(text, "next");
    while (!graph.isIdle) yield* ctx.write(this.lacksNewline ? `\n${graph.next()}` : `${graph.next()}\n`);
  }

  /** Starts each line with a row of the graph. */
  private *write(text: string, row: "next" | "spacer" | undefined): Task<void> {
    const { graph } = this;
    if (!graph) return yield* this.repo.ctx.write(text);
    for (const line of text.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      yield* this.repo.ctx.write((row && this.isAtLineStart ? graph[row]() : "") + line);
      this.isAtLineStart = line.endsWith("\n");
    }
  }

  /** Counts are against the first parent. Names and patches are of the files that differ from every parent. */
  private *writeMerge(commit: Commit, changes: readonly FileChange[], paths: Pathspec | undefined): Task<void> {
    const { repo, report } = this;
    const { nameOnly, nameStatus, patch } = report.options;
    const { write } = report.style;
    if (this.pretty.template !== "") yield* write("\n");
    const others: Map<string, FileChange>[] = [];
    for (const parent of commit.parents.slice(1)) {
      const found = yield* report.select(yield* diffTrees(repo, yield* repo.treeOf(parent), commit.tree, paths));
      others.push(new Map(found.map((change) => [change.path, change])));
    }
    const hasListed = !nameOnly && !nameStatus && (yield* report.writeLists(changes));
    const merged = changes.filter(({ path }) => others.every((other) => other.has(path)));
    if (hasListed && patch && merged.length > 0) yield* write("\n");
    for (const change of merged) {
      const { path, after } = change;
      const sides = [change, ...others.map((other) => other.get(path)!)];
      const file: MergedFile = { path, parents: sides.map(({ before }) => before), result: after };
      if (nameOnly || nameStatus)
        yield* write(`${nameOnly ? "" : `${sides.map(letterOf).join("")}\t`}${repo.quote(path)}\n`);
      if (patch) yield* writeCombined(repo, file, report.style);
    }
  }
}
