// The options that diff, log, show and stash share, and the output that they select.
import { PAUSE, type Task, trimEnd } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { fatal, unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { NO_ID, showMode } from "../store/objects.ts";
import type { FileChange } from "../store/trees.ts";
import { COLOR_OPTIONS, parseCount } from "../subcommand.ts";
import { type PatchStyle, type Writer, writePatch } from "./patch.ts";
import { findRenames } from "./renames.ts";
import { formatBars, formatEvents, formatNumbers, formatTotals, letterOf, type Tally, tally } from "./stat.ts";

export const DIFF_OPTIONS = {
  patch: { short: "pu", help: "show the patch" },
  noPatch: { short: "s", help: "show no changes" },
  unified: { short: "U", value: "N", help: "show a patch with N lines of context" },
  stat: { value: "WIDTH", optional: true, help: "show a bar for each file" },
  numstat: { help: "count each file's added and deleted lines" },
  shortstat: { help: "show only the totals" },
  summary: { help: "list new files, deletions, renames and changes of mode" },
  raw: { help: "show modes, ids and names" },
  nameOnly: { help: "show only names" },
  nameStatus: { help: "show names, each with a letter for its change" },
  null: { short: "z", long: false, help: "end names with NUL, and do not quote them" },
  diffFilter: { value: "LETTERS", help: "keep these kinds of change, or drop those in lower case" },
  findRenames: { short: "M", value: "N", optional: true, help: "pair files that are N% alike" },
  noRenames: { help: "show a rename as a deletion and an addition" },
  ignoreAllSpace: { short: "w", help: "ignore all white space" },
  ignoreSpaceChange: { short: "b", help: "ignore the amount of white space" },
  ignoreSpaceAtEol: { help: "ignore white space at the end of a line" },
  ignoreCrAtEol: { help: "ignore a carriage return at the end of a line" },
  minimal: { help: "find the fewest changes" },
  histogram: { help: "align on rare lines" },
  text: { short: "a", help: "treat every file as text" },
  swap: { short: "R", long: false, help: "swap the two sides" },
  noPrefix: { help: "leave out a/ and b/" },
  fullIndex: { help: "show whole ids in a patch" },
  noExtDiff: { long: ["no-ext-diff", "no-textconv"], help: "run no other program, as is always so" },
  ...COLOR_OPTIONS,
} as const;

export type DiffOptions = OptionValues<typeof DIFF_OPTIONS>;

const FORMATS = [
  "patch",
  "unified",
  "stat",
  "numstat",
  "shortstat",
  "summary",
  "raw",
  "nameOnly",
  "nameStatus",
] as const;

export class DiffReport {
  readonly options: DiffOptions;
  readonly style: PatchStyle;
  /** Columns that something else, such as a graph, takes from each line. */
  margin = 0;

  /** `usual` applies if no format is asked for. */
  constructor(
    private readonly repo: Repository,
    given: DiffOptions,
    usual: DiffOptions = {},
    write: Writer = (text) => repo.ctx.write(text),
  ) {
    const { nameOnly, nameStatus, noPatch, unified } = given;
    const none = Object.fromEntries(FORMATS.map((name) => [name, undefined]));
    if (noPatch) this.options = { ...given, ...none };
    else if (nameOnly || nameStatus) this.options = { ...given, ...none, nameOnly, nameStatus };
    else if (unified) this.options = { ...given, patch: true };
    else this.options = FORMATS.some((name) => given[name]) ? given : { ...given, ...usual };
    const prefixes = given.swap ? (["b/", "a/"] as const) : (["a/", "b/"] as const);
    this.style = {
      context: Math.max(0, parseCount(unified ?? repo.config.get("diff.context") ?? "3")),
      prefixes: given.noPrefix || repo.config.flag("diff.noprefix") ? ["", ""] : prefixes,
      digits: given.fullIndex && NO_ID.length,
      algorithm: given.histogram ? "histogram" : given.minimal ? "minimal" : usualAlgorithm(repo),
      keyOf: whiteSpaceRule(given),
      asText: given.text,
      write,
    };
  }

  get showsAnything(): boolean {
    return FORMATS.some((name) => this.options[name]);
  }

  /** Finds renames, and drops what is not wanted. */
  *select(found: FileChange[]): Task<FileChange[]> {
    const { swap, noRenames, findRenames: likeness, diffFilter } = this.options;
    let changes = swap ? found.map((change) => ({ ...change, before: change.after, after: change.before })) : found;
    if (!noRenames && (likeness || this.repo.config.get("diff.renames") !== "false"))
      changes = yield* findRenames(this.repo, changes, parseLikeness(likeness));
    if (!diffFilter) return changes;
    const [unknown] = /[^ACDMRTUXBacdmrtuxb]/.exec(diffFilter) ?? [];
    if (unknown) throw fatal(`unknown change class '${unknown}' in --diff-filter=${diffFilter}`);
    const isDropped = (letter: string): boolean => diffFilter.includes(String.fromCharCode(letter.charCodeAt(0) | 32));
    const isKept = (letter: string): boolean => diffFilter.includes(letter) || !/[A-Z]/.test(diffFilter);
    return changes.filter((change) => isKept(letterOf(change)) && !isDropped(letterOf(change)));
  }

  *write(changes: readonly FileChange[]): Task<void> {
    const hasListed = yield* this.writeLists(changes);
    if (!this.options.patch) return;
    if (hasListed) yield* this.style.write("\n");
    for (const change of changes) yield* writePatch(this.repo, change, this.style);
  }

  /** All but the patch. False if that came to nothing. */
  *writeLists(changes: readonly FileChange[]): Task<boolean> {
    const { repo, options, style } = this;
    const { stat, numstat, shortstat } = options;
    const lines: string[] = [];
    if (options.raw || options.nameOnly || options.nameStatus)
      for (const change of changes) lines.push(yield* this.describe(change));
    const tallies = stat || numstat || shortstat ? yield* this.count(changes) : [];
    if (numstat) for (const it of tallies) lines.push(formatNumbers(it) + (options.null ? "\0" : "\n"));
    if (stat) {
      const columns = stat === true ? (Number(repo.ctx.env.get("COLUMNS")) || 80) - this.margin : parseCount(stat);
      for (const bar of formatBars(tallies, columns)) lines.push(bar);
    }
    if ((stat || shortstat) && tallies.length > 0) lines.push(formatTotals(tallies));
    if (options.summary) for (const change of changes) lines.push(formatEvents(repo, change));
    for (const line of lines) yield* style.write(line);
    return lines.some(Boolean);
  }

  /** Leaves out files whose changes are all ignored. */
  *count(changes: readonly FileChange[]): Task<Tally[]> {
    const tallies: Tally[] = [];
    for (const change of changes) {
      const { before, after, origin, path } = change;
      const it = yield* tally(this.repo, change, this.style);
      const name = origin ? `\0${origin.path}\0${path}` : path;
      if (it.kind !== "text" || it.added + it.deleted > 0 || before?.mode !== after?.mode || origin)
        tallies.push(this.options.null && this.options.numstat ? { ...it, name } : it);
    }
    return tallies;
  }

  private *describe(change: FileChange): Task<string> {
    const { repo, options } = this;
    const { path, origin, before, after } = change;
    if (repo.meter.step(5)) yield PAUSE;
    const names = (origin && !options.nameOnly ? [origin.path, path] : [path]).map((name) =>
      options.null ? name : repo.quote(name),
    );
    let status = letterOf(change) + (origin ? `${origin.similarity}`.padStart(3, "0") : "");
    if (options.raw) {
      // git names no id for a file that is only in the work tree.
      const newId = after && (yield* repo.objects.has(after.id)) ? after.id : NO_ID;
      const ids = `${yield* repo.abbreviate(before?.id ?? NO_ID)} ${yield* repo.abbreviate(newId)}`;
      status = `:${showMode(before?.mode)} ${showMode(after?.mode)} ${ids} ${status}`;
    }
    const fields = options.nameOnly ? names : [status, ...names];
    return options.null ? `${fields.join("\0")}\0` : `${fields.join("\t")}\n`;
  }
}

function usualAlgorithm({ config }: Repository): PatchStyle["algorithm"] {
  const name = config.get("diff.algorithm");
  if (name === "patience") throw unsupported("diff.algorithm = patience");
  return name === "histogram" || name === "minimal" ? name : "myers";
}

function whiteSpaceRule(options: DiffOptions): ((line: string) => string) | undefined {
  if (options.ignoreAllSpace) return (line) => line.replace(/[ \t\r\n]+/g, "");
  if (options.ignoreSpaceChange) return (line) => trimEnd(line).replace(/[ \t\r]+/g, " ");
  if (options.ignoreSpaceAtEol) return trimEnd;
  return options.ignoreCrAtEol && ((line) => line.replace(/\r?\n$/, ""));
}

/** "90%" and "9" are the same. */
function parseLikeness(text: string | true | undefined): number | undefined {
  if (typeof text !== "string") return undefined;
  if (!/^\d+%?$/.test(text)) throw fatal("invalid argument to find-renames");
  return text.endsWith("%") ? Number.parseInt(text, 10) / 100 : Number(`0.${text}`);
}

/** What a merge or a commit has changed. */
export function* summarize(repo: Repository, changes: FileChange[], format: "stat" | "shortstat"): Task<void> {
  const report = new DiffReport(repo, { [format]: true, summary: true });
  yield* report.write(yield* report.select(changes));
}
