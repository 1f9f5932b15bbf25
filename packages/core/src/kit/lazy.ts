import type { Builtin, Extension } from "./builtin.ts";

/** Some commands' names, and a function that gives those commands under those names. */
export type Family = readonly [names: readonly string[], load: () => Readonly<Record<string, Builtin>>];

/** An extension whose commands are loaded only when one of them is needed for more than its name. */
export function lazyExtension(name: string, families: readonly Family[]): Extension {
  const builtins = families.flatMap(([names, load]) => names.map((command) => standIn(command, load)));
  return { name, builtins };
}

interface StandIn extends Builtin {
  readonly load: Family[1];
}

/** A stand-in's prototype until it is first asked for something else. From then on, the real command is. */
const UNLOADED = /* @__PURE__ */ new Proxy({} as Builtin, {
  get(_, property: keyof Builtin, asked: StandIn) {
    return Object.setPrototypeOf(asked, asked.load()[asked.name]!)[property];
  },
});

function standIn(name: string, load: Family[1]): Builtin {
  return { __proto__: UNLOADED, name, load } as unknown as StandIn;
}
