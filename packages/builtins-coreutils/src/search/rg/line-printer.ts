import { DONE, type Meter, PAUSE, type Regex, skipChars, type Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";
import type { Line } from "../lines/line-search.ts";
import type { Span } from "./matcher.ts";
import type { Outcome } from "./printer.ts";
import { type Marked, Replacement } from "./replacement.ts";
import type { Settings } from "./settings.ts";
import { SummaryPrinter } from "./summary-printer.ts";

/** What the fields before a line show. */
interface Place {
  readonly selected: boolean;
  readonly number: number;
  readonly offset: number;
  readonly column?: number | undefined;
}

/** rg's usual output: the lines, each after its fields. */
export class LinePrinter extends SummaryPrinter {
  override readonly wantsLines = true;
  override readonly wantsSpans: boolean;
  /** Whether each line is printed as it is. */
  private readonly isPlain: boolean;
  private readonly replacement: Replacement | undefined;
  /** The file that was last printed from. */
  private file: Outcome | undefined = undefined;
  private groupEnd = 0;

  constructor(
    output: Output,
    settings: Settings,
    regex: Regex,
    private readonly meter: Meter,
  ) {
    super(output, settings);
    const { replace, onlyMatching, vimgrep, stats, trim, maxColumns, crlf } = settings.options;
    this.replacement = replace === undefined ? undefined : new Replacement(replace, regex, meter);
    this.wantsSpans = Boolean(
      settings.isColored || settings.showsColumns || this.replacement || onlyMatching || vimgrep || stats,
    );
    this.isPlain = !(this.wantsSpans || settings.spansLines || trim || maxColumns || crlf);
  }

  override line(line: Line, spans: readonly Span[], file: Outcome): Task<void> {
    const { groupSeparator, terminator, selection } = this.settings;
    if (file.binaryOffset !== undefined) return DONE;
    let lead = "";
    if (file !== this.file) {
      this.turnTo(file);
      lead = this.heading(file);
    } else if (groupSeparator !== undefined && line.offset !== this.groupEnd) lead = groupSeparator + terminator;
    this.groupEnd = line.offset + line.text.length + 1;
    if (this.isPlain) return this.write(lead + this.fields(line) + line.text + terminator);
    const found = { text: line.terminated ? line.text + selection.separator : line.text, spans };
    return this.printFound(lead, this.replacement?.apply(found) ?? found, line);
  }

  override endFile(file: Outcome): Task<void> {
    const { name, totals, binaryOffset, stopsAtBinary } = file;
    if (binaryOffset === undefined || totals.matchedLines === 0) return DONE;
    const news = stopsAtBinary ? "WARNING: stopped searching binary file after match" : "binary file matches";
    const subject = this.settings.showsNames ? `${this.paintedName(name)}: ` : "";
    if (file !== this.file) this.turnTo(file);
    return this.write(`${subject}${news} (found "\\0" byte around offset ${binaryOffset})\n`);
  }

  /** Sets a file apart from the one before. */
  private turnTo(file: Outcome): void {
    const { showsHeadings, groupSeparator } = this.settings;
    const separator = this.file && (showsHeadings ? "" : groupSeparator);
    this.file = file;
    if (separator !== undefined) this.output.add(`${separator}\n`);
  }

  private heading({ name }: Outcome): string {
    const { showsHeadings, showsNames, terminator } = this.settings;
    return showsHeadings && showsNames ? this.nameField(name, terminator) : "";
  }

  private *printFound(lead: string, { text, spans }: Marked, { selected, number, offset }: Line): Task<void> {
    const { options, spansLines, selection } = this.settings;
    const byMatch = spans.length > 0 && (options.onlyMatching || options.vimgrep);
    yield* this.write(lead);
    let next = 0;
    for (let start = 0, index = 0; start < text.length || index === 0; index++) {
      const end = (spansLines && text.indexOf(selection.separator, start) + 1) || text.length;
      const place = {
        selected,
        number: number + index,
        offset: offset + start,
        column: spans[0] && spans[0].start + 1,
      };
      const own: Span[] = [];
      for (; next < spans.length && (spans[next]!.start < end || end === text.length); next++) {
        const span = spans[next]!;
        own.push({ ...span, start: span.start - start, end: Math.min(span.end, end) - start });
        if (span.end > end) break;
      }
      const line = { text: text.slice(start, end), spans: own };
      if (byMatch) yield* this.printEachMatch(line, place, start);
      else yield* this.write(this.fields(place) + this.body(line, selected));
      if (this.meter.step(1 + own.length)) yield PAUSE;
      start = end;
    }
  }

  /** A span that starts before the line is the rest of a match from the line above. */
  private *printEachMatch({ text, spans }: Marked, place: Place, lineStart: number): Task<void> {
    const { options, spansLines, selection } = this.settings;
    for (const span of spans) {
      const { start, end } = span;
      const shown = options.onlyMatching ? text.slice(Math.max(start, 0), end) : text;
      if (options.onlyMatching ? spansLines && (shown === "" || shown === selection.separator) : start < 0) continue;
      const column = (options.onlyMatching ? lineStart : 0) + start + 1;
      const marked = { text: shown, spans: [options.onlyMatching ? { ...span, start: 0, end: shown.length } : span] };
      const fields = this.fields({ ...place, offset: place.offset + start, column });
      yield* this.write(fields + this.body(marked, place.selected, spans.length));
      if (this.meter.step()) yield PAUSE;
    }
  }

  private fields({ selected, number, offset, column }: Place): string {
    const { settings, paint } = this;
    const mark = selected ? settings.matchMark : settings.contextMark;
    let fields = settings.showsNames && !settings.showsHeadings ? this.nameField(this.file!.name, mark) : "";
    if (settings.showsNumbers) fields += paint("line", String(number)) + mark;
    if (settings.showsColumns && column !== undefined) fields += paint("column", String(column)) + mark;
    return settings.options.byteOffset ? fields + paint("column", String(offset)) + mark : fields;
  }

  /** One line, trimmed, shortened, coloured and terminated. */
  private body(line: Marked, selected: boolean, matches = line.spans.length): string {
    const { text, spans } = line;
    const { options, maxColumns, terminator, selection } = this.settings;
    const isTerminated = text.endsWith(selection.separator);
    const start = options.trim ? text.search(/[^\t\v\f\r ]|$/) : 0;
    const end = text.length - (!isTerminated ? 0 : text.endsWith(terminator) ? terminator.length : 1);
    if (text.length <= maxColumns)
      return this.highlighted(line, start, end) + (isTerminated ? text.slice(end) : terminator);
    if (!options.maxColumnsPreview) {
      const kind =
        matches > 0 && !options.onlyMatching
          ? `line with ${matches} matches`
          : `${selected ? "matching" : "context"} line`;
      return `[Omitted long ${kind}]${terminator}`;
    }
    const cut = Math.min(skipChars(text, maxColumns, start), end);
    const more = spans.filter((span) => span.start >= cut).length;
    const note = matches === 0 ? "omitted end of long line" : `${more} more ${more === 1 ? "match" : "matches"}`;
    return `${this.highlighted(line, start, cut)} [... ${note}]${terminator}`;
  }

  private highlighted({ text, spans }: Marked, from: number, to: number): string {
    if (!this.settings.isColored) return text.slice(from, to);
    let result = "";
    let copied = from;
    for (let index = 0; index < spans.length; index++) {
      const start = Math.max(spans[index]!.start, copied);
      // Matches that touch are coloured as one.
      while (spans[index + 1]?.start === spans[index]!.end) index++;
      const end = Math.min(spans[index]!.end, to);
      if (start >= end) continue;
      result += text.slice(copied, start) + this.paint("match", text.slice(start, end));
      copied = end;
    }
    return result + text.slice(copied, to);
  }

  private write(text: string): Task<void> {
    this.file!.totals.bytesPrinted += text.length;
    return this.output.write(text);
  }
}
