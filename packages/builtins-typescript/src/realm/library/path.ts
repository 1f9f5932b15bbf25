import path from "path";
import { invalidType } from "../errors.ts";
import { host } from "../host.ts";

// The library checks types too, in other words and with no code.
for (const name of ["basename", "dirname", "extname", "isAbsolute", "join", "normalize", "parse"] as const) {
  const original = path[name] as (...args: unknown[]) => unknown;
  const checked = (...args: unknown[]): unknown => {
    for (const arg of name === "join" ? args : [args[0]])
      if (typeof arg !== "string") throw invalidType("path", "of type string", arg);
    return original(...args);
  };
  Object.assign(path, { [name]: checked });
}

Object.assign(path, {
  matchesGlob: (given: string, pattern: string): boolean => host.matchGlob([given], pattern).length > 0,
  toNamespacedPath: (given: string): string => given,
});
// The library's is null.
Reflect.deleteProperty(path, "win32");

export { path };
