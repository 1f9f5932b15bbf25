// Our own small host for QuickJS. Its imports, below, are everything that the engine can do to the world.
import { type Hooks, NATIVES, type Natives } from "./contract.ts";
import {
  GMT_OFFSET_OFFSET,
  type Pointer,
  type QuickJs,
  RANDOM_STATE_OFFSET,
  STRING_LENGTH_OFFSET,
  VALUE_BYTES,
  type Value,
} from "./quickjs.ts";

export interface EngineHost {
  ask(request: Uint8Array, bytes: Uint8Array | undefined): string | Uint8Array;
  print(bytes: Uint8Array, descriptor: number): void;
  /** Milliseconds since 1970. */
  now(): number;
  /** Milliseconds since the start. */
  elapsed(): number;
  /** Seconds east of Greenwich. */
  zoneOffset(seconds: number): number;
  /** Called every few thousand instructions, and before memory grows. */
  tick(): void;
}

/** Where things are in the memory that the build saved. */
export interface Roots {
  readonly runtime: Pointer;
  readonly context: Pointer;
  readonly hooks: Readonly<Record<keyof Hooks, Value>>;
  /** Room for the arguments of a call. */
  readonly scratch: Pointer;
}

const PAGE = 65_536;
const INITIAL_PAGES = 256;
const MAX_PAGES = 32_768;
const NO_ROOM = "QuickJS has no room left in its 2 GiB";

