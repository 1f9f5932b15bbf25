import type { Task } from "@sandshell/bashkit-base";
import type { Process } from "../kernel/process.ts";
import { FOR_READING } from "../kernel/process-files.ts";
import { Input } from "../kit/input.ts";

export function* readScript(process: Process, path: string): Task<string> {
  const file = yield* process.files.open(path, FOR_READING);
  try {
    return yield* new Input(process, file, path).readExactly(Number.POSITIVE_INFINITY);
  } finally {
    file.release();
  }
}
