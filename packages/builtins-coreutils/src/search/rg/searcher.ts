import { countOf, type Task } from "@sandshell/bashkit-base";
import { type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile } from "@sandshell/bashkit-vfs";
import { withNulsAsNewlines } from "../lines/binary.ts";
import { type Line, LineSearch, type Reporter } from "../lines/line-search.ts";
import type { Subject } from "./chooser.ts";
import { complain, describeError } from "./complaints.ts";
import type { Matcher, Span } from "./matcher.ts";
import { Opener } from "./opener.ts";
import { type Outcome, type Printer, Totals } from "./printer.ts";
import type { Settings } from "./settings.ts";

const NO_SPANS: readonly Span[] = [];

/** Searches one file after another, and tells the printer what it finds. */
export class Searcher implements Reporter {
  readonly wantsNumbers: boolean;
  readonly totals = new Totals();
  /** Whether any file gave what was asked for. */
  succeeded = false;
  private readonly opener: Opener;
  private file!: Outcome;
  private selected = 0;

  constructor(
    private readonly ctx: Context,
    private readonly matcher: Matcher,
    private readonly printer: Printer,
    private readonly settings: Settings,
  ) {
    this.wantsNumbers = settings.showsNumbers;
    this.opener = new Opener(ctx, settings.options);
  }

  /** True if there is no need to search any more files. */
  *search(subject: Subject): Task<boolean> {
    const { ctx, settings } = this;
    const { options, report } = settings;
    const { name, entry } = subject;
    const isFound = entry !== undefined && entry.depth > 0;
    if (isFound && ctx.stdout.file instanceof RegularFile && isSameFile(entry.stat, yield* ctx.stdout.file.stat()))
      return false;
    const stopsAtBinary = isFound && !options.binary && (options.unrestricted ?? 0) < 3;
    const totals = new Totals();
    const startedAt = ctx.machine.clock.now();
    this.file = { name, totals, binaryOffset: undefined, stopsAtBinary };
    this.selected = 0;
    try {
      const trouble = yield* this.opener.read(subject, (input) => this.scan(input));
      if (trouble) yield* complain(ctx, options, trouble);
    } catch (thrown) {
      yield* complain(ctx, options, describeError(name, asSystemError(thrown)));
      return false;
    }
    totals.searches = 1;
    totals.searchesWithMatch = Math.min(totals.matchedLines, 1);
    totals.milliseconds = ctx.machine.clock.now() - startedAt;
    yield* this.printer.endFile(this.file);
    if (report === "json" ? totals.bytesPrinted > 0 : options.stats) this.totals.add(totals);
    this.succeeded ||= totals.matchedLines > 0 !== (report === "filesWithoutMatch");
    return this.succeeded && report === "quiet" && !options.stats;
  }

  report(line: Line): Task<void> {
    const { invert, maxCount } = this.settings.selection;
    // A match in the context that follows the last one of `-m` is still shown as a match.
    const isSurplus = !line.selected && this.selected >= maxCount;
    if (line.selected) this.selected++;
    const needsSpans = isSurplus || (this.printer.wantsSpans && line.selected !== invert);
    return needsSpans ? this.reportWithSpans(line, isSurplus) : this.tally(line, NO_SPANS);
  }

  private *reportWithSpans(line: Line, isSurplus: boolean): Task<void> {
    const spans = yield* this.matcher.spansIn(line);
    yield* this.tally(
      isSurplus && spans.length > 0 !== this.settings.selection.invert ? { ...line, selected: true } : line,
      this.printer.wantsSpans ? spans : NO_SPANS,
    );
  }

  private tally(line: Line, spans: readonly Span[]): Task<void> {
    const { file, settings } = this;
    if (line.selected) {
      file.totals.matches += spans.length;
      file.totals.matchedLines += 1 + (settings.spansLines ? countOf(line.text, settings.selection.separator) : 0);
    }
    return this.printer.line(line, spans, file);
  }

  private *scan(input: Input): Task<void> {
    const { ctx, file, printer } = this;
    const { selection, spansLines, options, report } = this.settings;
    const isReported = printer.wantsLines || printer.wantsSpans;
    const search = new LineSearch(this.matcher, selection, isReported ? this : undefined, ctx.meter);
    const looksForNul = !options.text && !options.nullData;
    while (!search.isOver) {
      const block = yield* spansLines
        ? input.readExactly(Number.POSITIVE_INFINITY)
        : input.readBlock(selection.separator);
      if (block === "") break;
      const nul = looksForNul ? block.indexOf("\0") : -1;
      if (nul >= 0) file.binaryOffset ??= search.size + nul;
      if (nul >= 0 && file.stopsAtBinary) break;
      ctx.meter.hold(block.length);
      yield* search.scan(nul < 0 || spansLines ? block : yield* withNulsAsNewlines(block, ctx.meter));
      ctx.meter.release(block.length);
      if (file.binaryOffset !== undefined && report === "lines" && search.count > 0) break;
    }
    search.finish();
    if (!isReported) file.totals.matchedLines = search.count;
    file.totals.bytesSearched = search.isOver ? search.selectedUntil : search.size;
  }
}
