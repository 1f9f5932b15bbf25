import { directiveOf, displayWidth, Failure, PAUSE, pad, type Task, withWidth } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { convert, InvalidNumber } from "./convert.ts";
import { OPTIONS, type Settings, settingsOf } from "./settings.ts";

const INVALID_STATUS = 2;
const STEPS_PER_NUMBER = 50;
const BLANK_SEPARATED_FIELD = /[ \t\n]*[^ \t\n]*/y;

export const numfmt = builtin({
  name: "numfmt",
  summary: "convert numbers to and from forms such as 1.5K",
  usage: "[OPTION]... [NUMBER]...",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    const settings = settingsOf(options);
    const end = options.zeroTerminated ? "\0" : "\n";
    for (const operand of operands) yield* printLine(ctx, operand, end, settings);
    if (operands.length > 0) return;
    const { stdin } = ctx;
    for (let count = 0, line = yield* stdin.readLine(end); line !== undefined; line = yield* stdin.readLine(end)) {
      const ending = stdin.terminated ? end : "";
      yield* count++ < settings.headerLines ? ctx.write(line + ending) : printLine(ctx, line, ending, settings);
    }
  },
});

function* printLine(ctx: Context, line: string, ending: string, settings: Settings): Task<void> {
  const { delimiter = " ", fields } = settings;
  for (let index = 0, start = 0; start <= line.length; index++) {
    const field = fieldAt(line, start, settings.delimiter);
    const isChosen = fields.some((range) => range.start <= index && index < range.end);
    const text = isChosen ? yield* convertField(ctx, field, index, settings) : field;
    start += field.length + delimiter.length;
    yield* ctx.write(text + (start <= line.length ? delimiter : ending));
    if (ctx.meter.step(fields.length + (isChosen ? STEPS_PER_NUMBER : 0))) yield PAUSE;
  }
}

/** With no delimiter, a field has all but one of the blanks before it. */
function fieldAt(line: string, start: number, delimiter: string | undefined): string {
  if (delimiter === undefined) {
    BLANK_SEPARATED_FIELD.lastIndex = start;
    return BLANK_SEPARATED_FIELD.exec(line)![0];
  }
  const end = line.indexOf(delimiter, start);
  return line.slice(start, end < 0 ? undefined : end);
}

function* convertField(ctx: Context, field: string, index: number, settings: Settings): Task<string> {
  const { suffix, delimiter, padding, invalid, before, after } = settings;
  const bare =
    field.length > suffix.length && field.endsWith(suffix) ? field.slice(0, field.length - suffix.length) : field;
  const number = bare.replace(/^[ \t]+/, "");
  const keepsWidth = delimiter === undefined && (index > 0 || number !== bare);
  try {
    const text = convert(number, settings, ctx.meter) + suffix;
    const width = padding || (keepsWidth ? bare.length : 0);
    return before + pad(withWidth(directiveOf("%s"), width), text, ctx.meter, displayWidth(text)) + after;
  } catch (thrown) {
    if (!(thrown instanceof InvalidNumber)) throw thrown;
    if (invalid === "abort") throw new Failure(thrown.message, INVALID_STATUS);
    if (invalid === "fail") ctx.status = INVALID_STATUS;
    if (invalid !== "ignore") yield* ctx.warn(thrown.message);
    return bare;
  }
}
