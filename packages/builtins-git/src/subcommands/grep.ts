import { compileRegex, PAUSE, type Regex, ready, type Task } from "@sandshell/bashkit-base";
import { eachMatch, type Line, LineSearch } from "@sandshell/bashkit-builtins-coreutils";
import { lastGiven, type OptionValues } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import { sortOperands } from "../history/operands.ts";
import { peelTo } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { readContents } from "../store/disk.ts";
import { isRegular } from "../store/objects.ts";
import { filesOf } from "../store/trees.ts";
import { COLOR_OPTIONS, type GitArguments, parseCount, subcommand } from "../subcommand.ts";
import { isBinary, linesOf } from "../text.ts";
import { Pathspec } from "../work/pathspec.ts";
import { findUntracked } from "../work/untracked.ts";

const OPTIONS = {
  pattern: { short: "e", long: false, value: "PATTERN", repeats: true, help: "search for this" },
  patternFile: { short: "f", long: false, value: "FILE", help: "search for each line of a file" },
  basic: { short: "G", long: "basic-regexp", help: "patterns are basic, as is usual" },
  extended: { short: "E", long: "extended-regexp", help: "patterns are extended" },
  fixed: { short: "F", long: "fixed-strings", help: "patterns are plain text" },
  perl: { short: "P", long: "perl-regexp", help: "patterns are Perl's" },
  ignoreCase: { short: "i", help: "ignore case" },
  wordRegexp: { short: "w", help: "match whole words" },
  invertMatch: { short: "v", help: "select the lines that do not match" },
  cached: { help: "search the index" },
  untracked: { help: "search untracked files too" },
  lineNumber: { short: "n", help: "show line numbers" },
  noNames: { short: "h", long: false, help: "show no file names" },
  names: { short: "H", long: false, help: "show them, as is usual" },
  fullName: { help: "start paths at the top" },
  filesWithMatches: { short: "l", long: ["files-with-matches", "name-only"], help: "list only the files" },
  filesWithoutMatch: { short: "L", help: "list the files with no match" },
  count: { short: "c", help: "count the lines in each file" },
  onlyMatching: { short: "o", help: "show only what matches" },
  quiet: { short: "q", help: "only set the status" },
  maxCount: { short: "m", value: "N", help: "stop after N lines of each file" },
  afterContext: { short: "A", value: "N", help: "show N lines after each" },
  beforeContext: { short: "B", value: "N", help: "show N lines before each" },
  context: { short: "C", value: "N", help: "show both" },
  text: { short: "a", help: "treat every file as text" },
  skipBinary: { short: "I", long: false, help: "pass over binary files" },
  null: { short: "z", help: "end names with NUL" },
  recursive: { short: "r", help: "go into folders, as is always so" },
  ...COLOR_OPTIONS,
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const grep = subcommand({
  summary: "search the tracked files",
  usage: "[<options>] [-e] <pattern> [<tree-ish>...] [[--] <pathspec>...]",
  options: OPTIONS,
  numeric: "context",
  *run(repo, args) {
    const { objects } = repo;
    const { options } = args;
    const [leading, trailing] = [[...args.leading], args.trailing && [...args.trailing]];
    const patterns = [
      ...(options.pattern ?? []),
      ...(options.patternFile ? linesOf(yield* repo.ctx.readFile(options.patternFile)) : []),
    ];
    const positional =
      options.pattern || options.patternFile ? [] : (leading.length > 0 ? leading : (trailing ?? [])).splice(0, 1);
    if (patterns.length + positional.length === 0) throw fatal("no pattern given");
    const searcher = new Searcher(repo, compile(repo, [...patterns, ...positional], args), options);
    const { revisions, paths: words } = yield* sortOperands(repo, { leading, trailing });
    const paths = Pathspec.orHere(repo, words);
    for (const { name, id } of revisions) {
      const tree = yield* peelTo(repo, id, "tree");
      if (!tree) throw fatal(`unable to grep from object ${name}`);
      for (const [path, file] of yield* filesOf(repo, tree, paths))
        if (isRegular(file.mode)) yield* searcher.search(path, yield* objects.blob(file.id), `${name}:`);
    }
    if (revisions.length === 0) yield* searchPresent(repo, searcher, paths, options);
    return searcher.hasFound ? 0 : 1;
  },
});

function compile({ ctx }: Repository, patterns: readonly string[], args: GitArguments<typeof OPTIONS>): Regex {
  const { ignoreCase, wordRegexp } = args.options;
  const syntax = lastGiven(args, "basic", "extended", "fixed", "perl") ?? "basic";
  return compileRegex(
    patterns.flatMap((pattern) => pattern.split("\n")),
    { syntax, ignoreCase, bytes: ctx.byteLocale, whole: wordRegexp && "word" },
  );
}

function* searchPresent(
  repo: Repository,
  searcher: Searcher,
  paths: Pathspec,
  { cached, untracked }: Options,
): Task<void> {
  const index = yield* repo.index();
  const tracked = yield* index.paths(paths);
  for (const path of untracked ? [...tracked, ...(yield* findUntracked(repo, { paths })).untracked].sort() : tracked) {
    const entry = index.entries.get(path);
    if (cached && entry && isRegular(entry.mode)) yield* searcher.search(path, yield* repo.objects.blob(entry.id));
    if (!cached && (yield* repo.work.stat(path))?.kind === "file")
      yield* searcher.search(path, yield* readContents(repo.ctx, repo.work.absolute(path)));
  }
}

class Searcher {
  hasFound = false;
  private readonly before: number;
  private readonly after: number;
  private name = "";
  /** The number of the line last shown in this file. Undefined until one has been shown in any. */
  private shown: number | undefined;

  constructor(
    private readonly repo: Repository,
    private readonly regex: Regex,
    private readonly options: Options,
  ) {
    this.before = parseCount(options.beforeContext ?? options.context ?? "0");
    this.after = parseCount(options.afterContext ?? options.context ?? "0");
  }

  *search(path: string, text: string, source = ""): Task<void> {
    const { repo, options, before, after } = this;
    const { quiet, filesWithMatches, filesWithoutMatch, count } = options;
    if (repo.meter.step(20)) yield PAUSE;
    const binary = !options.text && isBinary(text);
    if (binary && options.skipBinary) return;
    const name = options.fullName ? path : repo.relative(path);
    this.name = source + (options.null ? name : repo.quote(name));
    this.shown &&= -1;
    const needsOne = quiet || filesWithMatches || filesWithoutMatch || (binary && !count);
    const most = parseCount(options.maxCount ?? "-1");
    const maxCount = needsOne ? 1 : most < 0 ? Number.POSITIVE_INFINITY : most;
    const reporter = needsOne || count ? undefined : { wantsNumbers: true, report: (line: Line) => this.print(line) };
    const search = new LineSearch(
      this.regex,
      { separator: "\n", invert: options.invertMatch === true, maxCount, before, after },
      reporter,
      repo.meter,
    );
    yield* search.scan(text);
    search.finish();
    if ((search.count === 0) !== (filesWithoutMatch === true)) return;
    this.hasFound = true;
    if (quiet || reporter) return;
    if (filesWithMatches || filesWithoutMatch) return yield* repo.ctx.write(this.name + (options.null ? "\0" : "\n"));
    yield* repo.ctx.write(count ? `${this.labels(":")}${search.count}\n` : `Binary file ${this.name} matches\n`);
  }

  private labels(mark: string, number?: number): string {
    const { noNames, lineNumber } = this.options;
    const separator = this.options.null ? "\0" : mark;
    return (noNames ? "" : this.name + separator) + (lineNumber && number ? number + separator : "");
  }

  private *print({ text, number, selected }: Line): Task<void> {
    const { ctx, meter } = this.repo;
    if (this.before + this.after > 0 && this.shown !== undefined && number !== this.shown + 1) yield* ctx.write("--\n");
    this.shown = number;
    const labels = this.labels(selected ? ":" : "-", number);
    if (!this.options.onlyMatching) return yield* ctx.write(`${labels}${text}\n`);
    yield* eachMatch(this.regex, text, meter, ({ start, end }) =>
      end > start ? ctx.write(`${labels}${text.slice(start, end)}\n`) : ready(undefined),
    );
  }
}
