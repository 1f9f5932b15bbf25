// Compiles the parts of a word. Fields, which also take braces, splitting and globbing, are in fields.ts.

import {
  andThen,
  countOf,
  DONE,
  escapeGlob,
  escapeMatches,
  Failure,
  isReady,
  later,
  ready,
  type Task,
} from "@sandshell/bashkit-base";
import { type Expression, expressions, inExpansion } from "../arithmetic/compile.ts";
import { evaluate, evaluateText } from "../arithmetic/evaluate.ts";
import type { Int } from "../arithmetic/int64.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell, Step } from "../state/shell.ts";
import { parseWord } from "../syntax/index.ts";
import type { List, Word, WordPart } from "../syntax/tree.ts";
import type { Arithmetic, Tildes, WordCompiler } from "./compiler.ts";
import { compileWithOperands } from "./operands.ts";
import { compileParameter } from "./parameter.ts";
import { separatorsOf } from "./separators.ts";
import { compileShortcut } from "./shortcut.ts";
import { collect, type Emit, type Origin, type Sink, sequence, type Text } from "./sinks.ts";
import { namesWithPrefix } from "./subject.ts";
import { substituteCommand, substituteFile, substituteProcess } from "./substitution.ts";
import { expandTilde, findTildes, type Tilde } from "./tilde.ts";

const LONGEST_KEPT_EXPRESSION = 1024;

export const WORDS: WordCompiler = { parts: compileParts, text: compileText, arithmetic: compileExpandedArithmetic };

export function compileParts(parts: readonly WordPart[], literal: Origin, tildes: Tildes): Emit {
  return sequence(findTildes(parts, tildes).map((part) => compilePart(part, literal, tildes)));
}

function compileExpandedArithmetic(expression: Word): Arithmetic {
  const value = compileArithmetic(expression);
  return (shell) => {
    try {
      const task = value(shell);
      return isReady(task) ? task : finishExpansion(task);
    } catch (thrown) {
      throw inExpansion(thrown);
    }
  };
}

function* finishExpansion(task: Task<Int>): Task<Int> {
  try {
    return yield* task;
  } catch (thrown) {
    throw inExpansion(thrown);
  }
}

function compilePart(part: WordPart | Tilde, literal: Origin, tildes: Tildes): Emit {
  const origin = literal === "quoted" ? "quoted" : "expanded";
  switch (part.kind) {
    case "literal":
      return adding(() => part.text, literal);
    case "quoted":
      return adding(() => part.text, "quoted");
    case "double-quoted":
      return part.parts.length === 0 ? adding(() => "", "quoted") : compileParts(part.parts, "quoted", "none");
    case "tilde":
      return (shell, sink) => {
        const folder = expandTilde(shell, part.prefix);
        sink.add(folder ?? `~${part.prefix}`, folder === undefined ? literal : "quoted");
        return DONE;
      };
    case "parameter":
      return compileParameter(part, origin, tildes, WORDS);
    case "names":
      return (shell, sink) => {
        const names = namesWithPrefix(shell, part.prefix);
        sink.addList(part.all === "*" ? [names.join(separatorsOf(shell).first)] : names, origin, part.all);
        return DONE;
      };
    case "arithmetic": {
      const value = compileExpandedArithmetic(part.expression);
      const deliver = (_: Shell, sink: Sink, result: Int): Task<void> => {
        sink.add(`${result}`, origin);
        return DONE;
      };
      return (shell, sink) => proceed(value(shell), deliver, shell, sink);
    }
    case "command": {
      const file = fileReadBy(part.body);
      const path = file && compileText(file, "start");
      const body = lazily(part.body);
      return (shell, sink) =>
        path ? substituteFile(shell, path(shell), sink, origin) : substituteCommand(shell, body, sink, origin);
    }
    case "backticks": {
      const [, file] = /^[ \t]*<[ \t]*([^ \t\n<>;&|()]+)[ \t]*$/.exec(part.source) ?? [];
      if (file) return (shell, sink) => substituteFile(shell, expandText(shell, file), sink, origin);
      const body: Step = (child) =>
        child.interpreter.run(child, part.source, { label: "command substitution", firstLine: child.line });
      return (shell, sink) => substituteCommand(shell, body, sink, origin);
    }
    case "process": {
      const body = lazily(part.body);
      return adding((shell) => substituteProcess(shell, part.direction, body), "quoted");
    }
    case "bad-substitution":
      return () => {
        throw new Failure(`${part.text}: bad substitution`);
      };
  }
}

