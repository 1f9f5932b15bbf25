import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Input, type OptionValues } from "@sandshell/bashkit-core";
import { decodeGzip } from "../deflate/gzip.ts";
import { expandedName, formatOfContents, LONGEST_MAGIC } from "../formats.ts";
import { copy, type Fault, peek, type Sink } from "../streams.ts";
import { decodeXz } from "../xz/decode.ts";
import { decodeZstd, isSkippableFrame } from "../zstd/decode.ts";
import { Conversion, EXPANDER_OPTIONS, type Problem, refuseToCompress, type Target } from "./conversion.ts";

const OPTIONS = {
  ...EXPANDER_OPTIONS,
  output: { short: "o", long: false, value: "FILE", help: "write to FILE" },
  rm: { help: "remove the input files" },
  long: { value: "NUM", optional: true, help: "ignored: only the memory limit bounds the window" },
  noProgress: { help: "ignored" },
  list: { short: "l", unsupported: true, help: "describe the frames" },
  recursive: { short: "r", long: false, unsupported: true, help: "go through folders" },
  dictionary: { short: "D", long: false, value: "FILE", unsupported: true, help: "use a dictionary" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const zstd = /* @__PURE__ */ zstdCommand("zstd", "expand zstd files, with -d", {});
export const unzstd = /* @__PURE__ */ zstdCommand("unzstd", "expand zstd files", { decompress: true });
export const zstdcat = /* @__PURE__ */ zstdCommand("zstdcat", "print zstd files", {
  decompress: true,
  stdout: true,
  force: true,
});

function zstdCommand(name: string, summary: string, implied: Options): Builtin {
  return builtin({
    name,
    summary,
    matches: "Zstandard 1.5.4",
    options: OPTIONS,
    numeric: "level",
    run(ctx, { options: given, operands }) {
      const options = { ...given, ...implied, keep: given.rm ? undefined : true } as const;
      refuseToCompress("zstd", options);
      if (options.output !== undefined && operands.length > 1)
        throw new Failure("-o takes one input; use -c for several");
      return new Zstd(ctx, options).run(operands);
    },
  });
}

const FAULTS: Readonly<Record<Fault, string>> = {
  foreign: "unsupported format",
  truncated: "premature end",
  invalid: "data corruption detected",
  length: "data corruption detected",
  checksum: "restored data doesn't match checksum",
};

class Zstd extends Conversion<Options> {
  protected override get namesOutput(): boolean {
    return this.options.output !== undefined;
  }

  /** zstd reads gzip and xz too. */
  protected *code(input: Input, sink: Sink): Task<void> {
    const { meter } = this.ctx;
    const start = yield* peek(input, LONGEST_MAGIC);
    const format = formatOfContents(start);
    const passesThrough = this.options.force && this.options.stdout && format !== "zstd" && !isSkippableFrame(start);
    if (format === "gzip") yield* decodeGzip(input, sink, meter);
    else if (format === "xz") yield* decodeXz(input, sink, meter);
    else yield* passesThrough ? copy(input, sink) : decodeZstd(input, sink, meter);
  }

  protected *targetOf({ name }: Input): Task<Target | undefined> {
    const path =
      this.options.output ?? expandedName(name, "zstd") ?? expandedName(name, "gzip") ?? expandedName(name, "xz");
    if (path) return { path };
    yield* this.fail(`${name}: unknown suffix; name the output with -o`);
    return undefined;
  }

  protected complain(name: string, problem: Problem): Task<void> {
    switch (problem.kind) {
      case "system":
        return this.fail(`${name}: ${problem.error.message}`);
      case "directory":
        return this.fail(`${name} is a directory -- ignored`);
      case "exists":
        return this.fail(`${problem.target} already exists; not overwritten`);
      case "corrupt":
        return this.fail(`${name === "-" ? "stdin" : name}: ${FAULTS[problem.fault]}`);
      default:
        return this.fail(`${name} is a link or not a regular file -- ignored`);
    }
  }

  private fail(message: string): Task<void> {
    this.ctx.status = 1;
    return this.ctx.writeError(`zstd: ${message}\n`);
  }
}
