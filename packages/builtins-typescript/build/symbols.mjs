// What the minified names and the structures of one build of QuickJS-ng mean, read from its Emscripten glue and its code.

export const STOCK_SHA256 = "b56fe5094b8751c47b8c32fb5ed4d75afe2dbb43412d3d983ac5d1156af456da";

/** Where a `JSRuntime` keeps `host_promise_rejection_tracker`, for which the build has no setter. */
export const REJECTION_TRACKER_OFFSET = 180;

/** Our name for each import, by the letters that stand for it. See `imports` in src/engine/engine.ts. */
export const IMPORTS = {
  growMemory: "k",
  now: "p",
  readClock: "q",
  localTime: "m",
  shouldInterrupt: "i",
  callNative: "t",
  resolveImport: "g",
  loadImport: "h",
  ignored: "cdefjlnou",
  abort: "brs",
};

/** See src/engine/quickjs.ts. */
export const EXPORTS = {
  initialize: "v",
  malloc: "w",
  free: "N",
  newRuntime: "L",
  newContext: "O",
  setMaxStackSize: "E",
  enableInterruptHandler: "Ga",
  enableModuleLoader: "Ia",
  runJobs: "ha",
  eval: "qa",
  call: "na",
  throw: "x",
  takeException: "oa",
  freeValue: "Q",
  getUndefined: "F",
  newFunction: "Ea",
  newNumber: "Z",
  getNumber: "_",
  newString: "$",
  getString: "aa",
  freeString: "T",
  newArrayBuffer: "Y",
  getArrayBuffer: "ba",
  getArrayBufferLength: "ca",
  getElement: "ja",
  promiseState: "xa",
  promiseResult: "ya",
};