export const newMemory = (): WebAssembly.Memory =>
  new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAX_PAGES });

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** One run's QuickJS. It is never cleaned up: a host error unwinds it from any depth, and its memory is dropped. */
export class Engine {
  readonly qjs: QuickJs;
  /** The build sets these itself. */
  roots!: Roots;
  private bytes: Uint8Array;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly memory: WebAssembly.Memory,
    private readonly host: EngineHost,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    this.qjs = new WebAssembly.Instance(module, { host: this.imports() }).exports as unknown as QuickJs;
  }

  start(startup: string, seed: Uint8Array): never {
    this.roots = JSON.parse(decoder.decode(WebAssembly.Module.customSections(this.module, "roots")[0]));
    this.bytes.set(seed, this.roots.context + RANDOM_STATE_OFFSET);
    const result = this.callHook("start", this.newString(startup));
    const thrown = this.qjs.takeException(this.roots.context, result);
    throw new Error(`the realm failed: ${this.stringOf(thrown || result)}`);
  }

  /** A C string, to be freed. */
  allocateText(text: string): Pointer {
    return this.allocate(encoder.encode(text));
  }

  stringOf(value: Value): string {
    return this.withUtf8(value, (bytes) => decoder.decode(bytes));
  }

  /** Lends the bytes of a string, which have a NUL after them, until the memory grows. */
  private withUtf8<T>(value: Value, use: (bytes: Uint8Array) => T): T {
    const pointer = this.qjs.getString(this.roots.context, value);
    if (pointer === 0) throw new Error(NO_ROOM);
    const length = new DataView(this.memory.buffer).getUint32(pointer + STRING_LENGTH_OFFSET, true);
    const result = use(this.bytes.subarray(pointer, pointer + length));
    this.qjs.freeString(this.roots.context, pointer);
    return result;
  }

  private imports(): WebAssembly.ModuleImports {
    const { host, memory } = this;
    const view = (): DataView => new DataView(memory.buffer);
    return {
      memory,
      growMemory: (size: number) => this.growTo(size >>> 0),
      now: () => Math.floor(host.now()),
      readClock: (_clock: number, _precision: bigint, result: Pointer) => {
        view().setBigInt64(result, BigInt(Math.round(host.elapsed() * 1e6)), true);
        return 0;
      },
      localTime: (seconds: bigint, result: Pointer) =>
        view().setInt32(result + GMT_OFFSET_OFFSET, host.zoneOffset(Number(seconds)), true),
      shouldInterrupt: () => host.tick(),
      callNative: (_context: Pointer, _self: Value, count: number, args: Pointer, id: number) =>
        this.callNative(NATIVES[id]!, count, args),
      resolveImport: (_runtime: Pointer, _context: Pointer, importer: Pointer, specifier: Pointer) =>
        this.askHook("resolveImport", importer, specifier),
      loadImport: (_runtime: Pointer, _context: Pointer, name: Pointer) => this.askHook("loadImport", name),
      trackRejection: (context: Pointer, promise: bigint, reason: bigint, isHandled: number) => {
        const cells = this.allocate(new Uint8Array(BigInt64Array.of(promise, reason).buffer));
        const flag = this.qjs.newNumber(context, isHandled & 1);
        this.qjs.freeValue(context, this.callHook("trackRejection", cells, cells + VALUE_BYTES, flag));
        this.qjs.freeValue(context, flag);
        this.qjs.free(cells);
      },
      // The C library's environment, streams, alarms and zone names, none of which QuickJS needs.
      ignored: () => 0,
      abort: () => {
        throw new Error("QuickJS aborted");
      },
    };
  }

  private callNative(name: keyof Natives, count: number, first: Value): Value {
    const { qjs } = this;
    const { runtime, context, scratch } = this.roots;
    const second = first + VALUE_BYTES;
    switch (name) {
      case "ask":
        return this.ask(first, count > 1 ? second : undefined);
      case "print":
        this.withUtf8(first, (bytes) => this.host.print(bytes, qjs.getNumber(context, second)));
        return 0;
      case "toUtf8":
        return this.withUtf8(first, (bytes) => this.newArrayBuffer(bytes));
      case "evaluate":
        return this.evaluate(first, second, qjs.getNumber(context, second + VALUE_BYTES));
      case "runJobs":
        return qjs.runJobs(runtime, -1, scratch);
      case "promiseState":
        return qjs.newNumber(context, qjs.promiseState(context, first));
      case "promiseResult":
        return qjs.promiseResult(context, first);
    }
  }

  private ask(request: Value, buffer: Value | undefined): Value {
    const { qjs } = this;
    const { context } = this.roots;
    const data = buffer && qjs.getArrayBuffer(context, buffer);
    const length = buffer ? qjs.getArrayBufferLength(context, buffer) : 0;
    const bytes = (): Uint8Array | undefined => (data === undefined ? data : this.bytes.subarray(data, data + length));
    const reply = this.withUtf8(request, (json) => this.host.ask(json, bytes()));
    const value = typeof reply === "string" ? this.newString(reply) : this.newArrayBuffer(reply);
    if (data) qjs.free(data);
    return value;
  }

  private evaluate(source: Value, filename: Value, flags: number): Value {
    const { qjs } = this;
    const { context } = this.roots;
    const name = qjs.getString(context, filename);
    const result = this.withUtf8(source, (code) => qjs.eval(context, code.byteOffset, code.length, name, 0, flags));
    qjs.freeString(context, name);
    return result;
  }

  /** From C strings to a C string. If the hook throws, the result is 0 and the exception is left pending. */
  private askHook(hook: keyof Hooks, ...texts: Pointer[]): Pointer {
    const { qjs } = this;
    const { context } = this.roots;
    const args = texts.map((text) => qjs.newString(context, text));
    const result = this.callHook(hook, ...args);
    const thrown = qjs.takeException(context, result);
    const answer = thrown ? 0 : this.withUtf8(result, (bytes) => this.allocate(bytes));
    if (thrown) args.push(thrown, qjs.throw(context, thrown));
    for (const value of [...args, result]) qjs.freeValue(context, value);
    return answer;
  }

  private callHook(hook: keyof Hooks, ...args: Value[]): Value {
    const { context, hooks, scratch } = this.roots;
    new Uint32Array(this.memory.buffer, scratch, args.length).set(args);
    return this.qjs.call(context, hooks[hook], this.qjs.getUndefined(), args.length, scratch);
  }

  private newString(text: string): Value {
    const pointer = this.allocateText(text);
    const value = this.qjs.newString(this.roots.context, pointer);
    this.qjs.free(pointer);
    return value;
  }

  private newArrayBuffer(bytes: Uint8Array): Value {
    const { length } = bytes;
    return this.qjs.newArrayBuffer(this.roots.context, this.allocate(bytes), length);
  }

  /** Copies bytes in, with a NUL after them. */
  private allocate(bytes: Uint8Array): Pointer {
    const { buffer, byteOffset, length } = bytes;
    const isInside = buffer === this.bytes.buffer;
    const pointer = this.qjs.malloc(length + 1);
    if (pointer === 0) throw new Error(NO_ROOM);
    // Growing has detached any view of the old memory.
    if (isInside) this.bytes.copyWithin(pointer, byteOffset, byteOffset + length);
    else this.bytes.set(bytes, pointer);
    this.bytes[pointer + length] = 0;
    return pointer;
  }

  /** Each growth is charged to the call, which may stop it. */
  private growTo(size: number): boolean {
    const pages = this.bytes.length / PAGE;
    const needed = Math.ceil(size / PAGE);
    if (needed > MAX_PAGES) return false;
    this.host.tick();
    this.memory.grow(Math.min(Math.max(needed, pages + (pages >> 3)), MAX_PAGES) - pages);
    this.bytes = new Uint8Array(this.memory.buffer);
    return true;
  }
}
