// All that jq can reach: Emscripten's system calls, and the hooks that build/instrument.mjs adds.
import { Failure, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Dates } from "./dates.ts";
import { ERRNO, type Files } from "./files.ts";
import type { Instance } from "./instance.ts";
import type { Library } from "./library.ts";
import { sizeOf } from "./memory.ts";

export interface Host {
  readonly ctx: Context;
  readonly files: Files;
  readonly dates: Dates;
  readonly library: Library;
  /** As C has it: `NAME=value` and a NUL. */
  readonly environment: readonly string[];
  write(descriptor: number, start: number, length: number): void;
  refuel(): Task<number> | number;
}

/** Thrown through jq's stack to end it. */
export class Exit {
  constructor(readonly status: number) {}
}

export const tooDeep = (): Failure =>
  new Failure("error: a value or the filter is nested too deeply for this sandbox", 5);

const ABORTED = 134;

export function importsOf(jq: Instance): WebAssembly.ModuleImports {
  return { ...processImports(jq), ...endingImports(jq), ...fileImports(jq), ...dateImports(jq) };
}

function processImports(jq: Instance): WebAssembly.ModuleImports {
  return {
    refuel: jq.waiting(() => jq.host.refuel()),
    resize_heap: (size: number) => jq.room.growHeap(size >>> 0),
    stack_overflow(): void {
      if (!jq.room.growStack()) throw tooDeep();
    },
    note_source: (text: number, length: number) => jq.host.library.noteSource(jq.memory.text(text, length)),
    library: () => jq.storeLibrary(jq.host.library.select()),
    environ_sizes(count: number, size: number): void {
      jq.memory.setWord(count, jq.host.environment.length);
      jq.memory.setWord(size, sizeOf(jq.host.environment));
    },
    environ_get: (table: number, texts: number) => jq.memory.setTexts(table, texts, jq.host.environment),
    // Only seeds jq's hash tables.
    random(address: number, length: number): void {
      for (let at = 0; at < length; at++) jq.memory.bytes[address + at] = jq.host.ctx.machine.random.uint32();
    },
  };
}

function endingImports(jq: Instance): WebAssembly.ModuleImports {
  const exit = (status: number): never => {
    throw new Exit(status);
  };
  const fail = (message: string, status: number): never => {
    throw new Failure(message, status);
  };
  return {
    exit,
    proc_exit: exit,
    abort: () => exit(ABORTED),
    call_sighandler: () => exit(ABORTED),
    keepalive_clear(): void {},
    memory_exhausted: () => fail("error: cannot allocate memory", ABORTED),
    assert_fail(...[condition, file, line, caller]: [number, number, number, number]): never {
      const text = (address: number): string => jq.memory.cString(address);
      return fail(`${text(file)}:${line}: ${text(caller)}: Assertion \`${text(condition)}' failed.`, ABORTED);
    },
  };
}

function fileImports(jq: Instance): WebAssembly.ModuleImports {
  return {
    openat: jq.waiting((_folder, path) => jq.host.files.open(path)),
    read: jq.waiting((descriptor, vectors, count, result) => jq.host.files.read(descriptor, vectors, count, result)),
    stat: jq.waiting((path, result) => jq.host.files.stat(path, result, true)),
    lstat: jq.waiting((path, result) => jq.host.files.stat(path, result, false)),
    fstatat: jq.waiting((_folder, path, result) => jq.host.files.stat(path, result, true)),
    fstat: jq.waiting((descriptor, result) => jq.host.files.statOpen(descriptor, result)),
    readlinkat: jq.waiting((_folder, path, result, size) => jq.host.files.readLink(path, result, size)),
    close: jq.waiting((descriptor) => jq.host.files.close(descriptor)),
    getcwd: (result: number, size: number) => jq.host.files.currentFolder(result, size),
    write(descriptor: number, vectors: number, count: number, result: number): void {
      let written = 0;
      for (let index = 0; index < count; index++) {
        const length = jq.memory.word(vectors, 2 * index + 1);
        if (length > 0) jq.host.write(descriptor, jq.memory.word(vectors, 2 * index), length);
        written += length;
      }
      jq.memory.setWord(result, written);
    },
    // To jq, every descriptor is a stream and none is a terminal.
    fcntl: () => 0,
    ioctl: () => -ERRNO.ENOTTY,
    fdstat: () => ERRNO.ENOTTY,
    seek: () => ERRNO.ESPIPE,
  };
}

function dateImports(jq: Instance): WebAssembly.ModuleImports {
  return {
    now: () => jq.host.ctx.machine.clock.now(),
    tzset(): void {},
    gmtime: (seconds: bigint, tm: number) => jq.host.dates.split(Number(seconds), tm, "universal"),
    localtime: (seconds: bigint, tm: number) => jq.host.dates.split(Number(seconds), tm, "local"),
    timegm: (tm: number) => BigInt(jq.host.dates.join(tm, "universal")),
    mktime: (tm: number) => BigInt(jq.host.dates.join(tm, "local")),
    strftime: (result: number, size: number, format: number, tm: number) =>
      jq.host.dates.format(result, size, format, tm),
    strptime: (text: number, format: number, tm: number) => jq.host.dates.parse(text, format, tm),
  };
}
