import { quoteName } from "@sandshell/bashkit-base";
import { builtin, UsageError } from "@sandshell/bashkit-core";
import { parseCount } from "../counts.ts";
import { Filler, type Style } from "./filler.ts";

const DEFAULT_WIDTH = 75;
const MAX_WIDTH = 2500;
const GOAL_SHARE = 0.935;

export const fmt = builtin({
  name: "fmt",
  summary: "fill paragraphs to a width",
  usage: "[-WIDTH] [OPTION]... [FILE]...",
  options: {
    crownMargin: { short: "c", help: "keep the indents of a paragraph's first two lines" },
    prefix: {
      short: "p",
      value: "TEXT",
      help: "fill only lines that start with TEXT, and start each new line with it",
    },
    splitOnly: { short: "s", help: "split long lines, and join none" },
    taggedParagraph: { short: "t", help: "a paragraph's first line is indented unlike the rest" },
    uniformSpacing: { short: "u", help: "one space between words, and two between sentences" },
    width: { short: "w", value: "N", help: "the widest line (75)" },
    goal: { short: "g", value: "N", help: "the best width for a line (93% of the widest)" },
  },
  rewrite: (args) => (/^-\d/.test(args[0] ?? "") ? [`-w${args[0]!.slice(1)}`, ...args.slice(1)] : args),
  isOperand(word) {
    if (!/^-\d/.test(word)) return false;
    throw new UsageError(
      `invalid option -- ${word[1]}; -WIDTH is recognized only when it is the first\noption; use -w N instead`,
    );
  },
  run(ctx, { options, operands }) {
    const widest =
      options.width === undefined ? undefined : parseCount(options.width, "invalid width", { max: MAX_WIDTH });
    const goal =
      options.goal === undefined
        ? undefined
        : parseCount(options.goal, "invalid width", { max: widest ?? DEFAULT_WIDTH });
    const width = widest ?? (goal === undefined ? DEFAULT_WIDTH : goal + 10);
    const style: Style = {
      width,
      goal: goal ?? Math.floor(width * GOAL_SHARE),
      mode: options.splitOnly ? "split" : options.crownMargin ? "crown" : options.taggedParagraph ? "tagged" : "plain",
      uniform: options.uniformSpacing === true,
      prefix: options.prefix ?? "",
    };
    return ctx.eachInput(
      operands,
      (input) => new Filler(ctx, input, style).run(),
      (name, stage) => (stage === "open" ? `cannot open ${quoteName(name)} for reading` : "read error"),
    );
  },
});
