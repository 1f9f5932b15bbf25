/** Adds properties as the language defines its own: writable, and not listed. */
export function hidden(target: object, members: object): void {
  for (const key of Reflect.ownKeys(members))
    Object.defineProperty(target, key, { value: Reflect.get(members, key), writable: true, configurable: true });
}

export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
