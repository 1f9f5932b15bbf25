// The process's start, environment, memory and end.
import { ERRORS } from "./errno.ts";
import type { Machine } from "./machine.ts";
import type { Imports } from "./system-call.ts";

/** Unwinds the interpreter. */
export class Exit {
  constructor(
    readonly status: number,
    readonly message?: string,
  ) {}
}

const PAGE = 65_536;
const MAX_PAGES = 65_535;
/** Growing costs V8 a garbage collection now and then, so each growth leaves some room; all of it is charged. */
const SPARE = 1 / 16;
const LEAST_SPARE_PAGES = 32;
const ABORTED = 134;
/** Python watches only the stack in its own memory. This must fill before the thread's does, whose frames are larger. */
const C_STACK_BYTES = 3 * 2 ** 20;
const UNAME_FIELD = 65;
const SIGNAL_CHECK_MS = 2;

const LINUX_NUMBERS = new Map<number, number>(Object.values(ERRORS).map(([own, linux]) => [own, linux]));
const DESCRIPTIONS = new Map<number, string>(Object.values(ERRORS).map(([, linux, words]) => [linux, words]));
const NUMBERS_BY_NAME = Object.fromEntries(Object.entries(ERRORS).map(([name, [, linux]]) => [name, linux]));

export function processCalls({ guest, system, heap }: Machine): Imports {
  const variables = Array.from(guest.env, ([name, value]) => `${name}=${value}\0`);
  let description: number | undefined;
  let nextSignalCheck = 0;
  const exit = (status: number): never => {
    throw new Exit(status);
  };

  return {
    before_main() {
      const { exports } = heap;
      const { external, pid, parent } = guest.input;
      const lowest = exports.emscripten_stack_get_current() - C_STACK_BYTES;
      exports.PyUnstable_ThreadState_SetStackProtection(exports.PyThreadState_Get(), lowest, C_STACK_BYTES);
      const facts = JSON.stringify([guest.functions, external, NUMBERS_BY_NAME, pid, parent]);
      if (exports.PyRun_SimpleString(heap.allocate(`__import__("_sandbox").start(*${facts})`)) !== 0) exit(1);
    },
    // From here on the number is for scripts, whose `errno` module has Linux's.
    before_os_error() {
      heap.errno = LINUX_NUMBERS.get(heap.errno) ?? heap.errno;
    },
    strerror(number: number) {
      description ??= heap.exports.malloc(256);
      heap.setText(description, `${DESCRIPTIONS.get(number) ?? (number ? `Unknown error ${number}` : "Success")}\0`);
      return description;
    },
    uname(out: number) {
      for (const [index, field] of ["Linux", guest.input.hostname, "", "", "wasm32", ""].entries())
        heap.setText(out + index * UNAME_FIELD, `${field.slice(0, UNAME_FIELD - 1)}\0`);
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      heap.setInts(count, variables.length);
      heap.setInts(size, variables.join("").length);
      return 0;
    },
    environ_get(pointers: number, start: number) {
      let at = start;
      for (const [index, variable] of variables.entries()) {
        heap.setInts(pointers + 4 * index, at);
        heap.setText(at, variable);
        at += variable.length;
      }
      return 0;
    },
    random_get(start: number, length: number) {
      for (let done = 0; done < length >>> 0;) {
        const bytes = system.random((length >>> 0) - done);
        heap.setText(start + done, bytes);
        done += bytes.length;
      }
      return 0;
    },
    emscripten_resize_heap(size: number) {
      const { memory } = heap.exports;
      const needed = Math.ceil((size >>> 0) / PAGE);
      if (needed > MAX_PAGES) return 0;
      const pages = Math.min(needed + Math.max(Math.ceil(needed * SPARE), LEAST_SPARE_PAGES), MAX_PAGES);
      try {
        memory.grow(Math.max(pages - memory.buffer.byteLength / PAGE, 0));
        return 1;
      } catch (error) {
        if (error instanceof RangeError) return 0;
        throw error;
      }
    },
    __call_sighandler: (handler: number, signal: number) => heap.exports.__indirect_function_table.get(handler)(signal),
    _Py_CheckEmscriptenSignals_Helper() {
      if (performance.now() < nextSignalCheck) return 0;
      const signal = system.takeSignal();
      nextSignalCheck = performance.now() + SIGNAL_CHECK_MS;
      return signal;
    },
    _Py_emscripten_runtime: () => heap.allocate("Bashkit"),
    exit(status: number) {
      heap.exports.fflush(0);
      exit(status);
    },
    proc_exit: exit,
    _abort_js: () => exit(ABORTED),
    refuse() {
      throw new Exit(1, "JavaScript, native code and sockets are out of reach in the sandbox");
    },
  };
}
