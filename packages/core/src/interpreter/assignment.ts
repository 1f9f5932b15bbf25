// `name=value` as syntax: on its own, before a command, or as an argument of `declare`.

import { andThen, ENTRY_BYTES, Failure, PAUSE, quoteIfNeeded, ready, type Task } from "@sandshell/bashkit-base";
import { findBraces } from "../expand/braces.ts";
import { compileFields, type Fields } from "../expand/fields.ts";
import type { Text } from "../expand/sinks.ts";
import { compileArithmetic, compileText } from "../expand/word.ts";
import { type ArrayItem, AssignmentError, assign, assignArray, assignElement, assignInteger } from "../state/assign.ts";
import { Attribute } from "../state/cell.ts";
import { followName } from "../state/namerefs.ts";
import { proceed } from "../state/proceed.ts";
import { readVariable } from "../state/read.ts";
import { isAssociative, keyOf } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import type { ArrayLiteral, Assignment } from "../syntax/tree.ts";
import { trace } from "./trace.ts";

export type ArrayItems = (shell: Shell, associative: boolean) => Task<readonly ArrayItem[]>;

interface Element {
  readonly fields: Fields;
  /** Braces make `[k]={a,b}` ordinary words, in an indexed array. */
  readonly hasBraces: boolean;
  /** An associative array's words are not split. */
  readonly text: Text;
  readonly keyed: { readonly key: Text; readonly append: boolean } | undefined;
}

export function compileArray({ elements }: ArrayLiteral): ArrayItems {
  const compiled = elements.map(({ word, keyed }) => ({
    fields: compileFields([word]),
    hasBraces: keyed !== undefined && findBraces(word.parts) !== undefined,
    text: keyed ? compileText(keyed.value, "assignment") : (shell: Shell) => compileText(word, "start")(shell),
    keyed: keyed && { key: compileText(keyed.key, "none"), append: keyed.append },
  }));
  const words = elements.some(({ keyed }) => keyed) ? undefined : compileFields(elements.map(({ word }) => word));
  return (shell, associative) => (words && !associative ? words(shell) : expandElements(shell, compiled, associative));
}

function* expandElements(shell: Shell, elements: readonly Element[], associative: boolean): Task<ArrayItem[]> {
  const items: ArrayItem[] = [];
  let bytes = 0;
  for (const { fields, text, keyed: written, hasBraces } of elements) {
    const keyed = hasBraces && !associative ? undefined : written;
    const key = keyed && (yield* keyed.key(shell));
    for (const value of keyed || associative ? [yield* text(shell)] : yield* fields(shell)) {
      bytes += value.length + ENTRY_BYTES;
      shell.process.admit(bytes);
      if (shell.process.step()) yield PAUSE;
      items.push(keyed ? { key: key!, append: keyed.append, value } : value);
    }
  }
  return items;
}

export interface CompiledAssignment {
  /** As a command of its own. */
  perform(shell: Shell): Task<void>;
  /** Before a command: into the temporary scope of that depth, and exported. */
  bind(shell: Shell, depth: number): Task<void>;
}

export function compileAssignment(assignment: Assignment): CompiledAssignment {
  const { name, append, subscript, value } = assignment;
  if ("elements" in value) {
    const items = compileArray(value);
    const asText = ready(assignment.text.slice(assignment.text.indexOf("=") + 1));
    return {
      perform(shell) {
        if (subscript || shell.options.xtrace) return performArray(shell, assignment, items);
        return proceed(items(shell, isAssociative(shell, name)), append ? appendItems : assignArray, shell, name);
      },
      bind: (shell, depth) => bind(shell, depth, assignment, asText),
    };
  }
  const text = compileText(value, "assignment");
  const key = subscript && compileText(subscript, "none");
  const [only, second] = value.parts;
  const integer = only?.kind === "arithmetic" && !second && !append ? compileArithmetic(only.expression) : undefined;
  const store = append ? appendTo : assign;
  return {
    perform(shell) {
      if (shell.options.xtrace) return performTraced(shell, assignment, text, key);
      if (key) return andThen(text(shell), (expanded) => storeElement(shell, assignment, key, expanded));
      return integer ? proceed(integer(shell), assignInteger, shell, name) : proceed(text(shell), store, shell, name);
    },
    bind: (shell, depth) => bind(shell, depth, assignment, text(shell)),
  };
}

const appendItems = (shell: Shell, name: string, items: readonly ArrayItem[]): Task<void> =>
  assignArray(shell, name, items, true);
const appendTo = (shell: Shell, name: string, text: string): Task<void> => assign(shell, name, text, true);

function* performTraced(shell: Shell, assignment: Assignment, text: Text, key: Text | undefined): Task<void> {
  const value = yield* text(shell);
  yield* traceAssignment(shell, assignment, value);
  yield* key ? storeElement(shell, assignment, key, value) : assign(shell, assignment.name, value, assignment.append);
}

function storeElement(shell: Shell, { name, append, subscript }: Assignment, key: Text, value: string): Task<void> {
  const { text } = subscript!;
  return andThen(key(shell), (expanded) => {
    if (isAssociative(shell, name) ? expanded === "" : text === "" || text === "@" || text === "*")
      throw new AssignmentError(`${name}[${text}]: bad array subscript`);
    return andThen(keyOf(shell, name, expanded), (found) => assignElement(shell, name, found, value, append));
  });
}

function* performArray(shell: Shell, { name, append, subscript, text }: Assignment, items: ArrayItems): Task<void> {
  if (subscript) throw new Failure(`${name}[${subscript.text}]: cannot assign list to array member`);
  if (shell.options.xtrace) yield* trace(shell, text);
  yield* assignArray(shell, name, yield* items(shell, isAssociative(shell, name)), append);
}

function* bind(shell: Shell, depth: number, assignment: Assignment, text: Task<string>): Task<void> {
  const { variables } = shell;
  const name = followName(shell, assignment.name);
  const value = yield* text;
  const outer = variables.find(name);
  if (assignment.subscript) return shell.warn(`\`${name}[${assignment.subscript.text}]': not a valid identifier`);
  if (outer?.has(Attribute.Readonly)) return shell.warn(`${name}: readonly variable`);
  if (shell.options.xtrace) yield* traceAssignment(shell, assignment, value);
  const before = assignment.append ? (readVariable(shell, name) ?? "") : "";
  const cell = variables.editAt(name, depth);
  cell.attributes = Attribute.Exported | Attribute.Temporary;
  variables.setText(cell, before + value);
}

function traceAssignment(shell: Shell, { name, subscript, append }: Assignment, value: string): Task<void> {
  return trace(
    shell,
    `${name}${subscript ? `[${subscript.text}]` : ""}${append ? "+=" : "="}${value && quoteIfNeeded(value)}`,
  );
}
