import { unavailable } from "./errors.ts";

export type Member = readonly [name: string, isFunction: boolean];

/** Each member that `target` lacks becomes one that says so: a function when it is called, and a value when it is read. */
export function addMissing(owner: string, target: object, members: readonly Member[]): void {
  for (const [name, isFunction] of members) {
    if (name in target) continue;
    // Not an arrow, so that `new` gets the same answer.
    function missing(): never {
      throw unavailable(`${owner}.${name}`);
    }
    const set = (value: unknown): void => void Object.defineProperty(target, name, { value, writable: true });
    if (isFunction) Object.assign(target, { [name]: missing });
    else Object.defineProperty(target, name, { get: missing, set, configurable: true });
  }
}

/** The same for functions, by their names with spaces between. */
export function addMissingFunctions(owner: string, target: object, names: string): void {
  addMissing(
    owner,
    target,
    names.split(" ").map((name) => [name, true]),
  );
}
