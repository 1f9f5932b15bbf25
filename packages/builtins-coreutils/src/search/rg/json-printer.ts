import { DONE, isValidUtf8, type Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";
import type { Line } from "../lines/line-search.ts";
import type { Span } from "./matcher.ts";
import { type Outcome, type Printer, secondsOf, type Totals } from "./printer.ts";
import type { Settings } from "./settings.ts";

/** ripgrep's JSON Lines. `JSON.stringify` leaves bytes above 0x7F as they are, so UTF-8 passes through it. */
export class JsonPrinter implements Printer {
  readonly wantsLines = true;
  readonly wantsSpans = true;

  constructor(
    private readonly output: Output,
    private readonly settings: Settings,
  ) {}

  *line(line: Line, spans: readonly Span[], file: Outcome): Task<void> {
    const { showsNumbers, selection } = this.settings;
    const path = dataOf(file.name);
    const text = line.terminated ? line.text + selection.separator : line.text;
    if (file.totals.bytesPrinted === 0) yield* this.emit("begin", { path }, file);
    const data = {
      path,
      lines: dataOf(text),
      line_number: showsNumbers ? line.number : null,
      absolute_offset: line.offset,
      submatches: spans.map(({ start, end }) => ({ match: dataOf(text.slice(start, end)), start, end })),
    };
    yield* this.emit(line.selected ? "match" : "context", data, file);
  }

  endFile({ name, totals, binaryOffset }: Outcome): Task<void> {
    if (totals.bytesPrinted === 0) return DONE;
    const data = { path: dataOf(name), binary_offset: binaryOffset ?? null, stats: statsOf(totals) };
    return this.output.write(`${JSON.stringify({ type: "end", data })}\n`);
  }

  /** This one message has its keys in alphabetical order. */
  end(totals: Totals, milliseconds: number): Task<void> {
    const stats = statsOf(totals);
    const summary = { type: "summary", data: { elapsed_total: durationOf(milliseconds), stats } };
    const keys = [summary, summary.data, stats, stats.elapsed].flatMap(Object.keys).sort();
    return this.output.write(`${JSON.stringify(summary, keys)}\n`);
  }

  private emit(type: string, data: object, { totals }: Outcome): Task<void> {
    const message = `${JSON.stringify({ type, data })}\n`;
    totals.bytesPrinted += message.length;
    return this.output.write(message);
  }
}

const dataOf = (text: string): object => (isValidUtf8(text) ? { text } : { bytes: btoa(text) });

function durationOf(milliseconds: number): object {
  const secs = Math.floor(milliseconds / 1000);
  return { secs, nanos: Math.round((milliseconds % 1000) * 1e6), human: `${secondsOf(milliseconds)}s` };
}

function statsOf(totals: Totals): { readonly elapsed: object; readonly [figure: string]: number | object } {
  return {
    elapsed: durationOf(totals.milliseconds),
    searches: totals.searches,
    searches_with_match: totals.searchesWithMatch,
    bytes_searched: totals.bytesSearched,
    bytes_printed: totals.bytesPrinted,
    matched_lines: totals.matchedLines,
    matches: totals.matches,
  };
}
