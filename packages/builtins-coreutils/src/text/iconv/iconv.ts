import { Failure, PAUSE, type Task, toUpperCase } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, type Output } from "@sandshell/bashkit-core";
import { overwrite } from "../overwrite.ts";
import { type Codec, CUT_SHORT, codecFor, ENCODINGS, INVALID, NOTHING } from "./codecs.ts";
import { transliterate } from "./transliterate.ts";

export const iconv = builtin({
  name: "iconv",
  summary: "convert text from one encoding to another",
  matches: "GNU libc 2.36",
  options: {
    fromCode: { short: "f", value: "NAME", help: "the encoding of the input (UTF-8)" },
    toCode: { short: "t", value: "NAME", help: "the encoding of the output (UTF-8)" },
    list: { short: "l", help: "list the encodings" },
    omit: { short: "c", long: false, help: "drop what cannot be converted" },
    output: { short: "o", value: "FILE", help: "write to FILE" },
    silent: { short: "s", help: "ignored" },
    verbose: { help: "name each file as it is read" },
  },
  notes:
    "After the output's encoding, //TRANSLIT puts a likeness in place of a missing character, and //IGNORE drops it.",
  run(ctx, { options, operands }) {
    if (options.list) return ctx.write(ENCODINGS.map((name) => `${name}//\n`).join(""));
    const [from = ""] = (options.fromCode ?? "").split("/");
    const [to = "", ...flags] = (options.toCode ?? "").split(/[/,]+/);
    if (!codecFor(from)) throw new Failure(`conversion from \`${from}' is not supported`);
    const target = codecFor(to);
    if (!target) throw new Failure(`conversion to \`${to}' is not supported`);
    const has = (flag: string): boolean => flags.some((given) => toUpperCase(given) === flag);
    const plan: Plan = {
      from,
      target,
      transliterates: has("TRANSLIT"),
      ignores: has("IGNORE"),
      omits: !!options.omit,
      verbose: !!options.verbose,
    };
    const print = (output: Output): Task<void> => convertAll(ctx, operands, plan, output);
    return options.output === undefined || options.output === "-"
      ? print(ctx.stdout)
      : overwrite(ctx, options.output, print, () => "cannot open output file");
  },
});

interface Plan {
  readonly from: string;
  readonly target: Codec;
  readonly transliterates: boolean;
  /** Drops what cannot be converted, and fails at the end. */
  readonly ignores: boolean;
  /** Drops it quietly. */
  readonly omits: boolean;
  readonly verbose: boolean;
}

function* convertAll(ctx: Context, names: readonly string[], plan: Plan, output: Output): Task<void> {
  for (const name of names.length > 0 ? names : ["-"]) {
    if (plan.verbose && names.length > 0) yield* ctx.writeError(`${name}:\n`);
    const input = yield* ctx.attempt(ctx.openInput(name), () => `cannot open input file \`${name}'`);
    if (!input) continue;
    yield* ctx.require(convert(ctx, input, plan, output), () => "error while reading the input");
    yield* ctx.close(input);
  }
}

function* convert(ctx: Context, input: Input, plan: Plan, output: Output): Task<void> {
  const converter = new Converter(codecFor(plan.from)!, plan);
  let rest = "";
  let offset = 0;
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    const text = rest + chunk;
    const { converted, end, stuck } = converter.convert(text);
    yield* output.write(converted);
    offset += end;
    rest = text.slice(end);
    if (stuck) throw new Failure(`illegal input sequence at position ${offset}`);
    if (ctx.meter.step(chunk.length >> 1)) yield PAUSE;
  }
  if (rest) throw new Failure("incomplete character or shift sequence at end of buffer");
  if (converter.dropped && !plan.omits) throw new Failure(`illegal input sequence at position ${offset}`);
}

const NOT_ASCII = /[\x80-\xff]/g;

class Converter {
  dropped = false;

  constructor(
    private readonly source: Codec,
    private readonly plan: Plan,
  ) {}

  /** Goes as far as it can: to the end, to a character that is cut short, or, `stuck`, to one it cannot convert. */
  convert(text: string): { converted: string; end: number; stuck: boolean } {
    const { source, plan } = this;
    const copiesAscii = source.extendsAscii && plan.target.extendsAscii;
    let converted = "";
    let at = 0;
    while (at < text.length) {
      if (copiesAscii && text.charCodeAt(at) < 0x80) {
        NOT_ASCII.lastIndex = at;
        const end = NOT_ASCII.test(text) ? NOT_ASCII.lastIndex - 1 : text.length;
        converted += text.slice(at, end);
        at = end;
        continue;
      }
      const point = source.decode(text, at);
      if (point === CUT_SHORT) break;
      const bytes = point === INVALID ? undefined : point === NOTHING ? "" : this.encode(point);
      if (bytes !== undefined) converted += bytes;
      else if (plan.ignores || plan.omits) this.dropped = true;
      else return { converted, end: at, stuck: true };
      at += source.size;
    }
    return { converted, end: at, stuck: false };
  }

  private encode(point: number): string | undefined {
    const { target, transliterates } = this.plan;
    const bytes = target.encode(point);
    if (bytes !== undefined || !transliterates) return bytes;
    return Array.from(transliterate(point), (char) => target.encode(char.charCodeAt(0))).join("");
  }
}
