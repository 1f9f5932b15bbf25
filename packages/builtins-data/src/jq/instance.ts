import type { Task, Wait } from "@sandshell/bashkit-base";
import { loadModule } from "@sandshell/bashkit-builtins-data/wasm";
import type { Context, Machine } from "@sandshell/bashkit-core";
import { type Host, importsOf, tooDeep } from "./imports.ts";
import layout from "./layout.json" with { type: "json" };
import type { Selection } from "./library.ts";
import { Memory, sizeOf } from "./memory.ts";
import { Room } from "./room.ts";
import { Stock, storePrimitives } from "./stock.ts";

/** What build/instrument.mjs exports. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly fuel: WebAssembly.Global<"i32">;
  readonly stackPointer: WebAssembly.Global<"i32">;
  readonly librarySize: WebAssembly.Global<"i32">;
  start(): void;
  main(argc: number, argv: number): number;
  malloc(size: number): number;
  asyncify_start_unwind(frames: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(frames: number): void;
  asyncify_stop_rewind(): void;
}

/** In bytes of jq's own stack, which grows in step with the engine's. */
const SHALLOW_STACK = 16_384;
const MAX_IDLE = 4;
/** How much of a call's memory may go to a heap that an earlier run grew. */
const MAX_SHARE_INHERITED = 1 / 64;

let module: WebAssembly.Module | undefined;
let stock: Stock | undefined;
const idle: Instance[] = [];

/** One copy of jq, with its own memory. It serves one run at a time, and can be suspended in the middle of it. */
export class Instance {
  readonly memory: Memory;
  readonly stock: Stock;
  readonly room: Room;
  private readonly wasm: Exports;
  private served: Host | undefined = undefined;
  /** Holds just the one. Workers have no `WeakRef` under an early compatibility date. */
  private lastSession: WeakSet<Machine> | undefined = undefined;
  /** What jq is suspended for. */
  private awaited: Task<number> | undefined = undefined;
  /** The result of that, while jq's stack is being rebuilt to receive it. */
  private answer: number | undefined = undefined;

  /** Making an instance costs more than a short run does, so a few are kept and reset. */
  static acquire({ meter, machine }: Context): Instance {
    const kept = idle.pop();
    const instance = kept && kept.room.growth <= machine.limits.maxMemory * MAX_SHARE_INHERITED ? kept : new Instance();
    instance.reset(machine);
    instance.room.open(meter);
    return instance;
  }

  private constructor() {
    module ??= loadModule();
    this.wasm = new WebAssembly.Instance(module, { host: importsOf(this) }).exports as unknown as Exports;
    this.memory = new Memory(this.wasm.memory);
    stock ??= new Stock(this.memory);
    this.stock = stock;
    this.room = new Room(this.memory);
  }

  get host(): Host {
    return this.served!;
  }

  /** jq asks its host to refuel at the first checkpoint after this falls below zero. */
  get fuel(): number {
    return this.wasm.fuel.value;
  }

  set fuel(ticks: number) {
    this.wasm.fuel.value = ticks;
  }

  *run(host: Host, argv: readonly string[]): Task<number> {
    this.served = host;
    this.wasm.start();
    const table = this.storeArguments(argv);
    for (;;) {
      const status = this.enter(argv.length, table);
      const { awaited } = this;
      if (!awaited) return status;
      // The saved frames have run into the stack.
      if (this.memory.word(layout.stackEnd) > this.wasm.stackPointer.value) throw tooDeep();
      this.wasm.asyncify_stop_unwind();
      this.awaited = undefined;
      this.answer = yield* awaited;
      this.wasm.asyncify_start_rewind(layout.stackEnd);
    }
  }

  /** Makes an import of a call that may have to wait. jq is suspended until the task that it gives is done. */
  waiting(call: (a: number, b: number, c: number, d: number) => Task<number> | number): typeof call {
    return (a, b, c, d) => {
      if (this.answer !== undefined) return this.resume(this.answer);
      const result = call(a, b, c, d);
      return typeof result === "number" ? result : this.attempt(result);
    };
  }

  /** Gives jq the builtins to bind, and returns the address of their text. */
  storeLibrary({ text, primitives }: Selection): number {
    const address = this.wasm.malloc(text.length);
    this.memory.setText(address, text);
    this.wasm.librarySize.value = text.length;
    storePrimitives(this.memory, primitives);
    return address;
  }

  release(): void {
    this.served = undefined;
    this.room.close();
    const isReusable = this.room.isWorthKeeping && !this.awaited && this.answer === undefined;
    if (isReusable && idle.length < MAX_IDLE) idle.push(this);
  }

  private reset(session: Machine): void {
    const { bytes } = this.memory;
    bytes.set(this.stock.writableData, layout.writableData);
    this.wasm.stackPointer.value = layout.stackStart;
    if (this.lastSession?.has(session)) return;
    // jq does not read memory that it has not written, but no bug of its may show one session the data of another.
    if (this.lastSession) {
      bytes.set(this.stock.data);
      this.room.wipe();
    }
    this.lastSession = new WeakSet([session]);
  }

  private storeArguments(argv: readonly string[]): number {
    const texts = argv.map((word) => `${word}\0`);
    const tableSize = 4 * (argv.length + 1);
    const table = this.wasm.malloc(tableSize + sizeOf(texts));
    this.memory.setTexts(table, table + tableSize, texts);
    this.memory.setWord(table + 4 * argv.length, 0);
    return table;
  }

  private enter(argc: number, argv: number): number {
    try {
      return this.wasm.main(argc, argv);
    } catch (thrown) {
      throw isStackOverflow(thrown) ? tooDeep() : thrown;
    }
  }

  /** Most tasks never wait, and so run on top of jq's stack, unless they might overflow it halfway through. */
  private attempt(task: Task<number>): number {
    if (layout.stackStart - this.wasm.stackPointer.value > SHALLOW_STACK) return this.suspend(task);
    const step = task.next();
    return step.done ? step.value : this.suspend(resumeAfter(task, step.value));
  }

  /** Asyncify saves jq's frames in the unused end of its stack. */
  private suspend(task: Task<number>): number {
    const frames = layout.stackEnd;
    this.memory.setWords(frames, [frames + 8, this.wasm.stackPointer.value]);
    this.awaited = task;
    this.wasm.asyncify_start_unwind(frames);
    return 0;
  }

  private resume(answer: number): number {
    this.wasm.asyncify_stop_rewind();
    this.answer = undefined;
    return answer;
  }
}

/** The rest of a task that has just yielded `wait`. */
function resumeAfter<T>(task: Task<T>, wait: Wait): Task<T> {
  let isFirst = true;
  const rest: Task<T> = {
    next(value) {
      if (!isFirst) return task.next(value);
      isFirst = false;
      return { done: false, value: wait };
    },
    throw: task.throw?.bind(task),
    return: task.return?.bind(task),
    [Symbol.iterator]: () => rest,
  };
  return rest;
}

/** The engine's own stack, on which jq's calls nest too. Firefox speaks of recursion. */
const isStackOverflow = (thrown: unknown): boolean => thrown instanceof Error && /stack|recursion/.test(thrown.message);
