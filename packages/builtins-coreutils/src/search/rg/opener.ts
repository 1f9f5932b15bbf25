import { Failure, fromUnicode, type Task, toBytes } from "@sandshell/bashkit-base";
import { type Context, FOR_READING, type Input, OpenFile, type Process, Signal } from "@sandshell/bashkit-core";
import { componentsOf } from "@sandshell/bashkit-vfs";
import type { Subject } from "./chooser.ts";
import type { Options } from "./options.ts";
import { Rules } from "./rules.ts";

const UTF8_MARK = "\xef\xbb\xbf";
const UTF16_MARKS = new Map([
  ["\xff\xfe", "utf-16le"],
  ["\xfe\xff", "utf-16be"],
]);
const DECOMPRESSORS = new Map([
  ["gz", "gzip"],
  ["tgz", "gzip"],
  ["bz2", "bzip2"],
  ["tbz2", "bzip2"],
  ["xz", "xz"],
  ["txz", "xz"],
  ["zst", "zstd"],
  ["zstd", "zstd"],
]);

/** Gives the text to search for a file: preprocessed, decompressed and decoded as the options say. */
export class Opener {
  private readonly preGlobs: Rules;
  private readonly encoding: string | undefined;

  constructor(
    private readonly ctx: Context,
    private readonly options: Options,
  ) {
    const { encoding = "auto", preGlob = [] } = options;
    this.preGlobs = new Rules(ctx.meter);
    for (const glob of preGlob) this.preGlobs.add(glob, false);
    this.encoding = encoding === "auto" || encoding === "none" ? undefined : checkedEncoding(encoding);
  }

  /** Returns a message if the command that produced the text failed. */
  *read({ name, entry }: Subject, consume: (text: Input) => Task<void>): Task<string | undefined> {
    const { ctx, options } = this;
    const file = entry ? ctx.inputFrom(yield* ctx.fs.open(entry.at, FOR_READING), name) : ctx.stdin;
    try {
      const argv = entry && (options.pre || options.searchZip) ? yield* this.commandFor(name) : undefined;
      if (!argv) return yield* this.decode(file, consume);
      const { status } = yield* ctx.readFrom(argv, (output) => this.decode(output, consume), { stdin: file.file });
      return status === 0 || status === 128 + Signal.PIPE
        ? undefined
        : `${name}: ${argv[0]} failed with status ${status}`;
    } finally {
      yield* ctx.close(file);
    }
  }

  private *commandFor(name: string): Task<string[] | undefined> {
    const { pre } = this.options;
    if (pre)
      return ((yield* this.preGlobs.verdict(componentsOf(name), false)) ?? !this.preGlobs.hasPlain)
        ? [pre, name]
        : undefined;
    const decompressor = DECOMPRESSORS.get(name.slice(name.lastIndexOf(".") + 1));
    return decompressor === undefined ? undefined : [decompressor, "-d", "-c"];
  }

  private *decode(input: Input, consume: (text: Input) => Task<void>): Task<undefined> {
    const start = this.options.encoding === "none" ? "" : yield* input.read();
    const hasMark = start.startsWith(UTF8_MARK);
    const encoding = hasMark ? undefined : (UTF16_MARKS.get(start.slice(0, 2)) ?? this.encoding);
    input.unread(hasMark ? start.slice(UTF8_MARK.length) : start);
    const text = encoding === undefined ? input : this.ctx.inputFrom(new DecodedFile(input, encoding), input.name);
    yield* consume(text);
    if (text !== input) yield* this.ctx.close(text);
  }
}

function checkedEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Failure(`grep config error: unknown encoding: ${label}`);
  }
}

/** Another input, in UTF-8. */
class DecodedFile extends OpenFile {
  private readonly decoder: InstanceType<typeof TextDecoder>;

  constructor(
    private readonly source: Input,
    encoding: string,
  ) {
    super();
    this.decoder = new TextDecoder(encoding);
  }

  override *read(_process: Process, length: number): Task<string> {
    for (;;) {
      // One byte can become three.
      const chunk = yield* this.source.read(Math.ceil(length / 4));
      const text = this.decoder.decode(toBytes(chunk), { stream: chunk !== "" });
      if (text !== "" || chunk === "") return fromUnicode(text);
    }
  }
}