function adding(text: (shell: Shell) => string, origin: Origin): Emit {
  return (shell, sink) => {
    sink.add(text(shell), origin);
    return DONE;
  };
}

function lazily(body: List): Step {
  let step: Step | undefined;
  return (child) => {
    step ??= child.interpreter.compile(body);
    return step(child);
  };
}

/** The word of `$(< word)`. */
function fileReadBy([command, second]: List): Word | undefined {
  if (second || command?.kind !== "simple" || command.words.length + command.assignments.length > 0) return undefined;
  const [redirect, another] = command.redirects;
  return !another && redirect?.operator === "<" && !redirect.descriptor ? redirect.target : undefined;
}

/** The text of parts that have nothing to expand, with `protect` applied to what is quoted. */
export function constantText(
  parts: readonly WordPart[],
  protect?: (quoted: string) => string,
  quoted = false,
): string | undefined {
  let text = "";
  for (const part of parts) {
    if (part.kind === "double-quoted") {
      const inner = constantText(part.parts, protect, true);
      if (inner === undefined) return undefined;
      text += inner;
    } else if (part.kind === "quoted" || (part.kind === "literal" && quoted)) text += protect?.(part.text) ?? part.text;
    else if (part.kind === "literal" && !part.text.includes("~")) text += part.text;
    else return undefined;
  }
  return text;
}

/** A word as one string, with no splitting or globbing. */
export function compileText({ parts }: Word, tildes: Tildes, protect?: (quoted: string) => string): Text {
  const constant = constantText(parts, protect);
  if (constant !== undefined) {
    const result = ready(constant);
    return () => result;
  }
  const shortcut = protect ? undefined : compileShortcut(parts, false, WORDS);
  let general: Text | undefined;
  return (shell) => {
    const text = shortcut?.(shell);
    if (text !== undefined) return ready(text);
    general ??= collect(compileParts(parts, "literal", tildes), protect);
    return general(shell);
  };
}

export const compilePattern = (word: Word): Text => compileText(word, "start", escapeGlob);

/** The text of an expression. What expands inside a subscript is escaped, since a key is expanded again later. */
export function compileExpressionText(word: Word): Text {
  const { parts } = word;
  if (!word.text.includes("["))
    return compileText({ parts: [{ kind: "double-quoted", parts }], text: word.text }, "none");
  let depth = 0;
  const emits = parts.map((part): Emit => {
    const emit = compilePart(part, "quoted", "none");
    if (part.kind === "literal") depth += countOf(part.text, "[") - countOf(part.text, "]");
    if (part.kind === "literal" || depth <= 0) return emit;
    const escaped = collect(emit, protectSubscript);
    return (shell, sink) => andThen(escaped(shell), (text) => adding(() => text, "quoted")(shell, sink));
  });
  return collect(sequence(emits));
}

const protectSubscript = (text: string): string => escapeMatches(text, /[[\]$`'"\\]/g);

export function compileArithmetic(word: Word): Arithmetic {
  const [part, second] = word.parts;
  if (second || part?.kind !== "literal" || part.text.length > LONGEST_KEPT_EXPRESSION) {
    const withOperands = word.text.length <= LONGEST_KEPT_EXPRESSION && compileWithOperands(word, WORDS);
    if (withOperands) return withOperands;
    const text = compileExpressionText(word);
    return (shell) => proceed(text(shell), evaluateSource, shell, undefined);
  }
  // A syntax error is reported only when the expression runs.
  let expression: Expression | undefined;
  return (shell) => {
    expression ??= expressions.get(part.text);
    return evaluate(shell, expression);
  };
}

const evaluateSource = (shell: Shell, _: unknown, source: string): Task<Int> => evaluateText(shell, source);

/** Expands text that was not known until run time. */
export function expandText(shell: Shell, text: string): Task<string> {
  if (!/[$`'"\\]/.test(text)) return ready(text);
  return shell.nested(later(() => compileText(parseWord(text, new LiveSettings(shell)), "none")(shell)));
}
