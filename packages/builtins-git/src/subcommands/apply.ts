import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { interleave, reversedHunk } from "@sandshell/bashkit-builtins-coreutils";
import { asSystemError, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { Application } from "../apply/applying.ts";
import { type FilePatch, parsePatch, recount } from "../apply/parse.ts";
import { formatNumbers, formatTotals, type Tally } from "../diff/stat.ts";
import { faultsOf } from "../diff/white-space.ts";
import { findRepository, withoutRepository } from "../discovery.ts";
import { error, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { parseCount, standalone } from "../subcommand.ts";
import { asLines, counted, widest, withNewline } from "../text.ts";

const MOST_WARNINGS = 5;
const STAT_COLUMNS = 70;

export const apply = standalone({
  summary: "apply a patch",
  usage: "[<options>] [<patch>...]",
  options: {
    check: { help: "only see whether it would apply" },
    stat: { help: "only show a bar for each file" },
    numstat: { help: "only count each file's added and deleted lines" },
    index: { help: "apply it to the index too" },
    cached: { help: "apply it only to the index" },
    threeWay: { short: "3", long: "3way", help: "merge it, and leave conflict markers" },
    reverse: { short: "R", help: "undo it" },
    strip: { short: "p", long: false, value: "N", help: "drop N folders from each name, not 1" },
    directory: { value: "FOLDER", help: "put a folder before each name" },
    ignoreWhitespace: {
      long: ["ignore-whitespace", "ignore-space-change"],
      help: "ignore the amount of white space in context",
    },
    whitespace: { value: "ACTION", choices: ["warn", "nowarn", "error"], help: "what to do about bad white space" },
    recount: { help: "do not trust the counts in the hunks' headers" },
    unidiffZero: { help: "expect no context" },
    allowEmpty: { help: "succeed even if there is no patch" },
    verbose: { short: "v", help: "name each file" },
  },
  *run(git, { options, operands }) {
    const { ctx } = git;
    const { cached, threeWay, verbose, whitespace = "warn" } = options;
    const usesIndex = !!(options.index || cached || threeWay);
    const found = yield* findRepository(git);
    if (!found && usesIndex)
      throw error(`'--${cached ? "cached" : threeWay ? "3way" : "index"}' outside a repository`, 128);
    const repo = found ?? (yield* withoutRepository(git));
    let status = 0;
    for (const name of operands.length > 0 ? operands : ["-"]) {
      const text = yield* readPatch(repo, name);
      const parsed = yield* parsePatch(
        options.recount ? yield* recount(text, ctx.meter) : text,
        parseCount(options.strip ?? "1"),
        ctx.meter,
      );
      if (parsed.length === 0 && !options.allowEmpty)
        throw error('No valid patches in input (allow with "--allow-empty")', 128);
      const patches = place(repo, options.reverse ? parsed.map(reversed).reverse() : parsed, options.directory);
      if (options.stat || options.numstat) {
        const tallies = patches.map((patch) => tallyOf(repo, patch));
        yield* ctx.write(options.stat ? formatStat(tallies) : asLines(tallies.map(formatNumbers)));
        if (!options.check) continue;
      }
      const faults =
        whitespace === "nowarn" || options.check
          ? 0
          : yield* reportFaults(repo, patches, name === "-" ? "<stdin>" : name);
      const summary = `${faults > MOST_WARNINGS ? `warning: squelched ${counted(faults - MOST_WARNINGS, "whitespace error")}\n` : ""}${whitespace === "error" ? "error" : "warning"}: ${counted(faults, "line")} add${faults === 1 ? "s" : ""} whitespace errors.\n`;
      if (faults > 0 && whitespace === "error") throw new Refusal(summary, 128);
      const application = new Application(repo, { ...options, usesIndex, usesFiles: !cached });
      if (!(yield* prepareAll(repo, application, patches, verbose))) return 1;
      if (options.check) continue;
      const conflicts = yield* application.write();
      for (const { from, to } of verbose ? patches : [])
        yield* repo.tell(`Applied patch ${from && to && from !== to ? `${from} => ${to}` : (to ?? from)} cleanly.`);
      yield* ctx.writeError(asLines(conflicts, "U ") + (faults > 0 ? summary : ""));
      if (conflicts.length > 0) status = 1;
    }
    return status;
  },
});

function* readPatch({ ctx }: Repository, name: string): Task<string> {
  try {
    return yield* ctx.readFile(name);
  } catch (thrown) {
    throw error(`can't open patch '${name}': ${asSystemError(thrown).message}`, 128);
  }
}

const reversed = (patch: FilePatch): FilePatch => ({
  ...patch,
  from: patch.to,
  to: patch.from,
  oldMode: patch.newMode,
  newMode: patch.oldMode,
  oldId: patch.newId,
  binary: patch.binary?.toReversed(),
  hunks: patch.hunks.map((hunk) => ({ ...reversedHunk(hunk), line: hunk.line })),
});

/** git's own names start at the top, and those outside the working folder are passed over. Others start here. */
function place({ prefix }: Repository, patches: readonly FilePatch[], directory: string | undefined): FilePatch[] {
  return patches
    .map((patch) => {
      const start = (patch.isGit ? "" : prefix) + (directory ? `${stripTrailingSlashes(directory)}/` : "");
      return { ...patch, from: patch.from && start + patch.from, to: patch.to && start + patch.to };
    })
    .filter(({ from, to }) => (to ?? from)!.startsWith(prefix));
}

/** Reports every file that fails. */
function* prepareAll(
  repo: Repository,
  application: Application,
  patches: readonly FilePatch[],
  isVerbose: boolean | undefined,
): Task<boolean> {
  const leaving = new Set(patches.flatMap(({ from, to, isCopy }) => (from && from !== to && !isCopy ? from : [])));
  let fits = true;
  for (const patch of patches) {
    const { from, to } = patch;
    if (isVerbose)
      yield* repo.tell(`Checking patch ${from && to && from !== to ? `${from} => ${to}` : (to ?? from)}...`);
    try {
      yield* application.prepare(patch, leaving);
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || thrown.status !== 1) throw thrown;
      yield* repo.ctx.writeError(thrown.text);
      fits = false;
    }
  }
  return fits;
}

function* reportFaults(repo: Repository, patches: readonly FilePatch[], file: string): Task<number> {
  let count = 0;
  for (const hunk of patches.flatMap(({ hunks }) => hunks)) {
    const usesCrlf = hunk.old.lines.some(({ text }) => text.endsWith("\r\n"));
    let number = hunk.line;
    for (const { mark, text } of interleave(hunk)) {
      const faults = mark === "+" && faultsOf(usesCrlf ? text.replace(/\r\n$/, "\n") : text);
      if (faults && count++ < MOST_WARNINGS)
        yield* repo.ctx.writeError(`${file}:${number + 1}: ${faults}.\n${withNewline(text)}`);
      number += text.endsWith("\n") ? 1 : 2;
      if (repo.meter.step(2)) yield PAUSE;
    }
  }
  return count;
}

function tallyOf(repo: Repository, { from, to, hunks, binary }: FilePatch): Tally {
  const count = (side: "old" | "fresh"): number =>
    hunks.flatMap((hunk) => hunk[side].lines).filter(({ mark }) => mark !== " ").length;
  return {
    name: repo.quote((to ?? from)!),
    added: count("fresh"),
    deleted: count("old"),
    kind: binary ? "binary" : "text",
  };
}

/** Laid out otherwise than by `git diff`. */
function formatStat(tallies: readonly Tally[]): string {
  const width = Math.min(50, widest(tallies.map(({ name }) => name)));
  const most = tallies.reduce((top, { added, deleted }) => Math.max(top, added + deleted), 1);
  const scale = (count: number): number =>
    Math.floor((count * Math.min(most, STAT_COLUMNS - width) + (most >> 1)) / most);
  const bars = tallies.map(({ name, added, deleted, kind }) => {
    const shown = name.length > width ? `...${name.slice(3 - width).replace(/^[^/]*(?=\/)/, "")}` : name;
    return ` ${shown.padEnd(width)} |${kind === "binary" ? "  Bin" : `${`${added + deleted}`.padStart(5)} ${"+".repeat(scale(added)).padEnd(scale(added + deleted), "-")}`}`;
  });
  return asLines(bars) + formatTotals(tallies);
}
