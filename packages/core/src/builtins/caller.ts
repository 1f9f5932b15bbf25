import { parseDecimal } from "../arithmetic/int64.ts";
import { UsageError } from "../kit/usage-error.ts";
import { FAILURE } from "../state/jumps.ts";
import { printed, shellBuiltin } from "./define.ts";

export const caller = shellBuiltin({
  name: "caller",
  usage: "[expr]",
  summary:
    "Print the line and file that called this function; with a number, go back that many calls and name the function too.",
  options: {},
  run(shell, { operands: [text] }) {
    let { frame } = shell;
    if (!frame) return FAILURE;
    if (text === undefined) return printed(shell, `${frame.line} ${frame.caller?.source ?? "NULL"}\n`);
    const depth = parseDecimal(text);
    if (depth === undefined) throw new UsageError(`${text}: invalid number`);
    for (let back = 0; back < depth && frame; back++) frame = frame.caller;
    if (depth < 0 || !frame?.caller) return FAILURE;
    return printed(shell, `${frame.line} ${frame.caller.name} ${frame.caller.source}\n`);
  },
});
