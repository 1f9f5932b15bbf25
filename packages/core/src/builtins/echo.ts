import { decodeEscapes, type EscapeDialect } from "@sandshell/bashkit-base";
import { builtin } from "../kit/builtin.ts";
import { printed, shellBuiltin } from "./define.ts";

/** Any other word is text, even `--`. */
const isOptions = (word: string | undefined): boolean => word?.[0] === "-" && /^-[neE]+$/.test(word);

function echoed(
  args: readonly string[],
  dialect: EscapeDialect,
  escapesByDefault = false,
  takesOptions = true,
): string {
  let escapes = escapesByDefault;
  let end = "\n";
  let first = 0;
  for (; takesOptions && isOptions(args[first]); first++) {
    for (const letter of args[first]!.slice(1)) {
      if (letter === "n") end = "";
      else escapes = letter === "e";
    }
  }
  const text = args.length === first + 1 ? args[first]! : args.slice(first).join(" ");
  if (!escapes) return text + end;
  const decoded = decodeEscapes(text, dialect);
  return decoded.stopped ? decoded.text : decoded.text + end;
}

export const echo = shellBuiltin({
  name: "echo",
  usage: "[-neE] [arg ...]",
  summary: "Print the arguments. -n leaves out the newline; -e reads backslash escapes, and -E does not.",
  run(shell, { operands }) {
    const { xpg_echo } = shell.shopt;
    return printed(shell, echoed(operands, "echo", xpg_echo, !(xpg_echo && shell.options.posix)));
  },
});

export const echoProgram = builtin({
  name: "echo",
  summary: "print the arguments on a line",
  usage: "[-neE] [STRING]...",
  notes: "-n leaves out the newline. -e reads backslash escapes, and -E does not.",
  run: (ctx, { operands }) => ctx.write(echoed(operands, "gnu-echo")),
});
