import { builtin } from "@sandshell/bashkit-core";
import { runDiff } from "./diff/diff.ts";
import { OPTIONS } from "./diff/options.ts";

/** diff -y, with letters of its own for some options. */
export const sdiff = builtin({
  name: "sdiff",
  summary: "show two files side by side, with their differences marked",
  usage: "[OPTION]... OLD NEW",
  matches: "GNU diffutils 3.8",
  troubleStatus: 2,
  usageHint: "sdiff: Try 'sdiff --help' for more information.",
  options: {
    output: { short: "o", value: "FILE", unsupported: true, help: "merge interactively into FILE" },
    ignoreCase: OPTIONS.ignoreCase,
    ignoreTabExpansion: OPTIONS.ignoreTabExpansion,
    ignoreTrailingSpace: OPTIONS.ignoreTrailingSpace,
    ignoreSpaceChange: OPTIONS.ignoreSpaceChange,
    ignoreAllSpace: { ...OPTIONS.ignoreAllSpace, short: "W" },
    ignoreBlankLines: OPTIONS.ignoreBlankLines,
    ignoreMatchingLines: OPTIONS.ignoreMatchingLines,
    stripTrailingCr: OPTIONS.stripTrailingCr,
    text: OPTIONS.text,
    width: { short: "w", value: "NUM", help: "the width of the output (130)" },
    leftColumn: { short: "l", help: "print common lines on the left only" },
    suppressCommonLines: { short: "s", help: "leave out common lines" },
    expandTabs: OPTIONS.expandTabs,
    tabsize: OPTIONS.tabsize,
    minimal: OPTIONS.minimal,
    speedLargeFiles: OPTIONS.speedLargeFiles,
    diffProgram: { value: "PROGRAM", unsupported: true, help: "compare with PROGRAM" },
    version: OPTIONS.version,
  },
  run(ctx, { options, operands }) {
    const given = [{ name: "sideBySide", value: undefined, position: 0, negated: false }] as const;
    return runDiff(ctx, { options, operands, given });
  },
});
