import type { Task } from "@sandshell/bashkit-base";
import { builtin, UsageError } from "@sandshell/bashkit-core";
import { amountOf, END_OPTIONS, Headers, keepLast, passFirst } from "./ends.ts";
import { describeTrouble } from "./lines.ts";

export const head = builtin({
  name: "head",
  summary: "print the first part of files",
  options: {
    bytes: { short: "c", value: "[-]NUM", help: "print the first NUM bytes; with -, all but the last NUM" },
    lines: { short: "n", value: "[-]NUM", help: "print the first NUM lines (10); with -, all but the last NUM" },
    ...END_OPTIONS,
  },
  notes: "NUM may end in a unit: b (512), K (1024), kB (1000), M, MB, G, GB and so on.",
  rewrite: modernize,
  isOperand(word) {
    if (/^-\d/.test(word)) throw new UsageError(`invalid trailing option -- ${word[1]}`);
    return false;
  },
  run(ctx, args) {
    const amount = amountOf(args);
    const headers = new Headers(args);
    return ctx.eachInput(
      args.operands,
      (input): Task<unknown> => {
        ctx.stdout.add(headers.before(input));
        return amount.sign === "-"
          ? keepLast(input, amount, ctx.meter, ctx.stdout)
          : passFirst(input, amount, ctx.stdout);
      },
      describeTrouble,
    );
  },
});

/** `head -5`, or `head -2kv`: a number, then letters for its unit and for flags. */
function modernize(args: readonly string[]): readonly string[] {
  const [, digits, letters = ""] = /^-(\d+)(.*)/s.exec(args[0] ?? "") ?? [];
  if (digits === undefined) return args;
  const flags: string[] = [];
  let option = "-n";
  let unit = "";
  for (const letter of letters) {
    if ("qvz".includes(letter)) flags.push(`-${letter}`);
    else if (letter === "l") option = "-n";
    else if ("cbkm".includes(letter)) [option, unit] = ["-c", letter === "c" ? "" : letter];
    else throw new UsageError(`invalid trailing option -- ${letter}`);
  }
  return [option, digits + unit, ...flags, ...args.slice(1)];
}
