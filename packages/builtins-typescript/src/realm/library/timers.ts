import { abortError, requireFunction } from "../errors.ts";
import { immediates, now, type Pending, timers as queues } from "../loop.ts";
import { promisify } from "./util.ts";

type Callback = (...args: unknown[]) => void;

const MAX_DELAY = 2 ** 31 - 1;

/** Only those whose number a script has asked for. */
const numbered = new Map<number, Timeout>();
let lastNumber = 0;

class Immediate implements Pending {
  readonly #callback: () => void;
  #hasRef = true;

  constructor(callback: Callback, args: unknown[]) {
    requireFunction(callback);
    this.#callback = callback.bind(this, ...args);
  }

  run(): void {
    this.#callback();
  }

  hasRef(): boolean {
    return this.#hasRef;
  }

  ref(): this {
    this.#hasRef = true;
    return this;
  }

  unref(): this {
    this.#hasRef = false;
    return this;
  }
}

class Timeout extends Immediate {
  readonly #delay: number;
  readonly #repeats: boolean;
  readonly #number = ++lastNumber;

  constructor(callback: Callback, args: unknown[], delay: number, repeats: boolean) {
    super(callback, args);
    this.#delay = delay >= 1 && delay <= MAX_DELAY ? Math.trunc(delay) : 1;
    this.#repeats = repeats;
    this.refresh();
  }

  override run(): void {
    if (this.#repeats) this.refresh();
    else this.close();
    super.run();
  }

  refresh(): this {
    const queue = queues.get(this.#delay) ?? new Map();
    queue.delete(this);
    queues.set(this.#delay, queue.set(this, Math.floor(now()) + this.#delay));
    return this;
  }

  close(): this {
    const queue = queues.get(this.#delay);
    if (queue?.delete(this) && queue.size === 0) queues.delete(this.#delay);
    numbered.delete(this.#number);
    return this;
  }

  [Symbol.toPrimitive](): number {
    numbered.set(this.#number, this);
    return this.#number;
  }
}

function clearTimeout(timer: unknown): void {
  (timer instanceof Timeout ? timer : numbered.get(Number(timer)))?.close();
}

export const timers = {
  setTimeout: (callback: Callback, delay = 1, ...args: unknown[]): Timeout => new Timeout(callback, args, delay, false),
  setInterval: (callback: Callback, delay = 1, ...args: unknown[]): Timeout => new Timeout(callback, args, delay, true),
  setImmediate(callback: Callback, ...args: unknown[]): Immediate {
    const immediate = new Immediate(callback, args);
    immediates.add(immediate);
    return immediate;
  },
  clearTimeout,
  clearInterval: clearTimeout,
  clearImmediate: (immediate: Immediate): void => void immediates.delete(immediate),
};

function wait(
  delay?: number,
  value?: unknown,
  { signal, ref = true }: { signal?: AbortSignal; ref?: boolean } = {},
): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw abortError(signal);
    const timer = timers.setTimeout(resolve, delay, value);
    if (!ref) timer.unref();
    signal?.addEventListener("abort", () => {
      timer.close();
      reject(abortError(signal));
    });
  });
}

export const timerPromises = {
  setTimeout: wait,
  setImmediate: (value?: unknown): Promise<unknown> => new Promise((resolve) => timers.setImmediate(resolve, value)),
  async *setInterval(...args: Parameters<typeof wait>): AsyncGenerator<unknown> {
    for (;;) yield await wait(...args);
  },
};

Object.assign(timers.setTimeout, { [promisify.custom]: timerPromises.setTimeout });
Object.assign(timers.setImmediate, { [promisify.custom]: timerPromises.setImmediate });
