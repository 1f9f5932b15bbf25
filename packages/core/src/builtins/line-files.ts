// Whole files as lists of lines, for the few builtins that keep or consult one.
import { detach, ENTRY_BYTES, PAUSE, type Task } from "@sandshell/bashkit-base";
import { FOR_READING, FOR_WRITING } from "../kernel/process-files.ts";
import type { Shell } from "../state/shell.ts";
import { Line } from "./read/line.ts";

export function* readLines({ process }: Shell, path: string): Task<string[]> {
  const file = yield* process.files.open(path, FOR_READING);
  const lines: string[] = [];
  try {
    for (let bytes = 0; ;) {
      const line = new Line(process, file, { delimiter: "\n" });
      yield* line.read();
      if (!line.isWhole && line.text === "") return lines;
      bytes += ENTRY_BYTES + line.text.length;
      process.admit(bytes);
      lines.push(detach(line.text));
      if (process.step()) yield PAUSE;
    }
  } finally {
    file.release();
  }
}

export function* writeLines({ process }: Shell, path: string, lines: readonly string[], how = FOR_WRITING): Task<void> {
  const file = yield* process.files.open(path, how);
  try {
    for (const line of lines) yield* process.write(file, `${line}\n`);
  } finally {
    file.release();
  }
}
