// quickjs-emscripten's C interface, under the names that build/symbols.mjs gives it.

export type Pointer = number;
/** Points to a JavaScript value. One that a function returns is the caller's to free. */
export type Value = Pointer;

export interface QuickJs {
  initialize(): void;
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
  newRuntime(): Pointer;
  newContext(runtime: Pointer, intrinsics: number): Pointer;
  setMaxStackSize(runtime: Pointer, bytes: number): void;
  enableInterruptHandler(runtime: Pointer): void;
  enableModuleLoader(runtime: Pointer, withResolver: 1): void;
  /** Gives the number of jobs that ran. */
  runJobs(runtime: Pointer, most: number, lastContext: Pointer): Value;
  eval(context: Pointer, code: Pointer, length: number, filename: Pointer, detectModule: 0, flags: number): Value;
  call(context: Pointer, callee: Value, self: Value, count: number, args: Pointer): Value;
  throw(context: Pointer, error: Value): Value;
  /** What was thrown, if `result` marks an exception, and otherwise 0. */
  takeException(context: Pointer, result: Value): Value;
  freeValue(context: Pointer, value: Value): void;
  getUndefined(): Value;
  newFunction(context: Pointer, name: Pointer, length: number, isConstructor: 0, id: number): Value;
  newNumber(context: Pointer, number: number): Value;
  getNumber(context: Pointer, value: Value): number;
  newString(context: Pointer, text: Pointer): Value;
  getString(context: Pointer, value: Value): Pointer;
  freeString(context: Pointer, text: Pointer): void;
  /** Takes over `bytes`. */
  newArrayBuffer(context: Pointer, bytes: Pointer, length: number): Value;
  /** A copy, to be freed. */
  getArrayBuffer(context: Pointer, value: Value): Pointer;
  getArrayBufferLength(context: Pointer, value: Value): number;
  getElement(context: Pointer, array: Value, index: number): Value;
  promiseState(context: Pointer, value: Value): number;
  promiseResult(context: Pointer, value: Value): Value;
}

export const VALUE_BYTES = 8;
/** Where the length of what `getString` gives is kept, in the `JSString` that it is part of. */
export const STRING_LENGTH_OFFSET = -24;
/** Where a `JSContext` keeps the state of `Math.random`. */
export const RANDOM_STATE_OFFSET = 280;
/** Where `struct tm` keeps `tm_gmtoff`, which is all that QuickJS reads of it. */
export const GMT_OFFSET_OFFSET = 36;
