// One run of the sealed interpreter. None of Pyodide's JavaScript is here: `machine/` is all that the module can call.
import { timeZone } from "@sandshell/bashkit-base";
import { serve } from "@sandshell/bashkit-guest/worker";
import type { HostCalls, Launch } from "./host-calls.ts";
import { calendarCalls } from "./machine/calendar-calls.ts";
import { clockCalls } from "./machine/clock-calls.ts";
import { descriptorCalls } from "./machine/descriptor-calls.ts";
import { Descriptors } from "./machine/descriptors.ts";
import { type Exports, Heap } from "./machine/heap.ts";
import { PREFIX, withLibrary } from "./machine/library.ts";
import type { Machine, PythonGuest } from "./machine/machine.ts";
import { pathCalls } from "./machine/path-calls.ts";
import { Exit, processCalls } from "./machine/process-calls.ts";
import { answerRequest } from "./machine/requests.ts";
import type { Imports } from "./machine/system-call.ts";
import { Pack } from "./node/pack.ts";

const SEGMENTATION_FAULT = 139;

let engine: { readonly module: WebAssembly.Module; readonly pack: Pack } | undefined;

serve<Launch, HostCalls>((guest) => {
  if (!engine) {
    const { module, library } = guest.system.engine();
    engine = { module, pack: new Pack(library) };
  }
  const system = withLibrary(guest.system, engine.pack, (request) => answerRequest(machine, request));
  const zone = timeZone(guest.env.get("TZ"));
  const machine: Machine = { guest, system, heap: new Heap(), descriptors: new Descriptors(system), zone };
  const families = [pathCalls, descriptorCalls, clockCalls, calendarCalls, processCalls];
  const env: Imports = Object.assign({}, ...families.map((calls) => calls(machine)));
  machine.heap.exports = new WebAssembly.Instance(engine.module, { env }).exports as unknown as Exports;
  guest.meter(machine.heap.exports.memory);
  try {
    return runMain(machine);
  } catch (thrown) {
    return report(guest, asExit(thrown));
  }
});

function runMain({ guest, heap }: Machine): number {
  const { exports } = heap;
  const { argv } = guest.input;
  exports.emscripten_stack_init();
  exports.__wasm_call_ctors();
  exports.Py_SetPythonHome(exports.Py_DecodeLocale(heap.allocate(PREFIX), 0));
  const pointers = exports.malloc(4 * argv.length + 4);
  for (const [index, word] of argv.entries()) heap.setInts(pointers + 4 * index, heap.allocate(word), 0);
  const status = exports.Py_BytesMain(argv.length, pointers);
  exports.fflush(0);
  return status;
}

/** A trap, a bad address or a full stack is the script's doing, and ends it as a real crash would. */
function asExit(thrown: unknown): Exit {
  if (thrown instanceof Exit) return thrown;
  if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) throw thrown;
  return new Exit(SEGMENTATION_FAULT, `the interpreter crashed: ${thrown.message}`);
}

function report({ system, input }: PythonGuest, { status, message }: Exit): number {
  if (message && system.openDescriptors().includes(2)) system.write(2, `${input.argv[0]}: ${message}\n`);
  return status;
}
