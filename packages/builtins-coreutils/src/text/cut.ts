import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, UsageError } from "@sandshell/bashkit-core";
import { admitPieces, terminatorOf, ZERO_TERMINATED } from "./lines.ts";
import { complementOf, parseRanges, type Range } from "./ranges.ts";

export const cut = builtin({
  name: "cut",
  summary: "print chosen parts of each line",
  usage: "OPTION... [FILE]...",
  options: {
    bytes: { short: "b", value: "LIST", help: "choose these bytes" },
    characters: { short: "c", value: "LIST", help: "the same as -b" },
    delimiter: { short: "d", value: "BYTE", help: "what separates fields, instead of a tab" },
    fields: { short: "f", value: "LIST", help: "choose these fields; a line with no delimiter is printed whole" },
    n: { short: "n", long: false, help: "ignored" },
    complement: { help: "print what was not chosen" },
    onlyDelimited: { short: "s", help: "drop lines with no delimiter" },
    outputDelimiter: { value: "TEXT", help: "print TEXT between the parts" },
    zeroTerminated: ZERO_TERMINATED,
  },
  notes: "A LIST has numbers and ranges, counted from 1 and separated by commas: 2,4-6,9- or -3.",
  run(ctx, { options, operands, given }) {
    const { delimiter = "\t", outputDelimiter, onlyDelimited } = options;
    const [list, another] = given.filter(({ name }) => name === "bytes" || name === "characters" || name === "fields");
    if (another) throw new UsageError("only one list may be specified");
    if (delimiter.length > 1) throw new UsageError("the delimiter must be a single character");
    if (!list) throw new UsageError("you must specify a list of bytes, characters, or fields");
    const unit = list.name === "fields" ? "fields" : "bytes";
    if (unit === "bytes" && options.delimiter !== undefined)
      throw new UsageError("an input delimiter may be specified only when operating on fields");
    if (unit === "bytes" && onlyDelimited)
      throw new UsageError("suppressing non-delimited lines makes sense\n\tonly when operating on fields");
    const ranges = parseRanges(list.value!, unit);
    const plan: Plan = {
      ranges: options.complement ? complementOf(ranges) : ranges,
      delimiter: unit === "fields" ? delimiter || "\0" : undefined,
      joint: (outputDelimiter ?? (unit === "fields" ? delimiter : undefined))?.replace(/^$/, "\0") ?? "",
      terminator: terminatorOf(options),
      onlyDelimited: onlyDelimited === true,
    };
    const cutInput = plan.delimiter === plan.terminator ? cutAsOneLine : cutLines;
    return ctx.eachInput(operands, (input) => cutInput(ctx, input, plan));
  },
});

interface Plan {
  readonly ranges: readonly Range[];
  /** Undefined when bytes are chosen. */
  readonly delimiter: string | undefined;
  readonly joint: string;
  readonly terminator: string;
  readonly onlyDelimited: boolean;
}

function* cutLines(ctx: Context, input: Input, plan: Plan): Task<void> {
  const { terminator } = plan;
  for (let block = yield* input.readBlock(terminator); block; block = yield* input.readBlock(terminator)) {
    admitJoints(ctx.meter, block, plan);
    yield* ctx.write(cutBlock(block, plan));
    if (ctx.meter.step(block.length >> 5)) yield PAUSE;
  }
}

function cutBlock(block: string, plan: Plan): string {
  const { delimiter, terminator } = plan;
  let selected = "";
  for (let start = 0; start < block.length;) {
    const found = block.indexOf(terminator, start);
    const end = found < 0 ? block.length : found;
    const line = block.slice(start, end);
    selected += delimiter === undefined ? selectBytes(line, plan) : selectFields(line, plan);
    start = end + 1;
  }
  return selected;
}

/** With `-d $'\n'`, the lines are the fields. */
function* cutAsOneLine(ctx: Context, input: Input, plan: Plan): Task<void> {
  const text = yield* input.readAll();
  admitJoints(ctx.meter, text, plan);
  if (text) yield* ctx.write(selectFields(text.endsWith(plan.terminator) ? text.slice(0, -1) : text, plan));
  ctx.meter.release(text.length);
}

/** With `--output-delimiter`, any byte may become a joint. */
function admitJoints(meter: Meter, text: string, { joint, delimiter = "" }: Plan): void {
  if (joint === delimiter) return;
  admitPieces(meter, text);
  meter.admit(text.length * joint.length);
}

function selectBytes(line: string, { ranges, joint, terminator }: Plan): string {
  let selected = "";
  for (const { start, end } of ranges) {
    if (start >= line.length) break;
    selected += (selected && joint) + line.slice(start, end);
  }
  return selected + terminator;
}

function selectFields(line: string, plan: Plan): string {
  const { ranges, joint, terminator } = plan;
  const delimiter = plan.delimiter!;
  let fieldEnd = line.indexOf(delimiter);
  if (fieldEnd < 0) return plan.onlyDelimited ? "" : line + terminator;
  let selected: string | undefined;
  let field = 0;
  let fieldStart = 0;
  for (const { start, end } of ranges) {
    for (; field < start && fieldEnd >= 0; field++) {
      fieldStart = fieldEnd + 1;
      fieldEnd = line.indexOf(delimiter, fieldStart);
    }
    if (field < start) break;
    if (end === Number.POSITIVE_INFINITY) fieldEnd = -1;
    for (; field < end - 1 && fieldEnd >= 0; field++) fieldEnd = line.indexOf(delimiter, fieldEnd + 1);
    const fields = line.slice(fieldStart, fieldEnd < 0 ? line.length : fieldEnd);
    const joined = joint === delimiter ? fields : fields.split(delimiter).join(joint);
    selected = selected === undefined ? joined : selected + joint + joined;
  }
  return (selected ?? "") + terminator;
}
