import { compareBytes, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input } from "@sandshell/bashkit-core";
import { openOrFail, terminatorOf, ZERO_TERMINATED } from "../text/lines.ts";
import { ORDER_OPTIONS, OrderCheck } from "../text/order-check.ts";

export const comm = builtin({
  name: "comm",
  summary: "compare two sorted files, line by line",
  usage: "[OPTION]... FILE1 FILE2",
  options: {
    hideFirst: { short: "1", long: false, help: "hide the lines that only FILE1 has" },
    hideSecond: { short: "2", long: false, help: "hide the lines that only FILE2 has" },
    hideCommon: { short: "3", long: false, help: "hide the lines that both have" },
    ...ORDER_OPTIONS,
    outputDelimiter: { value: "TEXT", help: "separate the columns with TEXT, instead of a tab" },
    total: { help: "end with a count for each column" },
    zeroTerminated: ZERO_TERMINATED,
  },
  operands: [2, 2],
  *run(ctx, args) {
    const { options, operands } = args;
    const delimiter = (options.outputDelimiter ?? "\t") || "\0";
    const terminator = terminatorOf(options);
    const shown = [!options.hideFirst, !options.hideSecond, !options.hideCommon];
    const indents = shown.map((_, column) => delimiter.repeat(shown.slice(0, column).filter(Boolean).length));
    const totals = [0, 0, 0];
    const check = new OrderCheck(ctx, args);
    const first = yield* Side.open(ctx, operands[0]!, 1, terminator, check);
    const second = yield* Side.open(ctx, operands[1]!, 2, terminator, check);
    while (first.line !== undefined || second.line !== undefined) {
      const order =
        first.line === undefined ? 1 : second.line === undefined ? -1 : compareBytes(first.line, second.line);
      const column = order < 0 ? 0 : order > 0 ? 1 : 2;
      totals[column]!++;
      check.sawUnpaired ||= order !== 0;
      if (shown[column]) yield* ctx.write(indents[column]! + (order < 0 ? first : second).line + terminator);
      if (order <= 0) yield* first.advance();
      if (order >= 0) yield* second.advance();
    }
    if (options.total) yield* ctx.write([...totals, "total"].join(delimiter) + terminator);
    check.finish();
  },
});

class Side {
  line: string | undefined = undefined;
  private inOrder = true;

  private constructor(
    private readonly input: Input,
    private readonly number: number,
    private readonly terminator: string,
    private readonly check: OrderCheck,
  ) {}

  static *open(ctx: Context, name: string, number: number, terminator: string, check: OrderCheck): Task<Side> {
    const side = new Side(yield* openOrFail(ctx, name), number, terminator, check);
    yield* ctx.require(side.advance(), () => quoteNameIfNeeded(name));
    return side;
  }

  /** At the end, the last two lines are judged again, since an unpaired line may have come in between. */
  *advance(): Task<void> {
    const line = yield* this.input.readLine(this.terminator);
    if (line !== undefined && this.line !== undefined) this.inOrder = this.line <= line;
    this.line = line;
    if (!this.inOrder && this.check.watches(this.number))
      yield* this.check.report(this.number, `file ${this.number} is not in sorted order`);
  }
}
