import { fromBytes, writeBytes } from "@sandshell/bashkit-base";
import type { Guest } from "@sandshell/bashkit-guest/worker";
import type { Invocation } from "../options.ts";
import type { StorageCalls } from "../storage/calls.ts";
import type { Api } from "./api.ts";
import { addCallback, type Callback, type Signature } from "./callbacks.ts";
import { importsFor, MOST_PAGES } from "./imports.ts";

const FIRST_PAGES = 128;
/** Up to this length, adding characters one by one is quicker than making a view. */
const SHORT_TEXT = 12;

export type SqliteGuest = Guest<Invocation, StorageCalls>;

/** One instance of SQLite, for one run. Every string is a byte string. */
export class Engine {
  readonly api: Api;
  /** Room for two results that C gives through pointers. */
  readonly out: number;
  /** Why a callback of ours failed. SQLite would only name the code. */
  cause: string | undefined;
  private readonly memory = new WebAssembly.Memory({ initial: FIRST_PAGES, maximum: MOST_PAGES });
  private view = new Uint8Array(0);

  constructor(
    module: WebAssembly.Module,
    readonly guest: SqliteGuest,
  ) {
    guest.meter(this.memory);
    this.api = new WebAssembly.Instance(module, importsFor(guest, this.memory)).exports as unknown as Api;
    this.api.__wasm_call_ctors();
    this.api.sqlite3_initialize();
    this.out = this.allocate(8);
  }

  /** Good until the next call into SQLite, which may grow the memory. */
  get heap(): Uint8Array {
    if (this.view.length === 0) this.view = new Uint8Array(this.memory.buffer);
    return this.view;
  }

  get data(): DataView {
    return new DataView(this.memory.buffer);
  }

  int(pointer: number): number {
    const { heap } = this;
    return heap[pointer]! | (heap[pointer + 1]! << 8) | (heap[pointer + 2]! << 16) | (heap[pointer + 3]! << 24);
  }

  setInt(pointer: number, value: number): void {
    this.data.setInt32(pointer, value, true);
  }

  bytes(pointer: number, length: number): string {
    const { heap } = this;
    if (length > SHORT_TEXT) return fromBytes(heap.subarray(pointer, pointer + length));
    let text = "";
    for (let at = 0; at < length; at++) text += String.fromCharCode(heap[pointer + at]!);
    return text;
  }

  /** A C string. The null pointer reads as an empty one. */
  text(pointer: number): string {
    return pointer === 0 ? "" : this.bytes(pointer, this.heap.indexOf(0, pointer) - pointer);
  }

  allocate(size: number): number {
    const pointer = this.api.sqlite3_malloc(size);
    // Past the 2 GiB that WebAssembly can give, the call stops as it would at its own limit.
    if (pointer === 0) this.guest.system.hold(Number.MAX_SAFE_INTEGER);
    return pointer;
  }

  /** A C string for the caller to free. */
  copy(text: string): number {
    const pointer = this.allocate(text.length + 1);
    this.heap[writeBytes(this.heap, pointer, text)] = 0;
    return pointer;
  }

  withText<T>(text: string, use: (pointer: number) => T): T {
    const pointer = this.copy(text);
    try {
      return use(pointer);
    } finally {
      this.api.sqlite3_free(pointer);
    }
  }

  /** A struct of ints and pointers, then zeros up to `count` fields. */
  struct(fields: readonly number[], count = fields.length): number {
    const pointer = this.allocate(4 * count);
    new Int32Array(this.memory.buffer, pointer, count).fill(0).set(fields);
    return pointer;
  }

  /** Whether SQL ends with a semicolon that ends a statement. */
  isComplete(sql: string): boolean {
    return this.withText(sql, this.api.sqlite3_complete) !== 0;
  }

  isKeyword(word: string): boolean {
    return this.withText(word, (text) => this.api.sqlite3_keyword_check(text, word.length)) !== 0;
  }

  callback(signature: Signature, callback: Callback): number {
    return addCallback(this.api.__indirect_function_table, signature, callback);
  }
}
