// Words to fields: braces, then tildes and substitutions from left to right, then splitting, then globbing.

import { DONE, ENTRY_BYTES, Failure, hasGlobChars, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { proceed } from "../state/proceed.ts";
import type { Shell } from "../state/shell.ts";
import type { Argument, WordPart } from "../syntax/tree.ts";
import { type Expansion, findBraces, partsOf } from "./braces.ts";
import { expandPathname } from "./pathnames.ts";
import { compileShortcut, type Shortcut } from "./shortcut.ts";
import { type Emit, FieldSink, sequence } from "./sinks.ts";
import { compileParts, constantText, WORDS } from "./word.ts";

/** A compiled word, which adds its fields to the sink. It returns `DONE` unless it has to wait. */
export type EmitFields = Emit<FieldSink>;
export type Fields = (shell: Shell) => Task<readonly string[]>;

export function compileFields(words: readonly Argument[]): Fields {
  const constants = words.map(constantField);
  if (!constants.includes(undefined)) {
    const result = ready(constants as string[]);
    return () => result;
  }
  const shortcuts = words.map(({ parts }, index) =>
    constants[index] === undefined ? compileShortcut(parts, true, WORDS) : null,
  );
  const hasShortcuts = !shortcuts.includes(undefined);
  let emit: EmitFields | undefined;
  return (shell) => {
    const fields = hasShortcuts && takeShortcuts(shell, constants.slice(), shortcuts);
    if (fields) return ready(fields);
    emit ??= sequence(words.map(compileWord));
    const sink = new FieldSink(shell);
    return proceed(emit(shell, sink), fieldsIn, shell, sink);
  };
}

/** Fills the gaps between the constant fields, or gives up. */
function takeShortcuts(
  shell: Shell,
  fields: (string | undefined)[],
  shortcuts: readonly (Shortcut | null | undefined)[],
): string[] | undefined {
  for (let index = 0; index < fields.length; index++) {
    fields[index] ??= shortcuts[index]!(shell);
    if (fields[index] === undefined) return undefined;
  }
  return fields as string[];
}

const fieldsIn = (_: Shell, sink: FieldSink): Task<string[]> => ready(sink.fields);

export const expandFields = (shell: Shell, word: Argument): Task<readonly string[]> => compileFields([word])(shell);

/** The one field of a word that has nothing to expand. */
export function constantField({ parts, text }: Argument): string | undefined {
  if (text === "[") return text;
  for (const part of parts) if (part.kind === "literal" && MAY_EXPAND.test(part.text)) return undefined;
  return constantText(parts);
}

/** A glob, a tilde, or a stand-in for another part. */
const MAY_EXPAND_FURTHER = /[*?[(~\u0100-\uffff]/;
const MAY_EXPAND = /[*?[({]/;

export function compileWord(word: Argument): EmitFields {
  const constant = constantField(word);
  if (constant !== undefined) {
    return (_, sink) => {
      sink.push(constant);
      return DONE;
    };
  }
  const plain = ended(
    word.assignment ? compileLikeAssignment(word.parts) : compileParts(word.parts, "literal", "start"),
  );
  const braces = findBraces(word.parts);
  if (!braces) return plain;
  return (shell, sink) => (shell.options.braceexpand ? emitEach(shell, sink, braces, word.parts) : plain(shell, sink));
}

/** In any word of the form `name=value`, tildes expand as they would in an assignment. */
function compileLikeAssignment(parts: readonly WordPart[]): Emit {
  const [first, ...rest] = parts;
  const valueStart = first?.kind === "literal" ? first.text.indexOf("=") + 1 : 0;
  if (first?.kind !== "literal" || valueStart === 0) return compileParts(parts, "literal", "none");
  return sequence([
    compileParts([{ kind: "literal", text: first.text.slice(0, valueStart) }], "literal", "none"),
    compileParts([{ kind: "literal", text: first.text.slice(valueStart) }, ...rest], "literal", "assignment"),
  ]);
}

function ended(emit: Emit): EmitFields {
  return (shell, sink) => proceed(emit(shell, sink), endWord, shell, sink);
}

function endWord(shell: Shell, sink: FieldSink): Task<void> {
  sink.endWord();
  return sink.candidates ? expandGlobs(shell, sink) : DONE;
}

function* emitEach(shell: Shell, sink: FieldSink, braces: Expansion, parts: readonly WordPart[]): Task<void> {
  shell.process.admit(braces.count * ENTRY_BYTES);
  const isPlain = parts.every((part) => part.kind === "literal" && !MAY_EXPAND_FURTHER.test(part.text));
  for (let index = 0; index < braces.count; index++) {
    const result = braces.at(index);
    if (shell.process.step(1 + (result.length >>> 3))) yield PAUSE;
    if (!isPlain && MAY_EXPAND_FURTHER.test(result))
      yield* ended(compileParts(partsOf(result, parts), "literal", "start"))(shell, sink);
    else if (result !== "") sink.push(result);
  }
}

function* expandGlobs(shell: Shell, sink: FieldSink): Task<void> {
  const { shopt, options } = shell;
  const patterns = new Map(sink.candidates!.map(({ index, pattern }) => [index, pattern]));
  const first = sink.candidates![0]!.index;
  sink.candidates = undefined;
  if (options.noglob) return;
  for (const [offset, field] of sink.fields.splice(first).entries()) {
    if (shell.process.step()) yield PAUSE;
    const pattern = patterns.get(first + offset);
    const isGlob = pattern !== undefined && hasGlobChars(pattern, shopt.extglob);
    const paths = isGlob ? yield* expandPathname(shell, pattern) : [field];
    if (paths.length === 0 && shopt.failglob) throw new Failure(`no match: ${field}`);
    if (paths.length === 0 && !shopt.nullglob) sink.push(field);
    for (const path of paths) sink.push(path);
  }
}
