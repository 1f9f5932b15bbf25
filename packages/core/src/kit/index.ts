// What a command may use. Our own commands have nothing more.

export { homeOf } from "../expand/tilde.ts";
export { REAL_CLOCK } from "../kernel/clock.ts";
export { Device } from "../kernel/devices.ts";
export type { Machine } from "../kernel/machine.ts";
export { CHUNK_SIZE, OpenFile, TextFile } from "../kernel/open-file.ts";
export { openPipe, PipeEnd } from "../kernel/pipe.ts";
export type { Process } from "../kernel/process.ts";
export { FOR_APPENDING, FOR_READING, FOR_WRITING, type ProcessFiles } from "../kernel/process-files.ts";
export { RegularFile } from "../kernel/regular-file.ts";
export { MAX_SIGNAL, parseSignal, Signal, signalName } from "../kernel/signals.ts";
export { WaitQueue } from "../kernel/wait-queue.ts";
export * from "./builtin.ts";
export type { Context, Environment, InputTrouble, SpawnOptions } from "./context.ts";
export { describeOptions, spellOption } from "./help.ts";
export { Input } from "./input.ts";
export { ANY_WORDS, isKnown, type Launch, type Launches, mayBe, runsOperands, SEVERAL, UNKNOWN } from "./launches.ts";
export { type Family, lazyExtension } from "./lazy.ts";
export * from "./network.ts";
export { choose, OptionParser } from "./option-parser.ts";
export * from "./options.ts";
export { Output, WriteError } from "./output.ts";
export { DEFAULT_PATH, searchPath } from "./programs.ts";
export { FileReplacement, replaceFile } from "./replace-file.ts";
export { OptionError, UsageError } from "./usage-error.ts";
export * from "./walk.ts";
