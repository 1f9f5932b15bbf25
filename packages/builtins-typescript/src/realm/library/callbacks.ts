// Node's asynchronous forms, made from the synchronous one. The work is done in a later turn of the loop.
import { requireFunction } from "../errors.ts";
import { later } from "../loop.ts";

export type Operation = (...args: never[]) => unknown;

export function withCallback(operation: Operation): (...args: unknown[]) => void {
  return (...args) => {
    const done = args.pop() as (...outcome: unknown[]) => void;
    requireFunction(done, "cb");
    later(() => done(...outcomeOf(operation, args)));
  };
}

export function withPromise(operation: Operation): (...args: unknown[]) => Promise<unknown> {
  return (...args) =>
    new Promise((resolve, reject) =>
      withCallback(operation)(...args, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
    );
}

function outcomeOf(operation: Operation, args: unknown[]): unknown[] {
  try {
    const value = operation(...(args as never[]));
    return value === undefined ? [null] : [null, value];
  } catch (thrown) {
    return [thrown];
  }
}
