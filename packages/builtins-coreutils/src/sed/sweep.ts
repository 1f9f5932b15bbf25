// Most scripts only substitute. Those can take a block of lines at a time.
import type { Meter, Sweeper, Task, Template } from "@sandshell/bashkit-base";
import type { Instruction } from "./resolve.ts";
import type { Settings } from "./tree.ts";

export interface Sweep {
  readonly sweeper: Sweeper;
  readonly template: Template;
  readonly global: boolean;
}

/** Undefined unless the whole program is plain `s` commands with no address. */
export function sweepsOf(program: readonly Instruction[], { quiet, separator }: Settings): Sweep[] | undefined {
  if (quiet || separator !== "\n") return undefined;
  const sweeps: Sweep[] = [];
  for (const { selector, negated, command } of program) {
    if (selector || negated || command.name !== "s") return undefined;
    const { pattern, replacement, global, occurrence, changesCase, afterwards } = command;
    const sweeper = occurrence === 1 && !changesCase && afterwards.length === 0 && pattern.regex?.sweeper;
    // The next command would take what follows a new newline for a line of its own.
    const wasSplit = sweeps.at(-1)?.template.some((part) => typeof part === "string" && part.includes("\n"));
    if (!sweeper || wasSplit) return undefined;
    const template = replacement.map((part) =>
      part.kind === "group" ? part.index : part.kind === "text" ? part.text : "",
    );
    sweeps.push({ sweeper, template, global });
  }
  return sweeps;
}

/** Undefined if these lines have to go one by one. */
export function* sweepLines(lines: string, sweeps: readonly Sweep[], meter: Meter): Task<string | undefined> {
  let text: string | undefined = lines;
  for (const { sweeper, template, global } of sweeps) text &&= yield* sweeper.replace(text, template, global, meter);
  return text;
}
