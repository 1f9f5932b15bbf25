// mikefarah's yq, as a format boundary around jq: documents go in as JSON, and results come back out in their old looks.
import { Failure, fromUnicode, PAUSE, type Task, toUnicode } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, Device, replaceFile } from "@sandshell/bashkit-core";
import { evaluate } from "./evaluate.ts";
import { programOf } from "./filter/program.ts";
import { type Format, formatNamed, formatOfFile } from "./formats/index.ts";
import { Inputs } from "./inputs.ts";
import { type Layout, Printer } from "./printer.ts";
import { Restyler } from "./yaml/restyle.ts";

const OPTIONS = {
  inplace: { short: "i", help: "write the result over the first file" },
  outputFormat: {
    short: "o",
    value: "FORMAT",
    help: "yaml, json, toml, csv, tsv or props; the default is the input's",
  },
  inputFormat: { short: "p", value: "FORMAT", help: "the same; the default follows the first file's name" },
  unwrapScalar: {
    short: "r",
    long: "unwrapScalar",
    value: "BOOL",
    optional: "long",
    help: "print strings without quotes; the default but for JSON",
  },
  nullInput: { short: "n", help: "read nothing, and start from null" },
  exitStatus: { short: "e", help: "fail unless some result is neither false nor null" },
  indent: { short: "I", value: "N", help: "indent by N spaces (2)" },
  prettyPrint: { short: "P", long: "prettyPrint", help: "drop flow layout and needless quotes" },
  noDoc: { short: "N", help: "print no --- between documents" },
  expression: { value: "TEXT", help: "the expression, when an operand could be taken for a file" },
  fromFile: { value: "FILE", help: "read the expression from FILE" },
  csvSeparator: { value: "CHAR", help: "what separates CSV's fields (,)" },
  noColors: { short: "M", help: "ignored" },
  version: { short: "V", help: "show the version and exit" },
  colors: { short: "C", unsupported: true, help: "colour the output" },
  frontMatter: { short: "f", value: "MODE", unsupported: true, help: "read YAML at the top of a text" },
  splitExp: { short: "s", value: "EXPRESSION", unsupported: true, help: "write each result to a file" },
  nulOutput: { short: "0", unsupported: true, help: "end each result with NUL" },
} as const;

type Options = Arguments<typeof OPTIONS>["options"];

export const yq = builtin({
  name: "yq",
  summary: "query and edit YAML, JSON, TOML, CSV and properties",
  usage: "[eval | eval-all] [OPTION]... [EXPRESSION] [FILE]...",
  matches: "mikefarah/yq 4.53.2",
  versionLine: "yq (https://github.com/mikefarah/yq/) version v4.53.2",
  options: OPTIONS,
  rewrite: (args) => args.map((word) => word.replace(/^(-[a-zA-Z]*[opI])=/, "$1").replace(/^-r=/, "--unwrapScalar=")),
  *run(ctx, args) {
    try {
      yield* query(ctx, args);
      return 0;
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      yield* ctx.writeError(`Error: ${fromUnicode(thrown.message)}\n`);
      return 1;
    }
  },
});

function* query(ctx: Context, { options, operands }: Arguments<typeof OPTIONS>): Task<void> {
  const files = [...operands];
  const mode = /^(?:e|eval|ea|eval-all)$/.test(files[0] ?? "") ? files.shift() : "eval";
  const expression = toUnicode(yield* expressionOf(ctx, options, files));
  if (options.inplace && (files.length === 0 || files[0] === "-"))
    throw new Failure("write in place flag only applicable when giving an expression and at least one file");
  if (options.nullInput && files.length > 0) throw new Failure("cannot pass files in when using null-input flag");
  if (files.length === 0 && !options.nullInput && !(ctx.stdin.file instanceof Device)) files.push("-");

  const format = formatNamed(options.inputFormat) ?? formatOfFile(files[0] ?? "");
  const layout = layoutOf(options, format, expression);
  const inputs = new Inputs(ctx);
  const program = programOf(expression, mode === "ea" || mode === "eval-all", inputs);
  if (files.length === 0) inputs.addNull();
  for (const [index, name] of files.entries()) yield* inputs.addFile(name, index, format, layout.csvSeparator);
  if (options.inplace && inputs.hasUnkeptComments)
    throw new Failure(`editing this file in place would lose its comments, which this sandbox keeps only in YAML`);

  const lines = yield* evaluate(ctx, fromUnicode(`. as [$documents, $loaded] | ${program}`), yield* inputs.json());
  const printer = new Printer(layout, new Restyler(inputs.roots, expression, ctx.meter), ctx.meter);
  const texts: string[] = [];
  let matched = false;
  for (let at = 0; at < lines.length; at += 2) {
    if (ctx.meter.step(10)) yield PAUSE;
    const [number, path] = JSON.parse(toUnicode(lines[at]!));
    const json = toUnicode(lines[at + 1]!);
    matched ||= json !== "null" && json !== "false";
    texts.push(fromUnicode(yield* printer.print({ number, document: inputs.documents[number], path, json })));
    ctx.meter.hold(texts.at(-1)!.length);
  }
  if (!options.inplace) yield* ctx.write(texts.join(""));
  if (options.exitStatus && !matched) throw new Failure("no matches found");
  if (options.inplace)
    yield* replaceFile(ctx, yield* ctx.fs.realPath(files[0]!), (output) => output.write(texts.join("")));
}

/** Takes the expression off the operands, unless the first one is a file. */
function* expressionOf(ctx: Context, { expression, fromFile }: Options, operands: string[]): Task<string> {
  if (fromFile !== undefined) return yield* ctx.readFile(fromFile);
  const [first] = operands;
  if (expression !== undefined || first === undefined || first === "-" || (yield* ctx.fs.find(first))?.kind === "file")
    return expression ?? ".";
  return operands.shift()!;
}

function layoutOf(options: Options, input: Format, expression: string): Layout {
  // For the sake of old scripts, yq prints YAML when only the input's format is named.
  const format = formatNamed(options.outputFormat) ?? (formatNamed(options.inputFormat) ? "yaml" : input);
  const { indent = "2", unwrapScalar, csvSeparator = "," } = options;
  if (!/^[0-9]{1,2}$/.test(indent))
    throw new Failure(`invalid argument "${toUnicode(indent)}" for "-I, --indent" flag`);
  return {
    format,
    indent: Number(indent),
    unwrapsScalars: unwrapScalar === undefined ? format !== "json" : unwrapScalar !== "false",
    separatesDocuments: !options.noDoc,
    pretty: options.prettyPrint === true,
    explodes: /\bexplode\(/.test(expression),
    csvSeparator: toUnicode(csvSeparator),
  };
}
