import type { Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Input, type OptionValues } from "@sandshell/bashkit-core";
import { expandedName, MAGIC } from "../formats.ts";
import { copy, type Fault, peek, type Sink } from "../streams.ts";
import { decodeXz } from "../xz/decode.ts";
import { Conversion, EXPANDER_OPTIONS, type Problem, refuseToCompress, type Target } from "./conversion.ts";

const OPTIONS = {
  ...EXPANDER_OPTIONS,
  extreme: { short: "e", help: "ignored" },
  list: { short: "l", unsupported: true, help: "describe the streams" },
  format: { short: "F", value: "FORMAT", unsupported: true, help: "read another format" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const xz = /* @__PURE__ */ xzCommand("xz", "expand xz files, with -d", {});
export const unxz = /* @__PURE__ */ xzCommand("unxz", "expand xz files", { decompress: true });
export const xzcat = /* @__PURE__ */ xzCommand("xzcat", "print xz files", { decompress: true, stdout: true });

function xzCommand(name: string, summary: string, implied: Options): Builtin {
  return builtin({
    name,
    summary,
    matches: "XZ Utils 5.4.1",
    options: OPTIONS,
    numeric: "level",
    run(ctx, args) {
      const options = { ...args.options, ...implied };
      refuseToCompress("xz", options);
      return new Xz(ctx, options).run(args.operands);
    },
  });
}

const WARNING = 2;

const FAULTS: Partial<Record<Fault, string>> = {
  foreign: "File format not recognized",
  truncated: "Unexpected end of input",
};

class Xz extends Conversion<Options> {
  protected *code(input: Input, sink: Sink): Task<void> {
    const passesThrough = this.options.force && this.options.stdout && (yield* peek(input, 6)) !== MAGIC.xz;
    yield* passesThrough ? copy(input, sink) : decodeXz(input, sink, this.ctx.meter);
  }

  protected *targetOf(input: Input): Task<Target | undefined> {
    const { name } = input;
    const path = expandedName(name, "xz");
    if (path) return { path };
    if ((yield* peek(input, 6)) === MAGIC.xz) yield* this.skip(name, "Filename has an unknown suffix");
    else yield* this.complain(name, { kind: "corrupt", fault: "foreign" });
    return undefined;
  }

  protected complain(name: string, problem: Problem): Task<void> {
    switch (problem.kind) {
      case "system":
        return this.ctx.fail(`${name}: ${problem.error.message}`);
      case "directory":
        return this.skip(name, "Is a directory");
      case "symlink":
        return this.skip(name, "Is a symbolic link");
      case "irregular":
        return this.skip(name, "Not a regular file");
      case "linked":
        return this.skip(name, "Input file has more than one hard link");
      case "exists":
        return this.ctx.fail(`${problem.target}: File exists`);
      case "corrupt":
        return this.ctx.fail(
          `${name === "-" ? "(stdin)" : name}: ${FAULTS[problem.fault] ?? "Compressed data is corrupt"}`,
        );
    }
  }

  private *skip(name: string, reason: string): Task<void> {
    this.ctx.status ||= WARNING;
    if (!this.options.quiet) yield* this.ctx.warn(`${name}: ${reason}, skipping`);
  }
}
