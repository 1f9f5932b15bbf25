import { toUnicode } from "@sandshell/bashkit-base";
import { Attribute } from "../state/cell.ts";
import { enabledNames } from "../state/options.ts";
import { AssociativeArray, type ShellArray } from "../state/values.ts";
import { printFunction } from "../syntax/index.ts";
import type { Session } from "./session.ts";

type Texts = Record<string, string>;

/** A copy of what the shell keeps between calls, to look at. */
export interface ShellState {
  /** The exported variables. */
  readonly env: Texts;
  /** Every variable that holds one string, exported or not. */
  readonly variables: Texts;
  /** By name, then index. */
  readonly arrays: Record<string, Texts>;
  readonly assocArrays: Record<string, Texts>;
  /** Each as `declare -f` prints it. */
  readonly functions: Texts;
  readonly aliases: Texts;
  /** The `shopt` options that are on. */
  readonly shopt: string[];
  readonly cwd: string;
  readonly lastExitCode: number;
}

export function shellStateOf({ state, lastExitCode }: Session): ShellState {
  const cells = state.variables.visible();
  const texts = cells.filter(([, { value }]) => typeof value === "string");
  const arrays = (associative: boolean): Record<string, Texts> =>
    recordOf(
      cells.filter(([, { value }]) => typeof value === "object" && value instanceof AssociativeArray === associative),
      ({ value }) => elementsOf(value as ShellArray),
    );
  const textOf = ({ value }: { readonly value: unknown }): string => toUnicode(value as string);
  return {
    env: recordOf(
      texts.filter(([, cell]) => cell.has(Attribute.Exported)),
      textOf,
    ),
    variables: recordOf(texts, textOf),
    arrays: arrays(false),
    assocArrays: arrays(true),
    functions: recordOf(state.functions.all(), ({ definition }) =>
      toUnicode(printFunction(definition.name.text, definition.body)),
    ),
    aliases: recordOf(state.aliases.all(), toUnicode),
    shopt: enabledNames(state.shopt),
    cwd: toUnicode(state.folder),
    lastExitCode,
  };
}

const elementsOf = (array: ShellArray): Texts =>
  recordOf(
    array.keys().map((key) => [`${key}`, array.get(key)!]),
    toUnicode,
  );

/** `fromEntries` defines its keys, so `__proto__` is a name like any other. */
function recordOf<T, U>(entries: Iterable<readonly [string, T]>, convert: (value: T) => U): Record<string, U> {
  return Object.fromEntries(Array.from(entries, ([name, value]) => [toUnicode(name), convert(value)]));
}
