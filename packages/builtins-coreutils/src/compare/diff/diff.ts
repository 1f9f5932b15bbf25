import { compileGlob, Failure, quoteInStyle, type Task, trimEnd } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { type DiffArguments, OPTIONS } from "./options.ts";
import { settingsOf } from "./settings.ts";
import { type NameRules, TreeComparer } from "./trees.ts";

export const diff = builtin({
  name: "diff",
  summary: "compare files line by line",
  usage: "[OPTION]... OLD NEW",
  matches: "GNU diffutils 3.8",
  notes: "OLD and NEW are files or folders. The status is 0 if they are the same, 1 if they differ and 2 for trouble.",
  troubleStatus: 2,
  usageHint: "diff: Try 'diff --help' for more information.",
  options: OPTIONS,
  numeric: "contextLines",
  run: runDiff,
});

export function* runDiff(ctx: Context, args: DiffArguments): Task<number> {
  const settings = settingsOf(ctx, args);
  const comparer = new TreeComparer(ctx, settings, yield* nameRules(ctx, args), commandLine(ctx, args));
  for (const [old, fresh] of pairsOf(ctx, args)) yield* comparer.compareOperands(old, fresh);
  return ctx.status || Number(comparer.foundDifference);
}

function pairsOf(ctx: Context, { options: { fromFile, toFile }, operands }: DiffArguments): [string, string][] {
  if (fromFile !== undefined && toFile !== undefined) throw new Failure("--from-file and --to-file both specified");
  if (fromFile !== undefined) return operands.map((path) => [fromFile, path]);
  if (toFile !== undefined) return operands.map((path) => [path, toFile]);
  if (operands.length < 2)
    throw new UsageError(`missing operand after '${operands[0] ?? ctx.args.at(-1) ?? ctx.name}'`);
  if (operands.length > 2) throw new UsageError(`extra operand '${operands[2]}'`);
  return [[operands[0]!, operands[1]!]];
}

function* nameRules(ctx: Context, args: DiffArguments): Task<NameRules> {
  const ignoreCase = lastGiven(args, "ignoreFileNameCase", "noIgnoreFileNameCase") === "ignoreFileNameCase";
  const patterns = [...(args.options.exclude ?? [])];
  for (const path of args.options.excludeFrom ?? []) {
    const input = yield* ctx.require(ctx.openInput(path), () => path);
    for (const line of yield* ctx.require(input.readLines(), () => path)) patterns.push(trimEnd(line));
  }
  return { ignoreCase, excluded: patterns.map((pattern) => compileGlob(pattern, { ignoreCase })) };
}

/** The command as it was typed, less its operands. */
function commandLine(ctx: Context, { operands, given }: DiffArguments): string {
  const words = ["diff"];
  let passed = 0;
  for (const [index, word] of ctx.args.entries()) {
    const isValue =
      word === operands[passed] &&
      ctx.args[index - 1]?.startsWith("-") &&
      given.some(({ value, position }) => value === word && position === passed);
    if (word === operands[passed] && !isValue) passed++;
    else words.push(quoteInStyle(word, "shell"));
  }
  return words.join(" ");
}
