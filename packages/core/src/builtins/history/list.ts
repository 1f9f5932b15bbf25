import { detach, ENTRY_BYTES } from "@sandshell/bashkit-base";
import { Memo, type Shell } from "../../state/shell.ts";

export interface History {
  /** Oldest first, and numbered from 1. */
  readonly lines: readonly string[];
  /** How many of the latest have yet to be appended to the file. */
  readonly unsaved: number;
  /** How many lines of the file have been seen. */
  readonly linesInFile: number;
}

const HISTORY = new Memo<History>({ lines: [], unsaved: 0, linesInFile: 0 });

export const historyOf = (shell: Shell): History => HISTORY.get(shell);

const costOf = ({ lines }: History): number => lines.reduce((sum, line) => sum + ENTRY_BYTES + line.length, 0);

export function updateHistory(shell: Shell, changes: Partial<History>): void {
  const old = historyOf(shell);
  const history = { ...old, ...changes };
  shell.process.step(history.lines.length >>> 2);
  shell.process.release(costOf(old));
  shell.process.hold(costOf(history));
  HISTORY.set(shell, history);
}

export function addToHistory(shell: Shell, line: string): void {
  const { lines, unsaved } = historyOf(shell);
  updateHistory(shell, { lines: [...lines, detach(line)], unsaved: unsaved + 1 });
}

/** The index of the line with this number, counted back from the end if negative, or of the latest that starts so. */
export function findEvent(lines: readonly string[], event: string): number {
  if (!/^-?[0-9]+$/.test(event)) return lines.findLastIndex((line) => line.startsWith(event));
  return event[0] === "-" ? lines.length + Number(event) : Number(event) - 1;
}
