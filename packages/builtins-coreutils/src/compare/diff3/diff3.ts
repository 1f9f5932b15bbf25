import { Failure, indexLines, type Lines, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { looksBinary } from "../diff/files.ts";
import { print } from "../diff/report.ts";
import { type Block, findBlocks, MINE, OLDER, type Three, YOURS } from "./blocks.ts";
import { edScript, listing, type Merge, mergedFile } from "./formats.ts";

const OPTIONS = {
  showAll: { short: "A", help: "take all changes, and mark conflicts with all three texts" },
  ed: { short: "e", help: "print an ed script that brings the changes from OLDER to YOURS into MINE" },
  showOverlap: { short: "E", help: "like -e, but mark conflicts" },
  easyOnly: { short: "3", help: "like -e, but only the changes that do not overlap" },
  overlapOnly: { short: "xX", help: "like -e, but only the changes that overlap" },
  i: { short: "i", long: false, help: "end an ed script with w and q" },
  merge: { short: "m", help: "print the merged file, not a script; implies -A if nothing else is chosen" },
  text: { short: "a", help: "compare binary files by line too" },
  stripTrailingCr: { help: "read CRLF as a plain newline" },
  initialTab: { short: "T", help: "put a tab before each line, so that its own tabs line up" },
  diffProgram: { value: "PROGRAM", unsupported: true, help: "compare with PROGRAM" },
  label: { short: "L", value: "LABEL", repeats: true, help: "show LABEL for a file's name; once for each" },
  version: { short: "v", help: "show the version and exit" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const diff3 = builtin({
  name: "diff3",
  summary: "compare or merge three files",
  usage: "[OPTION]... MINE OLDER YOURS",
  matches: "GNU diffutils 3.8",
  troubleStatus: 2,
  usageHint: "diff3: Try 'diff3 --help' for more information.",
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    const { showAll, ed, showOverlap, easyOnly, overlapOnly, merge, label = [] } = options;
    const modes = [showAll, ed, showOverlap, easyOnly, overlapOnly].filter(Boolean).length;
    const showsOlder = Boolean(showAll || (merge && modes === 0));
    const marksConflicts = showsOlder || showOverlap === true;
    if (label.length > 3) throw new UsageError("too many file label options");
    if (modes > 1 || (options.i && merge) || (label.length > 0 && !marksConflicts))
      throw new UsageError("incompatible options");
    if (operands.length < 3)
      throw new UsageError(`missing operand after '${operands.at(-1) ?? ctx.args.at(-1) ?? "diff3"}'`);
    if (operands.length > 3) throw new UsageError(`extra operand '${operands[3]}'`);
    const [mine, older, yours] = operands as Three<string>;
    if (operands.indexOf("-") !== operands.lastIndexOf("-"))
      throw new Failure("'-' specified for more than one input file");
    const files = [
      yield* load(ctx, mine, options),
      yield* load(ctx, older, options),
      yield* load(ctx, yours, options),
    ] as const;
    if (!merge && modes === 0)
      return yield* print(
        ctx,
        listing(files, yield* findBlocks(files, YOURS, ctx.meter), options.initialTab ? "\t" : "  "),
      );

    const isWanted = ({ odd }: Block): boolean =>
      odd !== MINE && (odd === OLDER ? showsOlder : odd === YOURS ? !overlapOnly : !easyOnly);
    const plan: Merge = {
      files,
      labels: [label[MINE] ?? mine, label[OLDER] ?? older, label[YOURS] ?? yours],
      blocks: (yield* findBlocks(files, OLDER, ctx.meter)).filter(isWanted),
      isConflict: ({ odd }) => marksConflicts && odd !== YOURS,
      showsOlder,
    };
    yield* print(ctx, merge ? mergedFile(plan) : edScript(plan));
    if (options.i) yield* ctx.write("w\nq\n");
    return Number(plan.blocks.some(plan.isConflict));
  },
});

function* load(ctx: Context, path: string, options: Options): Task<Lines> {
  const text = yield* ctx.require(ctx.readFile(path), () => path);
  if (!options.text && looksBinary(text)) throw new Failure(`${path}: binary file; use -a to compare it by line`);
  return yield* indexLines(options.stripTrailingCr ? text.replaceAll("\r\n", "\n") : text, ctx.meter);
}
