// The course of a run: BEGIN, the input and END, and the statements that cut a part of it short.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { invoke } from "./execute.ts";
import type { Instruction } from "./instruction.ts";
import type { Runtime } from "./runtime.ts";

/** Thrown by `exit`. */
export class Exit {}

/** `prepare` makes the assignments of the command line. */
export function* runProgram(awk: Runtime, prepare: () => void): Task<number> {
  const { begin, main, end, warnings } = awk.program;
  for (const warning of warnings) yield* awk.ctx.warn(warning);
  try {
    prepare();
    if (awk.fuel <= 0) yield* awk.checkpoint();
    try {
      if (begin) yield* invoke(awk, begin, "BEGIN");
      if (main) yield* invoke(awk, main, "main");
    } catch (thrown) {
      catchExit(awk, thrown);
    }
    if (awk.program.editsInPlace) yield* awk.input.finishEdit();
    try {
      if (end) yield* invoke(awk, end, "END");
    } catch (thrown) {
      catchExit(awk, thrown);
    }
    yield* awk.streams.closeAll();
    if (awk.program.editsInPlace) yield* awk.input.finishEdit();
    if (awk.fuel <= 0) yield* awk.checkpoint();
    return awk.status;
  } catch (thrown) {
    if (!(thrown instanceof Fatal)) throw thrown;
    yield* awk.checkpoint();
    throw new Failure(`${awk.location()}fatal: ${thrown.message}`);
  } finally {
    yield* awk.input.abandonEdit();
  }
}

function catchExit(awk: Runtime, thrown: unknown): void {
  if (!(thrown instanceof Exit)) throw thrown;
  awk.stack.unwind();
}

export function nextRecord(awk: Runtime): Instruction {
  if (awk.phase !== "main") throw misplaced("next", awk);
  awk.stack.unwindToRule();
  return awk.program.main!.entry;
}

export function nextFile(awk: Runtime): Instruction {
  if (awk.phase !== "main" && awk.phase !== "BEGINFILE") throw misplaced("nextfile", awk);
  awk.input.skipFile();
  awk.stack.unwindToRule();
  return awk.phase === "main" ? awk.program.main!.entry : awk.stack.leave(null);
}

const misplaced = (keyword: string, { phase }: Runtime): Fatal =>
  new Fatal(`\`${keyword}' cannot be called from a \`${phase}' rule`);
