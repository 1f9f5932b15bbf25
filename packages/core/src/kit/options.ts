// The option table, and the types that follow from it.
import { toLowerCase } from "@sandshell/bashkit-base";

/** A value that an option allows, or a list of spellings that all mean the first. */
export type Choice<Meaning extends string = string> = Meaning | readonly [Meaning, ...string[]];

export interface Option {
  /** One letter, or several that mean the same: "rR". */
  readonly short?: string;
  /** The default is the option's key in kebab case. False for none. */
  readonly long?: string | readonly string[] | false;
  /** What `--help` calls its value, if it takes one. */
  readonly value?: string;
  /** The value may be left out, so it must be attached: `-i.bak`, `--color=never`. "long" if the letter takes none. */
  readonly optional?: true | "long";
  /** The values allowed. Any unambiguous prefix is accepted, and completed. */
  readonly choices?: readonly Choice[];
  /** Every value is kept, not only the last. A flag is counted. */
  readonly repeats?: true;
  /** The real tool has it and we do not: using it is an error that says so. */
  readonly unsupported?: true;
  readonly help: string;
}

export type OptionTable = Readonly<Record<string, Option>>;

type MeaningOf<C> = C extends readonly [infer First, ...unknown[]] ? First : C;
type Text<O> = O extends { choices: readonly (infer C)[] } ? MeaningOf<C> : string;
type One<O> = O extends { optional: unknown } ? Text<O> | true : Text<O>;
type ValueOf<O> = O extends { value: string }
  ? O extends { repeats: true }
    ? readonly One<O>[]
    : One<O>
  : O extends { repeats: true }
    ? number
    : true;

export type OptionValues<Table> = { readonly [Name in keyof Table]?: ValueOf<Table[Name]> };

export interface GivenOption<Name> {
  readonly name: Name;
  readonly value: string | undefined;
  /** How many operands came before it. */
  readonly position: number;
  /** It was written with `+`, as in `declare +x`. */
  readonly negated: boolean;
}

/** A command line, parsed. */
export interface Arguments<Table> {
  readonly options: OptionValues<Table>;
  readonly operands: readonly string[];
  /** Every option in the order given, for those that override or build on each other. */
  readonly given: readonly GivenOption<keyof Table>[];
}

/** Which of some rival options came last, as with `-q` and `-v`. */
export function lastGiven<Table, Name extends keyof Table>(
  { given }: Arguments<Table>,
  ...names: Name[]
): Name | undefined {
  for (let at = given.length - 1; at >= 0; at--)
    if (names.includes(given[at]!.name as Name)) return given[at]!.name as Name;
  return undefined;
}

export function longNamesOf(key: string, { long }: Option): readonly string[] {
  if (long === false) return [];
  if (long === undefined) return [key.replace(/[A-Z]/g, (capital) => `-${toLowerCase(capital)}`)];
  return typeof long === "string" ? [long] : long;
}
