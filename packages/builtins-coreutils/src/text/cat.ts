import { PAUSE, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, CHUNK_SIZE, type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import { isSameFile } from "@sandshell/bashkit-vfs";
import { showByte } from "./show-byte.ts";

export const cat = builtin({
  name: "cat",
  summary: "join files and print them",
  options: {
    showAll: { short: "A", help: "the same as -vET" },
    numberNonblank: { short: "b", help: "number the lines that are not empty; overrides -n" },
    e: { short: "e", long: false, help: "the same as -vE" },
    showEnds: { short: "E", help: "show $ at the end of each line" },
    number: { short: "n", help: "number all lines" },
    squeezeBlank: { short: "s", help: "print one empty line for each run of them" },
    t: { short: "t", long: false, help: "the same as -vT" },
    showTabs: { short: "T", help: "show tabs as ^I" },
    u: { short: "u", long: false, help: "ignored" },
    showNonprinting: { short: "v", help: "show control and high bytes as ^X and M-X" },
  },
  run(ctx, { options, operands }) {
    const style: Style = {
      numbers: options.numberNonblank ? "nonblank" : options.number && "all",
      squeeze: options.squeezeBlank,
      ends: options.showEnds || options.showAll || options.e,
      tabs: options.showTabs || options.showAll || options.t,
      nonprinting: options.showNonprinting || options.showAll || options.e || options.t,
    };
    const decorate = Object.values(style).some(Boolean) ? decorator(style) : undefined;
    return ctx.eachInput(operands, (input) => print(ctx, input, decorate));
  },
});

interface Style {
  readonly numbers: "all" | "nonblank" | undefined;
  readonly squeeze: true | undefined;
  readonly ends: true | undefined;
  readonly tabs: true | undefined;
  readonly nonprinting: true | undefined;
}

type Decorate = (line: string, terminated: boolean) => string;

function* print(ctx: Context, input: Input, decorate: Decorate | undefined): Task<void> {
  if (yield* wouldFeedItself(ctx, input))
    yield* ctx.fail(`${quoteNameIfNeeded(input.name)}: input file is output file`);
  else if (decorate) yield* printDecorated(ctx, input, decorate);
  else for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) yield* ctx.write(chunk);
}

/** Chunk by chunk rather than line by line, since one huge line could not pause. */
function* printDecorated(ctx: Context, input: Input, decorate: Decorate): Task<void> {
  for (let chunk = yield* input.read(); chunk; chunk = yield* input.read()) {
    // -E shows a carriage return that comes just before a newline.
    while (chunk.endsWith("\r") && chunk.length < 2 * CHUNK_SIZE) {
      const next = yield* input.read(1);
      if (next === "") break;
      chunk += next;
    }
    const lines = chunk.split("\n");
    const rest = lines.pop();
    for (const line of lines) ctx.stdout.add(decorate(line, true));
    yield* ctx.write(rest ? decorate(rest, false) : "");
    if (ctx.meter.step(lines.length + (chunk.length >> 4))) yield PAUSE;
  }
}

function* wouldFeedItself({ stdout }: Context, input: Input): Task<boolean> {
  if (!(stdout.file instanceof RegularFile && input.file instanceof RegularFile)) return false;
  const source = yield* input.stat();
  return input.file.offset < source.size && isSameFile(source, yield* stdout.file.stat());
}

/** The files are one stream: numbering goes on, and so does a last line that had no newline. */
function decorator({ numbers, squeeze, ends, tabs, nonprinting }: Style): Decorate {
  let count = 0;
  let atLineStart = true;
  let afterBlank = false;
  return (line, terminated) => {
    const blank = atLineStart && line === "";
    if (blank && afterBlank && squeeze) return "";
    const numbered = atLineStart && (numbers === "all" || (numbers === "nonblank" && !blank));
    afterBlank = blank;
    atLineStart = terminated;
    let text = nonprinting ? line.replace(/[^\t -~]/g, showByte) : line;
    if (tabs) text = text.replaceAll("\t", "^I");
    if (terminated) text = ends ? `${text.replace(/\r$/, "^M")}$\n` : `${text}\n`;
    return numbered ? `${String(++count).padStart(6)}\t${text}` : text;
  };
}
