/** What a task asks of the scheduler when it yields. */
export type Wait =
  /** The slice is over: let others run. */
  | { readonly kind: "pause" }
  /** Sleep until somebody wakes this process. */
  | { readonly kind: "block" }
  /** Resume with the result of a promise of the host's. If `alone`, no other process runs meanwhile. */
  | { readonly kind: "host"; readonly promise: Promise<unknown>; readonly alone: boolean }
  /** Resume with the result of a task that runs on a fresh JavaScript stack. */
  | { readonly kind: "call"; readonly task: Task<unknown> };

/**
 * Work that may have to wait. Write one as a generator and run it with `yield*`.
 * A plain function that seldom waits can return `ready(value)`, and a generator only when it must.
 */
export interface Task<T> extends Iterator<Wait, T, unknown> {
  [Symbol.iterator](): Task<T>;
}

export type MaybePromise<T> = T | Promise<T>;

export const PAUSE: Wait = { kind: "pause" };
export const BLOCK: Wait = { kind: "block" };

/** A task that has its result already. It costs far less than a generator, and may be run any number of times. */
export class Ready<T> implements Task<T> {
  declare readonly done: true;
  declare readonly value: T;

  constructor(value: T) {
    this.done = true;
    this.value = value;
  }

  next(): IteratorReturnResult<T> {
    return this;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

export const ready = <T>(value: T): Task<T> => new Ready(value);

export const DONE: Task<void> = new Ready(undefined);

/** Lets a hot loop skip even the `yield*`: `isReady(task) ? task.value : yield* task`. */
export const isReady = <T>(task: Task<T>): task is Ready<T> => task instanceof Ready;

/** Runs `next` on a task's result: at once, and with no generator, if the task is ready. */
export function andThen<A, B>(task: Task<A>, next: (value: A) => Task<B>): Task<B> {
  return isReady(task) ? next(task.value) : chain(task, next);
}

function* chain<A, B>(task: Task<A>, next: (value: A) => Task<B>): Task<B> {
  return yield* next(yield* task);
}

/** The result of a host's function, which may or may not be a promise. */
export function awaited<T>(result: MaybePromise<T>, alone = false): Task<T> {
  return result instanceof Promise ? promised(result, alone) : new Ready(result);
}

function* promised<T>(promise: Promise<T>, alone: boolean): Task<T> {
  return (yield { kind: "host", promise, alone }) as T;
}

/** For a plain function to return, so that its failure comes when the task is run, as a generator's would. */
export function failing(thrown: unknown): Task<never> {
  return later(() => {
    throw thrown;
  });
}

/** Starts a task at once, so that it may turn out to be ready, but keeps any failure until it is run. */
export function eagerly<T>(make: () => Task<T>): Task<T> {
  try {
    return make();
  } catch (thrown) {
    return failing(thrown);
  }
}

/** Puts off making a task until it runs, since a plain function starts its work at once. */
export function* later<T>(make: () => Task<T>): Task<T> {
  return yield* make();
}

/** For recursion that a script controls: a chain of `yield*` overflows the stack near 4,500 levels. */
export function* onFreshStack<T>(task: Task<T>): Task<T> {
  return (yield { kind: "call", task }) as T;
}

/** Runs a task outside any scheduler, for code that computes and never waits on others. */
export function finish<T>(task: Task<T>): T {
  for (let step = task.next(); ;) {
    if (step.done) return step.value;
    const wait = step.value;
    if (wait.kind === "host") wait.promise.catch(() => {});
    if (wait.kind === "block" || wait.kind === "host")
      step = task.throw!(new Error("this has to wait for a promise: use the async method"));
    else step = task.next(wait.kind === "call" ? finish(wait.task) : undefined);
  }
}

/** The same for work that may wait for the host's promises. */
export async function finishAsync<T>(task: Task<T>): Promise<T> {
  for (let step = task.next(); ;) {
    if (step.done) return step.value;
    const wait = step.value;
    if (wait.kind === "pause" || wait.kind === "block") step = task.next();
    else {
      const result = wait.kind === "host" ? wait.promise : finishAsync(wait.task);
      step = await result.then(
        (value) => task.next(value),
        (error) => task.throw!(error),
      );
    }
  }
}
