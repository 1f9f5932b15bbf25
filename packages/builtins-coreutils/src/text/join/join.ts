import {
  compareBytes,
  ENTRY_BYTES,
  Failure,
  PAUSE,
  quoteValue,
  stepsFor,
  type Task,
  toUpperCase,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type Input } from "@sandshell/bashkit-core";
import { admitPieces, openOrFail, parseSeparatorByte, terminatorOf, ZERO_TERMINATED } from "../lines.ts";
import { ORDER_OPTIONS, OrderCheck } from "../order-check.ts";
import { type Fields, parseField, RowFormat } from "./format.ts";

export const join = builtin({
  name: "join",
  summary: "pair the lines of two sorted files that share a field",
  usage: "[OPTION]... FILE1 FILE2",
  options: {
    also: {
      short: "a",
      long: false,
      value: "FILENUM",
      repeats: true,
      help: "also print the unpaired lines of file 1 or 2",
    },
    filler: { short: "e", long: false, value: "TEXT", help: "print TEXT for a missing or empty field" },
    ignoreCase: { short: "i", help: "ignore case" },
    field: { short: "j", long: false, value: "FIELD", help: "join on this field of both files" },
    format: {
      short: "o",
      long: false,
      value: "FORMAT",
      repeats: true,
      help: "print these fields, such as 0,1.2,2.3; or auto",
    },
    separator: { short: "t", long: false, value: "BYTE", help: "what separates fields, instead of blanks" },
    only: {
      short: "v",
      long: false,
      value: "FILENUM",
      repeats: true,
      help: "print only the unpaired lines of file 1 or 2",
    },
    firstField: { short: "1", long: false, value: "FIELD", help: "join on this field of FILE1" },
    secondField: { short: "2", long: false, value: "FIELD", help: "join on this field of FILE2" },
    ...ORDER_OPTIONS,
    header: { help: "pair the first lines, whatever they hold" },
    zeroTerminated: ZERO_TERMINATED,
  },
  rewrite: (args) =>
    args.map((arg, at) =>
      /^-j[12]$/.test(arg) && args.length - at > 3 && /^\d+$/.test(args[at + 1]!) ? `-${arg[2]}` : arg,
    ),
  operands: [2, 2],
  *run(ctx, args) {
    const { options, operands } = args;
    const { field = "1", firstField = field, secondField = field, format: lists = [], also = [], only = [] } = options;
    const keys = [parseField(firstField), parseField(secondField)] as const;
    const unpaired = [...also, ...only].map(parseFileNumber);
    const separator =
      options.separator === undefined ? undefined : parseSeparatorByte(options.separator || "\n", "tab");
    const format = new RowFormat(lists, keys, options.separator ? separator! : " ", options.filler ?? "");
    if (operands.every((name) => name === "-")) throw new Failure("both files cannot be standard input");
    const terminator = terminatorOf(options);
    const rules: Rules = {
      ctx,
      separator,
      terminator,
      ignoreCase: !!options.ignoreCase,
      check: new OrderCheck(ctx, args),
    };
    const first = new Side(yield* openOrFail(ctx, operands[0]!), 1, keys[0], unpaired.includes(1), rules);
    const second = new Side(yield* openOrFail(ctx, operands[1]!), 2, keys[1], unpaired.includes(2), rules);
    for (const side of [first, second]) yield* ctx.require(side.advance(), () => "read error");
    if (lists.includes("auto")) format.widths = [first, second].map(({ fields }) => fields?.length ?? 0);
    const print: Print = (left, right) => ctx.write(format.row(left, right) + terminator);
    if (options.header && (first.fields || second.fields)) {
      yield* print(first.fields, second.fields);
      for (const side of [first, second]) yield* side.skipHeader();
    }
    yield* merge(first, second, print, only.length === 0, rules);
    rules.check.finish();
  },
});

type Print = (first: Fields | undefined, second: Fields | undefined) => Task<void>;

interface Rules {
  readonly ctx: Context;
  /** Undefined for runs of blanks. */
  readonly separator: string | undefined;
  readonly terminator: string;
  readonly ignoreCase: boolean;
  readonly check: OrderCheck;
}

function parseFileNumber(text: string): number {
  if (text !== "1" && text !== "2") throw new Failure(`invalid field number: ${quoteValue(text)}`);
  return Number(text);
}

function* merge(first: Side, second: Side, print: Print, printsPairs: boolean, { ctx, check }: Rules): Task<void> {
  while (first.fields || second.fields) {
    const bothLeft = first.fields !== undefined && second.fields !== undefined;
    const order = bothLeft ? compareBytes(first.key, second.key) : first.fields ? -1 : 1;
    if (order === 0) {
      const lefts = yield* first.takeGroup();
      const rights = yield* second.takeGroup();
      for (const left of printsPairs ? lefts : []) {
        for (const right of rights) {
          yield* print(left, right);
          if (ctx.meter.step(left.length + right.length)) yield PAUSE;
        }
      }
      ctx.meter.release(first.held + second.held);
      continue;
    }
    const side = order < 0 ? first : second;
    if (side.printsUnpaired) yield* order < 0 ? print(first.fields, undefined) : print(undefined, second.fields);
    yield* side.advance();
    check.sawUnpaired ||= bothLeft;
  }
}

class Side {
  /** Of the current line; undefined at the end. */
  fields: Fields | undefined = undefined;
  key = "";
  /** The memory charged for the last group. */
  held = 0;
  private size = 0;
  private lineNumber = 0;

  constructor(
    private readonly input: Input,
    private readonly number: number,
    private readonly keyField: number,
    readonly printsUnpaired: boolean,
    private readonly rules: Rules,
  ) {}

  *advance(): Task<void> {
    const { ctx, separator, terminator, ignoreCase, check } = this.rules;
    const line = yield* this.input.readLine(terminator);
    this.fields = undefined;
    if (line === undefined) return;
    admitPieces(ctx.meter, line);
    if (ctx.meter.step(4 * stepsFor(line.length))) yield PAUSE;
    const previous = this.key;
    this.fields = splitFields(line, separator);
    this.size = line.length + (this.fields.length + 1) * ENTRY_BYTES;
    const key = this.fields[this.keyField] ?? "";
    this.key = ignoreCase ? toUpperCase(key, true) : key;
    this.lineNumber++;
    if (previous > this.key && check.watches(this.number))
      yield* check.report(this.number, `${this.input.name}:${this.lineNumber}: is not sorted: ${line}`);
  }

  skipHeader(): Task<void> {
    this.key = "";
    return this.advance();
  }

  /** The current line, and those after it with the same key. */
  *takeGroup(): Task<Fields[]> {
    const { key } = this;
    const group: Fields[] = [];
    for (this.held = 0; this.fields && this.key === key; yield* this.advance()) {
      this.rules.ctx.meter.hold(this.size);
      this.held += this.size;
      group.push(this.fields);
    }
    return group;
  }
}

function splitFields(line: string, separator: string | undefined): Fields {
  const text = separator === undefined ? line.replace(/^[ \t\n]+/, "") : line;
  if (text === "") return [];
  if (separator === undefined) return text.split(/[ \t\n]+/);
  // Quicker than `split` on a short line.
  const fields: string[] = [];
  let start = 0;
  for (let end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
    fields.push(text.slice(start, end));
    start = end + 1;
  }
  fields.push(text.slice(start));
  return fields;
}
