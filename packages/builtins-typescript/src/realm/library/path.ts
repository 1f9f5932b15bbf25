import path from "path";
import { invalidType } from "../errors.ts";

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

Object.assign(path, { toNamespacedPath: (given: string): string => given });

export { path };
