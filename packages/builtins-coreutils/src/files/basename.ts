import { quoteValue } from "@sandshell/bashkit-base";
import { builtin, UsageError } from "@sandshell/bashkit-core";
import { baseName } from "@sandshell/bashkit-vfs";

export const basename = builtin({
  name: "basename",
  summary: "print the last name of a path",
  usage: "NAME [SUFFIX] | OPTION... NAME...",
  options: {
    multiple: { short: "a", help: "take every operand as a NAME" },
    suffix: { short: "s", value: "SUFFIX", help: "remove SUFFIX from the end; implies -a" },
    zero: { short: "z", help: "end each name with NUL, not a newline" },
  },
  optionsFirst: true,
  operands: [1],
  run(ctx, { options, operands }) {
    const multiple = options.multiple || options.suffix !== undefined;
    if (!multiple && operands.length > 2) throw new UsageError(`extra operand ${quoteValue(operands[2]!)}`);
    const suffix = (multiple ? options.suffix : operands[1]) ?? "";
    const names = (multiple ? operands : operands.slice(0, 1)).map((path) => without(suffix, baseName(path)));
    return ctx.write(names.map((name) => name + (options.zero ? "\0" : "\n")).join(""));
  },
});

const without = (suffix: string, name: string): string =>
  name !== suffix && name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
