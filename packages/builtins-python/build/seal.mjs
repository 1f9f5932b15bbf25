// Makes Pyodide's module into a plain CPython, whose only imports are those of allowed-imports.mjs.
import binaryen from "binaryen";
import { CONSTANT, HOOKED, KEPT, REPLACED } from "./allowed-imports.mjs";

const EXPORTS = `
  memory __indirect_function_table __wasm_call_ctors __errno_location malloc emscripten_builtin_memalign fflush
  emscripten_stack_init Py_DecodeLocale Py_SetPythonHome Py_BytesMain PyRun_SimpleString
  PyThreadState_Get PyUnstable_ThreadState_SetStackProtection emscripten_stack_get_current Py_EMSCRIPTEN_SIGNAL_HANDLING
`
  .trim()
  .split(/\s+/);

const FRAME_BYTES = 256;

const { i32, none } = binaryen;
const range = (count) => Array.from({ length: count }, (_, index) => index);

export function seal(stock) {
  const { MutableGlobals, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, SignExt } = binaryen.Features;
  const { ReferenceTypes, ExceptionHandling, Multivalue, CallIndirectOverlong } = binaryen.Features;
  const numeric = MutableGlobals | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | SignExt;
  const features = numeric | ReferenceTypes | ExceptionHandling | Multivalue | CallIndirectOverlong;
  const wasm = binaryen.readBinary(stock, features);
  wasm.setFeatures(features);
  const exported = (name) =>
    binaryen.getFunctionInfo(wasm.getFunction(binaryen.getExportInfo(wasm.getExport(name)).value));

  sealFunctions(wasm);
  sealGlobals(wasm);
  for (const name of REPLACED) replaceByImport(wasm, exported(name), name);
  for (const [name, hook] of Object.entries(HOOKED)) {
    const { name: internal, body, results } = exported(name);
    wasm.addFunctionImport(hook, "env", hook, none, none);
    binaryen.Function.setBody(wasm.getFunction(internal), wasm.block(null, [wasm.call(hook, [], none), body], results));
  }
  giveFrame(wasm, exported("_Py_Dealloc"));
  const exports = range(wasm.getNumExports()).map((index) => binaryen.getExportInfo(wasm.getExportByIndex(index)).name);
  for (const name of exports) if (!EXPORTS.includes(name)) wasm.removeExport(name);
  wasm.runPasses(["remove-unused-module-elements"]);
  const sealed = wasm.emitBinary();
  new WebAssembly.Module(sealed);
  return sealed;
}

function sealFunctions(wasm) {
  const imports = range(wasm.getNumFunctions())
    .map((index) => binaryen.getFunctionInfo(wasm.getFunctionByIndex(index)))
    .filter(({ module }) => module);
  wasm.addFunctionImport("refuse", "env", "refuse", none, none);
  for (const stock of imports) {
    if (KEPT.includes(stock.base)) replaceByImport(wasm, stock, stock.base);
    else {
      wasm.removeFunction(stock.name);
      wasm.addFunction(stock.name, stock.params, stock.results, [], standIn(wasm, stock));
    }
  }
}

function replaceByImport(wasm, { name, params, results }, importName) {
  wasm.removeFunction(name);
  wasm.addFunctionImport(name, "env", importName, params, results);
}

function standIn(wasm, { base, results }) {
  if (base === "_PyEM_TrampolineCall_JS") return trampoline(wasm);
  if (!Object.hasOwn(CONSTANT, base)) return wasm.block(null, [wasm.call("refuse", [], none), wasm.unreachable()]);
  if (results === none) return wasm.nop();
  return results === i32 ? wasm.i32.const(CONSTANT[base]) : wasm.ref.null(results);
}

/** They hold the addresses of browser functions, such as WebGL's. Calling a null one traps. */
function sealGlobals(wasm) {
  const globals = range(wasm.getNumGlobals()).map((index) => binaryen.getGlobalInfo(wasm.getGlobalByIndex(index)));
  for (const { name, type, mutable } of globals.filter(({ module }) => module)) {
    wasm.removeGlobal(name);
    wasm.addGlobal(name, type, mutable, wasm.i32.const(0));
  }
}

/**
 * CPython puts off freeing what is nested deeply, such as a long linked list, once its stack is nearly full.
 * But the stack that it can see is the one in its memory, of which freeing takes none. This makes it take some.
 */
function giveFrame(wasm, { name, params, results, vars, body }) {
  const pointer = binaryen.getExportInfo(wasm.getExport("__stack_pointer")).value;
  const move = (bytes) => wasm.global.set(pointer, wasm.i32.add(wasm.global.get(pointer, i32), wasm.i32.const(bytes)));
  wasm.addFunction(`${name}_framed`, params, results, vars, body);
  const call = wasm.call(`${name}_framed`, [wasm.local.get(0, i32)], none);
  binaryen.Function.setBody(wasm.getFunction(name), wasm.block(null, [move(-FRAME_BYTES), call, move(FRAME_BYTES)]));
}

/**
 * CPython calls every C method with three arguments, though some take fewer, and WebAssembly traps on that.
 * The stock module goes through JavaScript for each call. This looks up the method's count instead.
 */
function trampoline(wasm) {
  const { table, offset, data } = binaryen.getElementSegmentInfo(wasm.getElementSegmentByIndex(0));
  const countOf = (name) => binaryen.expandType(binaryen.getFunctionInfo(wasm.getFunction(name)).params).length;
  const labels = data.map((name) => `takes${Math.min(countOf(name), 3)}`);
  const argument = (index) => wasm.local.get(index + 1, i32);
  const method = () => wasm.local.get(0, i32);
  let body = wasm.switch(labels, "takes3", wasm.i32.sub(method(), wasm.copyExpression(offset)));
  for (const count of range(4)) {
    const params = binaryen.createType(range(count).map(() => i32));
    const call = wasm.call_indirect(table, method(), range(count).map(argument), params, i32);
    body = wasm.block(null, [wasm.block(`takes${count}`, [body]), wasm.return(call)]);
  }
  return body;
}
