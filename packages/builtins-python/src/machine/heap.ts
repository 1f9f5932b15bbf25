import { fromBytes, writeBytes } from "@sandshell/bashkit-base";
import { fail } from "./system-call.ts";

/** What `build/seal.mjs` leaves exported. */
export interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  /** The address of a flag. While it is set, the interpreter keeps asking for signals. */
  readonly Py_EMSCRIPTEN_SIGNAL_HANDLING: WebAssembly.Global;
  __wasm_call_ctors(): void;
  __errno_location(): number;
  emscripten_stack_init(): void;
  emscripten_stack_get_current(): number;
  emscripten_builtin_memalign(alignment: number, size: number): number;
  malloc(size: number): number;
  fflush(stream: number): number;
  Py_DecodeLocale(text: number, size: number): number;
  Py_SetPythonHome(wideText: number): void;
  Py_BytesMain(count: number, argv: number): number;
  PyThreadState_Get(): number;
  PyUnstable_ThreadState_SetStackProtection(thread: number, lowest: number, size: number): number;
  PyRun_SimpleString(source: number): number;
}

const LONGEST_PATH = 4095;
const LONGEST_WIDE_TEXT = 2 ** 20;

/** The interpreter's memory. An address past 2 GiB arrives as a negative number. */
export class Heap {
  /** Set once the module has been instantiated, which needs the imports that need this. */
  exports!: Exports;
  private cachedView = new DataView(new ArrayBuffer(0));

  private get view(): DataView {
    const { buffer } = this.exports.memory;
    if (this.cachedView.buffer !== buffer) this.cachedView = new DataView(buffer);
    return this.cachedView;
  }

  get errno(): number {
    return this.int(this.exports.__errno_location());
  }

  set errno(number: number) {
    this.setInts(this.exports.__errno_location(), number);
  }

  short(address: number): number {
    return this.view.getInt16(address >>> 0, true);
  }

  int(address: number): number {
    return this.view.getInt32(address >>> 0, true);
  }

  long(address: number): number {
    return Number(this.view.getBigInt64(address >>> 0, true));
  }

  setShort(address: number, value: number): void {
    this.view.setInt16(address >>> 0, value, true);
  }

  setInts(address: number, ...values: number[]): void {
    const { view } = this;
    for (const [index, value] of values.entries()) view.setInt32((address >>> 0) + 4 * index, value, true);
  }

  setLong(address: number, value: number | bigint): void {
    this.view.setBigInt64(address >>> 0, BigInt(value), true);
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length >>> 0);
  }

  setText(address: number, text: string): void {
    writeBytes(this.bytes(address, text.length), 0, text);
  }

  path(address: number): string {
    const rest = new Uint8Array(this.exports.memory.buffer, address >>> 0).subarray(0, LONGEST_PATH + 1);
    const length = rest.indexOf(0);
    return length < 0 ? fail("ENAMETOOLONG") : fromBytes(rest.subarray(0, length));
  }

  /** A C string of `wchar_t`, or more of it than any caller accepts. */
  wideText(address: number): string {
    let text = "";
    for (let at = address; this.int(at) !== 0 && text.length < LONGEST_WIDE_TEXT; at += 4)
      text += String.fromCodePoint(this.int(at));
    return text;
  }

  /** A new C string, which is never freed. */
  allocate(text: string): number {
    const address = this.exports.malloc(text.length + 1);
    this.setText(address, `${text}\0`);
    return address;
  }
}
