// The libraries that bring no types. Those named after Node's modules go by Node's.

declare module "@pkgjs/parseargs" {
  export const parseArgs: typeof import("util").parseArgs;
}

declare module "@ungap/structured-clone" {
  export function serialize(value: unknown): unknown;
  export function deserialize(serialized: unknown): unknown;
}

declare module "assert/build/internal/util/comparisons.js" {
  export function isDeepStrictEqual(a: unknown, b: unknown): boolean;
}
