import { addMissing, addMissingFunctions } from "../../missing.ts";

type Callable = (this: unknown, ...args: unknown[]) => unknown;

/** What `mock` and `t.mock` are. */
export class MockTracker {
  readonly #undos: (() => void)[] = [];

  fn(original: Callable = () => {}, implementation = original): Callable {
    return this.#track(original, implementation, () => {});
  }

  method(target: Record<string, Callable>, name: string, implementation = target[name]!): Callable {
    const original = target[name]!;
    target[name] = this.#track(original, implementation, () => Object.assign(target, { [name]: original }));
    return target[name];
  }

  restoreAll(): void {
    for (const undo of this.#undos.toReversed()) undo();
  }

  reset(): void {
    this.restoreAll();
    this.#undos.length = 0;
  }

  #track(original: Callable, first: Callable, putBack: () => void): Callable {
    const once = new Map<number, Callable>();
    let implementation = first;
    const mock = {
      calls: [] as object[],
      callCount: (): number => mock.calls.length,
      resetCalls(): void {
        mock.calls = [];
      },
      mockImplementation(next: Callable): void {
        implementation = next;
      },
      mockImplementationOnce: (next: Callable, call?: number): void => void once.set(call ?? mock.calls.length, next),
      restore(): void {
        implementation = original;
        putBack();
      },
    };
    function mocked(this: unknown, ...args: unknown[]): unknown {
      const call = { arguments: args, error: undefined as unknown, result: undefined as unknown, this: this };
      try {
        call.result = (once.get(mock.calls.length) ?? implementation).apply(this, args);
        return call.result;
      } catch (thrown) {
        call.error = thrown;
        throw thrown;
      } finally {
        mock.calls.push(call);
      }
    }
    this.#undos.push(mock.restore);
    return Object.assign(mocked, { mock });
  }
}

addMissingFunctions("mock", MockTracker.prototype, "getter setter property module");
addMissing("mock", MockTracker.prototype, [["timers", false]]);
