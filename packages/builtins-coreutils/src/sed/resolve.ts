import { Failure } from "@sandshell/bashkit-base";
import { IO_TROUBLE } from "./feed.ts";
import { isLineZero } from "./parse-addresses.ts";
import { Selector } from "./selector.ts";
import type { Command, Statement } from "./tree.ts";

/** A statement that is ready to run. */
export interface Instruction {
  readonly selector: Selector | undefined;
  readonly negated: boolean;
  readonly command: Command;
  /** Where a branch leads. */
  target: number;
  /** Where to go on if the line is not selected: past the end, for a block. */
  otherwise: number;
}

/** Turns labels and blocks into places to jump to. */
export function resolve(statements: readonly Statement[]): Instruction[] {
  const program: Instruction[] = [];
  const labels = new Map<string, number>();
  const openBlocks: Instruction[] = [];
  for (const statement of statements) {
    const { command } = statement;
    if (command.name === ":") labels.set(command.label, program.length);
    else if (command.name === "}") openBlocks.pop()!.otherwise = program.length;
    else program.push(instructionOf(statement, program.length + 1));
    if (command.name === "{") openBlocks.push(program.at(-1)!);
  }
  labels.set("", program.length);
  for (const instruction of program) {
    const { command } = instruction;
    if (!("label" in command)) continue;
    const target = labels.get(command.label);
    if (target === undefined) throw new Failure(`can't find label for jump to \`${command.label}'`, IO_TROUBLE);
    instruction.target = target;
  }
  return program;
}

function instructionOf({ start, end, negated, command }: Statement, next: number): Instruction {
  const selector = start && new Selector(isLineZero(start) && !end ? { kind: "line", line: 1 } : start, end);
  return { selector, negated, command, target: next, otherwise: next };
}

/** The files that a script writes, which are emptied even if it never does. */
export function writtenPaths(statements: readonly Statement[]): string[] {
  const paths: string[] = [];
  for (const { command } of statements) {
    const last = command.name === "s" ? command.afterwards.at(-1) : command;
    if (last?.name === "w" || last?.name === "W") paths.push(last.path);
  }
  return paths;
}
