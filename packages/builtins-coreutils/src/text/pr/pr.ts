import {
  displayWidth,
  ENTRY_BYTES,
  Failure,
  fill,
  instantOf,
  PAUSE,
  quoteNameIfNeeded,
  quoteValue,
  strftime,
  type Task,
  timeZone,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type Input } from "@sandshell/bashkit-core";
import { parseCount } from "../counts.ts";
import { admitPieces } from "../lines.ts";
import { type Layout, layoutOf, OPTIONS, type Options } from "./layout.ts";
import { type Cell, Row } from "./row.ts";

export const pr = builtin({
  name: "pr",
  summary: "lay files out in pages and columns",
  options: OPTIONS,
  numeric: "columns",
  rewrite: (args) => args.map((arg) => (/^\+\d/.test(arg) ? `--pages=${arg.slice(1)}` : arg)),
  *run(ctx, { options, operands }) {
    const names = operands.length > 0 ? operands : ["-"];
    for (const group of options.merge ? [names] : names.map((name) => [name])) {
      const inputs: Input[] = [];
      for (const name of group) {
        if (options.noFileWarnings && name !== "-" && !(yield* ctx.fs.find(name))) continue;
        const input = yield* ctx.attempt(ctx.openInput(name), () => quoteNameIfNeeded(name));
        if (input) inputs.push(input);
      }
      if (inputs.length === 0) continue;
      const printer = new Printer(ctx, inputs, options, layoutOf(options, inputs.length));
      yield* ctx.require(printer.print(), () => quoteNameIfNeeded(group[0]!));
      for (const input of inputs) yield* ctx.close(input);
    }
  },
});

const FOOTER_LINES = 5;

/** One input's share of a page. */
interface Page {
  readonly lines: readonly string[];
  readonly endsWithFormFeed: boolean;
}

class Printer {
  private lineNumber = 1;
  private held = 0;

  constructor(
    private readonly ctx: Context,
    private readonly inputs: readonly Input[],
    private readonly options: Options,
    private readonly layout: Layout,
  ) {}

  *print(): Task<void> {
    const { ctx, options, layout } = this;
    const [first, last] = parsePages(options.pages ?? "1");
    const header = yield* this.headerMaker();
    for (let number = 1; number <= last; number++) {
      const pages: Page[] = [];
      for (const input of this.inputs)
        pages.push(yield* this.read(input, layout.rows * (options.merge ? 1 : layout.columns)));
      const endsWithFormFeed = pages.some((page) => page.endsWithFormFeed);
      const count = pages.reduce((most, { lines }) => Math.max(most, lines.length), 0);
      if (count === 0 && !endsWithFormFeed) {
        if (first > 1 && number <= first)
          yield* ctx.warn(`starting page number ${first} exceeds page count ${Math.max(1, number - 1)}`);
        return;
      }
      if (number === first && options.firstLineNumber)
        this.lineNumber = parseCount(options.firstLineNumber, "'-N NUMBER' invalid starting line number");
      if (number >= first) yield* this.printPage(header(number), pages, count, endsWithFormFeed);
      this.lineNumber += count;
      ctx.meter.release(this.held);
      this.held = 0;
    }
  }

  private *read(input: Input, most: number): Task<Page> {
    const lines: string[] = [];
    while (lines.length < most) {
      const line = yield* input.readLine();
      if (line === undefined) break;
      admitPieces(this.ctx.meter, line);
      this.ctx.meter.hold(line.length + ENTRY_BYTES);
      this.held += line.length + ENTRY_BYTES;
      const formFeed = line.indexOf("\f");
      if (formFeed !== 0) lines.push(formFeed < 0 ? line : line.slice(0, formFeed));
      if (formFeed < 0) continue;
      if (formFeed < line.length - 1) input.unread(`${line.slice(formFeed + 1)}\n`);
      return { lines, endsWithFormFeed: true };
    }
    return { lines, endsWithFormFeed: false };
  }

  private *printPage(header: string, pages: readonly Page[], count: number, endsWithFormFeed: boolean): Task<void> {
    const { ctx, options, layout } = this;
    const { bodyLength } = layout;
    const rows = options.merge ? count : Math.ceil(count / layout.columns);
    if (bodyLength) yield* ctx.write(header);
    let printed = 0;
    for (let row = 0; row < rows; row++) {
      const cells = options.merge ? this.mergedCells(pages, row) : this.cells(pages[0]!.lines, row);
      const endsColumns =
        layout.columns > 1 && !options.merge && row === rows - 1 && count < layout.rows * layout.columns;
      const isSpaced = options.doubleSpace && !endsColumns;
      const text = new Row(layout, options.merge === true, ctx.meter).render(cells);
      yield* ctx.write(text + (isSpaced ? "\n\n" : "\n"));
      printed += isSpaced ? 2 : 1;
      if (ctx.meter.step(2 * cells.length + (text.length >> 1))) yield PAUSE;
    }
    if (bodyLength)
      yield* ctx.write(options.formFeed ? "\f" : fill("\n", bodyLength - printed + FOOTER_LINES, ctx.meter));
    else if (endsWithFormFeed && !options.omitPagination) yield* ctx.write("\f");
  }

  /** Columns that are filled downwards are balanced, the longer ones first. */
  private cells(lines: readonly string[], row: number): Cell[] {
    const { columns, numbering } = this.layout;
    const [height, longer] = [Math.floor(lines.length / columns), lines.length % columns];
    return Array.from({ length: row < height ? columns : longer }, (_, column) => {
      const index = this.options.across ? row * columns + column : column * height + Math.min(column, longer) + row;
      return { text: lines[index], number: numbering && this.lineNumber + index };
    });
  }

  private mergedCells(pages: readonly Page[], row: number): Cell[] {
    const number = this.layout.numbering && this.lineNumber + row;
    return pages.map(({ lines }, column) => ({ text: lines[row], number: column === 0 ? number : undefined }));
  }

  private *headerMaker(): Task<(page: number) => string> {
    const { ctx, options, layout } = this;
    const input = this.inputs[0]!;
    const isNamed = !options.merge && input.name !== "-";
    const time = isNamed ? (yield* input.stat()).mtime : ctx.machine.clock.now();
    const date = strftime(options.dateFormat ?? "%Y-%m-%d %H:%M", instantOf(time), timeZone(ctx.env.get("TZ")));
    const title = options.header ?? (isNamed ? input.name : "");
    const margin = " ".repeat(layout.indent);
    return (page) => {
      const room = Math.max(0, layout.width - displayWidth(`${date}${title}Page ${page}`));
      const [left, right] = [room >> 1, room - (room >> 1)].map((size) => " ".repeat(Math.max(1, size)));
      return `${margin}\n\n${margin}${date}${left}${title}${right}Page ${page}\n\n\n`;
    };
  }
}

function parsePages(text: string): [first: number, last: number] {
  const [, first, last = Number.POSITIVE_INFINITY] = /^(\d+)(?::(\d+))?$/.exec(text) ?? [];
  if (Number(first) >= 1 && Number(last) >= Number(first)) return [Number(first), Number(last)];
  throw new Failure(`invalid page range ${quoteValue(text)}`);
}
