import {
  type Directive,
  Failure,
  formatDecimal,
  formatFloat,
  type Meter,
  PAUSE,
  parseFormat,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, CHUNK_SIZE, type Context, UsageError } from "@sandshell/bashkit-core";
import { type Operand, parseOperand, scaled, widthOf } from "./operand.ts";

/** How many numbers are made between chances to pause. */
const BATCH = 512;

export const seq = builtin({
  name: "seq",
  summary: "print a sequence of numbers",
  usage: "[OPTION]... [FIRST [STEP]] LAST",
  options: {
    format: { short: "f", value: "FORMAT", help: "print each number with a floating-point printf FORMAT" },
    separator: { short: "s", value: "TEXT", help: "print TEXT between numbers, instead of a newline" },
    equalWidth: { short: "w", help: "pad with zeros to one width" },
  },
  optionsFirst: true,
  isOperand: (word) => /^-[\d.]/.test(word),
  operands: [1, 3],
  run(ctx, { options, operands }) {
    const format = options.format === undefined ? undefined : parseLayout(options.format);
    if (format && options.equalWidth)
      throw new UsageError("format string may not be specified when printing equal width strings");
    const first = parseOperand(operands.length > 1 ? operands[0]! : "1");
    const step = parseOperand(operands.length > 2 ? operands[1]! : "1");
    if (step.units === 0n) throw new UsageError(`invalid Zero increment value: ${quoteValue(step.text)}`);
    const last = parseOperand(operands.at(-1)!);
    if (first.units === undefined || step.units === undefined)
      throw new Failure("only the last number may be infinite");
    const places = Math.max(first.places, step.places);
    const width = options.equalWidth ? Math.max(widthOf(first, places), widthOf(last, places)) : 0;
    const spell = format ? formatter(format, places, ctx.meter) : (units: Units) => decimal(units, places, width);
    return print(ctx, sequenceOf(first, step, last, places), spell, options.separator ?? "\n");
  },
});

/** A number as a count of its last decimal place, so that steps add up exactly. Zero may be negative. */
type Units = number | bigint;

interface Sequence {
  readonly count: number;
  at(index: number): Units;
}

function sequenceOf(first: Operand, step: Operand, last: Operand, places: number): Sequence {
  const start = scaled(first, places);
  const stride = scaled(step, places);
  const count = countOf(first, step, last);
  const [nearStart, nearStride] = [first.negative && start === 0n ? -0 : Number(start), Number(stride)];
  const safeCount = (Number.MAX_SAFE_INTEGER - Math.abs(nearStart)) / Math.abs(nearStride);
  const at = (index: number): Units => {
    if (!(index < safeCount)) return start + BigInt(index) * stride;
    return index === 0 ? nearStart : nearStart + index * nearStride;
  };
  return { count, at };
}

function countOf(first: Operand, step: Operand, last: Operand): number {
  if (last.units === undefined) return last.negative === step.negative ? Number.POSITIVE_INFINITY : 0;
  const places = Math.max(first.places, step.places, last.places);
  const distance = scaled(last, places) - scaled(first, places);
  return distance !== 0n && distance < 0n !== step.negative ? 0 : Number(distance / scaled(step, places)) + 1;
}

function* print(ctx: Context, { count, at }: Sequence, spell: (units: Units) => string, separator: string): Task<void> {
  for (let index = 0; index < count;) {
    const from = index;
    let text = "";
    while (index < count && index - from < BATCH && text.length < CHUNK_SIZE)
      text += spell(at(index++)) + (index < count ? separator : "\n");
    if (ctx.meter.step(index - from)) yield PAUSE;
    yield* ctx.write(text);
  }
}

function decimal(units: Units, places: number, width: number): string {
  if (places === 0 && width === 0 && units !== 0) return `${units}`;
  const sign = units < 0 || Object.is(units, -0) ? "-" : "";
  const digits = `${units < 0 ? -units : units}`.padStart(places + 1, "0");
  const number = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  return sign + number.padStart(width - sign.length, "0");
}

interface Layout {
  readonly before: string;
  readonly directive: Directive;
  readonly after: string;
}

function formatter({ before, directive, after }: Layout, places: number, meter: Meter): (units: Units) => string {
  const isHexadecimal = "aA".includes(directive.conversion);
  return (units) => {
    const fitsDouble = places === 0 && typeof units === "number" && !isHexadecimal;
    const number = fitsDouble
      ? formatFloat(directive, units, meter)
      : formatDecimal(directive, decimal(units, places, 0), meter);
    return before + number + after;
  };
}

function parseLayout(format: string): Layout {
  const problem = (text: string): Failure => new Failure(`format ${quoteValue(format)} ${text}`);
  let directive: Directive | undefined;
  let before = "";
  let after = "";
  for (const piece of parseFormat(format)) {
    if (piece.kind === "text") {
      if (directive) after += piece.text;
      else before += piece.text;
    } else if (directive) throw problem("has too many % directives");
    else {
      const conversion = piece.source.replace(/^%[-+#0 ']*\d*(\.\d*)?L?/, "")[0];
      if (!conversion) throw problem("ends in %");
      if (!"efgaEFGA".includes(conversion)) throw problem(`has unknown %${conversion} directive`);
      directive = piece;
    }
  }
  if (!directive) throw problem("has no % directive");
  return { before, directive, after };
}
