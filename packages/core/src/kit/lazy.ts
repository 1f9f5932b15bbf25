import type { Builtin, Extension } from "./builtin.ts";

/** Some commands' names, and a function that gives those commands under those names. */
export type Family = readonly [names: readonly string[], load: () => Readonly<Record<string, Builtin>>];

/** An extension whose commands are loaded only when one of them is needed for more than its name. */
export function lazyExtension(name: string, families: readonly Family[]): Extension {
  const builtins = families.flatMap(([names, load]) => names.map((command) => standIn(command, load)));
  return { name, builtins };
}

function standIn(name: string, load: Family[1]): Builtin {
  let real: Builtin | undefined;
  return new Proxy({ name } as Builtin, {
    get(_, property: keyof Builtin) {
      if (property === "name") return name;
      real ??= load()[name]!;
      return real[property];
    },
  });
}
