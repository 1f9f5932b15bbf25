// The first stage of `${…}`: finding what it is about.
import { andThen, Failure, ready, type Task } from "@sandshell/bashkit-base";
import { Attribute } from "../state/cell.ts";
import { follow, type Reference } from "../state/namerefs.ts";
import { elementsOf, readElement, readSpecial, readValue, readVariable, unbound, valueIn } from "../state/read.ts";
import { keyOf, keyOfText } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import type { Key } from "../state/values.ts";
import { isName, parseReference } from "../syntax/index.ts";
import type { Parameter } from "../syntax/tree.ts";
import type { WordCompiler } from "./compiler.ts";

/** A parameter, looked up: one value that may be unset, or the list that `@` or `*` selects. */
export type Subject =
  | {
      readonly name: string;
      readonly all: undefined;
      readonly value: string | undefined;
      readonly key: Key | undefined;
    }
  | { readonly name: string; readonly all: "@" | "*"; readonly value: readonly string[]; readonly key: undefined };

export type Lookup = (shell: Shell) => Task<Subject>;

const one = (name: string, value: string | undefined, key?: Key): Task<Subject> =>
  ready({ name, all: undefined, value, key });
const list = (name: string, all: "@" | "*", value: readonly string[]): Task<Subject> =>
  ready({ name, all, value, key: undefined });

export function compileLookup(parameter: Parameter, words: WordCompiler): Lookup {
  const { name, subscript, prefix, operator } = parameter;
  if (prefix === "!" && typeof subscript === "string" && !operator)
    return (shell) => list(name, subscript, keysOf(shell, name));
  const direct = compileDirect(parameter, words);
  if (prefix !== "!") return direct;
  return (shell) => {
    const cell = subscript === undefined ? shell.variables.find(name) : undefined;
    // For a nameref it works the other way round, and gives the target's name.
    if (cell?.has(Attribute.Nameref) && cell.value) return one(name, follow(shell, name)?.name);
    return andThen(direct(shell), (pointer) => lookUpIndirectly(shell, pointer));
  };
}

function compileDirect({ name, subscript }: Parameter, words: WordCompiler): Lookup {
  if (!isName(name)) return (shell) => lookUpSpecial(shell, name);
  if (subscript === undefined) return (shell) => lookUpVariable(shell, name);
  if (typeof subscript === "string") return (shell) => list(name, subscript, elementsOf(readValue(shell, name)));
  const text = words.text(subscript, "none");
  return (shell) => andThen(text(shell), (expanded) => lookUpElement(shell, name, keyOf(shell, name, expanded)));
}

function lookUpSpecial(shell: Shell, name: string): Task<Subject> {
  return name === "@" || name === "*" ? list(name, name, shell.positional.all()) : one(name, readSpecial(shell, name));
}

function lookUpVariable(shell: Shell, name: string): Task<Subject> {
  const cell = shell.variables.find(name);
  const text = cell?.plainText;
  if (text !== undefined) return one(name, text);
  const target = cell?.has(Attribute.Nameref) && typeof cell.value === "string" && cell.value.endsWith("]");
  return target ? lookUpReference(shell, follow(shell, name) ?? { name }) : one(name, readVariable(shell, name));
}

function lookUpElement(shell: Shell, name: string, key: Task<Key>): Task<Subject> {
  return andThen(key, (found) => one(name, readElement(shell, name, found), found));
}

function lookUpReference(shell: Shell, { name, subscript }: Reference): Task<Subject> {
  if (subscript === undefined) return one(name, readVariable(shell, name));
  if (subscript === "@" || subscript === "*") return list(name, subscript, elementsOf(readValue(shell, name)));
  return lookUpElement(shell, name, keyOfText(shell, name, subscript));
}

function lookUpIndirectly(shell: Shell, pointer: Subject): Task<Subject> {
  const text = pointer.all ? (pointer.value.length > 0 ? pointer.value.join(" ") : undefined) : pointer.value;
  if (text === undefined) {
    if (isName(pointer.name) && !shell.variables.find(pointer.name))
      throw new Failure(`${pointer.name}: invalid indirect expansion`);
    return one(`!${pointer.name}`, undefined);
  }
  if (/^(?:[0-9]+|[-@*#?$!])$/.test(text)) return lookUpSpecial(shell, text);
  const reference = parseReference(text);
  if (!reference) throw new Failure(`${text}: invalid variable name`);
  return reference.subscript === undefined ? lookUpVariable(shell, text) : lookUpReference(shell, reference);
}

function keysOf(shell: Shell, name: string): string[] {
  const value = readValue(shell, name);
  if (typeof value === "object") return value.keys().map(String);
  return value === undefined ? [] : ["0"];
}

/** `${!prefix*}` */
export function namesWithPrefix(shell: Shell, prefix: string): string[] {
  const matching = [...shell.variables.visible()].filter(
    ([name, cell]) => name.startsWith(prefix) && valueIn(shell, cell) !== undefined,
  );
  return matching.map(([name]) => name).sort();
}

/** Under `set -u`, ends the shell if the subject is unset. */
export function requireSet(shell: Shell, { name, key, value }: Subject, { prefix, braced }: Parameter): void {
  if (value !== undefined || !shell.options.nounset) return;
  const label = key === undefined ? name : `${name}[${key}]`;
  unbound(shell, prefix === "!" || braced || isName(name) ? label : `$${label}`);
}
