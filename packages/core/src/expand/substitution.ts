// `$(…)`, backticks, `<(…)` and `>(…)`
import { append, cutOut, mapPieces, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, type OpenFile } from "../kernel/open-file.ts";
import { openPipe } from "../kernel/pipe.ts";
import { FOR_READING } from "../kernel/process-files.ts";
import type { Shell, Step } from "../state/shell.ts";
import { type Origin, pour, type Sink } from "./sinks.ts";

/** Bash counts down from here for the /dev/fd/N of a process substitution. */
const FIRST_DESCRIPTOR = 63;

export function* substituteCommand(shell: Shell, body: Step, sink: Sink, origin: Origin): Task<void> {
  const { process } = shell;
  const child = shell.fork();
  const [reader, writer] = openPipe();
  child.process.descriptors.set(1, writer);
  child.traceDepth++;
  if (child.options.errexit && !shell.shopt.inherit_errexit && !shell.options.posix)
    child.options = { ...child.options, errexit: false };
  shell.interpreter.start(child, body);
  const output = yield* drain(shell, reader);
  shell.status = shell.substitutionStatus = child.process.status ?? (yield* process.waitFor(child.process));
  yield* pour(shell, sink, output, origin);
}

/** `$(< file)` */
export function* substituteFile(shell: Shell, word: Task<string>, sink: Sink, origin: Origin): Task<void> {
  const path = yield* word;
  let text = "";
  try {
    text = yield* drain(shell, yield* shell.process.files.open(path, FOR_READING));
    shell.status = shell.substitutionStatus = 0;
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (code !== "EISDIR") shell.warn(`${path}: ${message}`);
    shell.status = shell.substitutionStatus = Number(code !== "EISDIR");
  }
  yield* pour(shell, sink, text, origin);
}

/** Reads a file to its end and closes it. A variable cannot hold NUL, and trailing newlines go. */
function* drain(shell: Shell, file: OpenFile): Task<string> {
  const { process } = shell;
  let text = "";
  try {
    for (let chunk = yield* file.read(process, CHUNK_SIZE); chunk; chunk = yield* file.read(process, CHUNK_SIZE)) {
      process.budget.checkText(text.length + chunk.length);
      process.hold(chunk.length);
      text = text ? append(text, chunk) : chunk;
      if (process.step(stepsFor(chunk.length))) yield PAUSE;
    }
  } finally {
    process.release(text.length);
    file.release();
  }
  if (text.includes("\0")) {
    shell.warn("warning: command substitution: ignored null byte in input");
    text = yield* mapPieces(process, text, (piece) => piece.replace(/\0+/g, ""));
  }
  let end = text.length;
  while (text.charCodeAt(end - 1) === 10) end--;
  return cutOut(text, 0, end);
}

/** Starts the command, and returns the path that leads to it. */
export function substituteProcess(shell: Shell, direction: "<" | ">", body: Step): string {
  const { descriptors } = shell.process;
  const descriptor = descriptors.free(FIRST_DESCRIPTOR, -1);
  const child = shell.fork();
  const [reader, writer] = openPipe();
  child.process.descriptors.set(direction === "<" ? 1 : 0, direction === "<" ? writer : reader);
  for (const earlier of shell.substitutionDescriptors) child.process.descriptors.set(earlier, undefined);
  child.traceDepth++;
  descriptors.set(descriptor, direction === "<" ? reader : writer);
  shell.substitutionDescriptors = [...shell.substitutionDescriptors, descriptor];
  shell.lastBackground = child.process;
  shell.interpreter.start(child, body);
  return `/dev/fd/${descriptor}`;
}

/** Closes those opened since `shell.substitutionDescriptors` was `before`. */
export function closeSubstitutions(shell: Shell, before: readonly number[]): void {
  if (shell.substitutionDescriptors === before) return;
  for (const descriptor of shell.substitutionDescriptors.slice(before.length))
    shell.process.descriptors.set(descriptor, undefined);
  shell.substitutionDescriptors = before;
}
