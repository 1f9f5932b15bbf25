// The mistakes in added lines that `diff --check` and `apply` point out.
import { PAUSE, type Task, trimEnd, withoutNewline } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import type { Comparison } from "./comparison.ts";

/** Empty if there is none. */
export function faultsOf(line: string): string {
  const text = withoutNewline(line);
  const indent = /^[ \t]*/.exec(trimEnd(text))![0];
  return [/[ \t\r]$/.test(text) && "trailing whitespace", indent.includes(" \t") && "space before tab in indent"]
    .filter(Boolean)
    .join(", ");
}

/** Tells whether it found anything. */
export function* checkEdits(
  { ctx, meter }: Repository,
  path: string,
  { old, fresh, edits }: Comparison,
): Task<boolean> {
  let hasFound = false;
  const report = (at: number, problem: string): Task<void> => {
    hasFound = true;
    return ctx.write(`${path}:${at + 1}: ${problem}\n`);
  };
  for (const { newStart, newEnd } of edits)
    for (let at = newStart; at < newEnd; at++) {
      const line = fresh.at(at);
      if (/^([<=>|])\1{6}[ \t\r\n]/.test(line)) yield* report(at, "leftover conflict marker");
      if (faultsOf(line)) yield* report(at, `${faultsOf(line)}.\n+${withoutNewline(line)}`);
      if (meter.step(4)) yield PAUSE;
    }
  const [before, after] = [old, fresh].map((lines) => {
    let count = 0;
    while (count < lines.count && trimEnd(lines.at(lines.count - 1 - count)) === "") count++;
    return count;
  });
  if (after! > before!) yield* report(fresh.count - after!, "new blank line at EOF.");
  return hasFound;
}
