// The arguments of `declare` and its kin, among which `name=$value` is not split and `name=(…)` is an array.

import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { findBraces } from "../expand/braces.ts";
import { compileWord, type EmitFields } from "../expand/fields.ts";
import { FieldSink, sequence } from "../expand/sinks.ts";
import { compileText } from "../expand/word.ts";
import type { ArrayItem } from "../state/assign.ts";
import { proceed } from "../state/proceed.ts";
import { isAssociative } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import type { Argument, Assignment } from "../syntax/tree.ts";
import { type ArrayItems, compileArray } from "./assignment.ts";

const DECLARATION_BUILTINS = ["declare", "typeset", "local", "export", "readonly", "alias"];

export const isDeclaration = (words: readonly Argument[]): boolean =>
  DECLARATION_BUILTINS.includes(words[0]?.text ?? "");

/** Fields, and the array literals among them by position after the command's name. */
export class DeclarationSink extends FieldSink {
  arrays: Map<number, readonly ArrayItem[]> | undefined = undefined;
}

export function compileDeclaration(words: readonly Argument[]): (shell: Shell, sink: DeclarationSink) => Task<void> {
  const keepsArrays = words[0]!.text !== "alias";
  return sequence<DeclarationSink>(
    words.map((word) => {
      const { assignment } = word;
      if (!assignment) return compileWord(word);
      if (!("elements" in assignment.value))
        return findBraces(word.parts) ? compileWord(word) : compileScalar(assignment, assignment.value);
      const items = compileArray(assignment.value);
      return keepsArrays ? (shell, sink) => emitArray(shell, sink, assignment, items) : compileWord(word);
    }),
  );
}

const operatorOf = ({ append }: Assignment): string => (append ? "+=" : "=");

function compileScalar(assignment: Assignment, value: Argument): EmitFields {
  // The subscript is left as it was written, for the builtin to expand.
  const target =
    assignment.name + (assignment.subscript ? `[${assignment.subscript.text}]` : "") + operatorOf(assignment);
  const text = compileText(value, "assignment");
  const push = (_: Shell, sink: FieldSink, expanded: string): Task<void> => {
    sink.push(target + expanded);
    return DONE;
  };
  return (shell, sink) => proceed(text(shell), push, shell, sink);
}

function* emitArray(shell: Shell, sink: DeclarationSink, assignment: Assignment, items: ArrayItems): Task<void> {
  const { name, subscript } = assignment;
  if (subscript) throw new Failure(`${name}[${subscript.text}]: cannot assign list to array member`);
  const associative =
    sink.fields.some((field) => /^-\w*A/.test(field)) ||
    (isAssociative(shell, name) && shell.variables.localDepth === 0);
  const expanded = yield* items(shell, associative);
  sink.arrays ??= new Map();
  sink.arrays.set(sink.fields.length - 1, expanded);
  sink.push(name + operatorOf(assignment));
}
