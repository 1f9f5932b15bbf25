import type { AsyncLocalStorage } from "node:async_hooks";

/** A value that code inherits from whoever called it. */
export interface AsyncScope<T> {
  get(): T | undefined;
  run<R>(value: T, callback: () => R): R;
}

/** It follows `await` on Node, Bun, Deno and workerd. Elsewhere it lasts only until the first one. */
export function asyncScope<T>(): AsyncScope<T> {
  let storage: AsyncLocalStorage<T> | undefined;
  let current: T | undefined;
  return {
    get: () => current ?? storage?.getStore(),
    run(value, callback) {
      const hooks = storage ? undefined : globalThis.process?.getBuiltinModule?.("node:async_hooks");
      if (hooks) storage = new hooks.AsyncLocalStorage();
      const outer = current;
      current = value;
      try {
        return storage ? storage.run(value, callback) : callback();
      } finally {
        current = outer;
      }
    },
  };
}
