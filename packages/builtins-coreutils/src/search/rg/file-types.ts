import { compareBytes, ENTRY_BYTES, Failure, type Meter } from "@sandshell/bashkit-base";
import { DEFAULT_TYPES } from "./default-types.ts";
import type { RgArguments } from "./options.ts";
import { Rules } from "./rules.ts";

type Types = ReadonlyMap<string, readonly string[]>;

let defaultTypes: Types | undefined;

/** `-t` and `-T`, as rules for a file's name. */
export function typeRules(args: RgArguments, meter: Meter): Rules {
  const rules = new Rules(meter);
  let types: Types | undefined = args.options.typeAdd && typesOf(args, meter);
  for (const [option, sign] of [
    ["type", ""],
    ["typeNot", "!"],
  ]) {
    for (const { name, value = "" } of args.given) {
      if (name !== option) continue;
      types ??= typesOf(args, meter);
      const globs = value === "all" ? [...types.values()].flat() : types.get(value);
      if (!globs) throw new Failure(`unrecognized file type: ${value}`);
      for (const glob of globs) rules.add(sign + glob, false);
    }
  }
  return rules;
}

export function listTypes(args: RgArguments, meter: Meter): string {
  return [...typesOf(args, meter)]
    .sort(([a], [b]) => compareBytes(a, b))
    .map(([name, globs]) => `${name}: ${globs.toSorted(compareBytes).join(", ")}\n`)
    .join("");
}

function typesOf({ options: { typeClear = [], typeAdd = [] } }: RgArguments, meter: Meter): Types {
  defaultTypes ??= new Map(
    DEFAULT_TYPES.split("\n")
      .map((line) => line.split(/[:,] /))
      .map(([name, ...globs]) => [name!, globs]),
  );
  if (typeClear.length + typeAdd.length === 0) return defaultTypes;
  const types = new Map(defaultTypes);
  for (const name of typeClear) types.delete(name);
  for (const definition of typeAdd) {
    const [, name, included, glob] = /^(?!all:)([A-Za-z0-9]+):(?:include:([^:]+)|([^:]+))$/.exec(definition) ?? [];
    const lists = included?.split(",").map((other) => types.get(other)) ?? [[glob!]];
    if (name === undefined || !lists.every((list) => list !== undefined)) {
      throw new Failure("invalid definition (format is type:glob, e.g., html:*.html)");
    }
    const size = lists.reduce((sum, list) => sum + list.length, types.get(name)?.length ?? 0);
    meter.hold(size * ENTRY_BYTES);
    types.set(name, [...(types.get(name) ?? []), ...lists.flat()]);
  }
  return types;
}
