// `$name` and `${…}`: look up the subject, apply the operator, and hand the result to the sink.

import { andThen, ENTRY_BYTES, escapeGlob, Failure, type Glob, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import type { Int } from "../arithmetic/int64.ts";
import { assign, assignElement } from "../state/assign.ts";
import { proceed } from "../state/proceed.ts";
import { fatal, readElement, readValue, readVariable, unbound } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { isName } from "../syntax/index.ts";
import type { Operator, Parameter } from "../syntax/tree.ts";
import type { Tildes, WordCompiler } from "./compiler.ts";
import { globCache } from "./patterns.ts";
import { separatorsOf } from "./separators.ts";
import { collect, type Emit, type Origin, pour, type Sink } from "./sinks.ts";
import { lengthOf, slice } from "./slice.ts";
import { compileLookup, requireSet, type Subject } from "./subject.ts";
import { changeCase, protectReplacement, replace, strip } from "./text-operators.ts";
import { transformText, transformWhole } from "./transform.ts";

type Result = string | readonly string[] | undefined;
type Apply = (shell: Shell, subject: Subject) => Task<Result>;

export function compileParameter(parameter: Parameter, origin: Origin, tildes: Tildes, words: WordCompiler): Emit {
  const { name, prefix, subscript, operator } = parameter;
  if (prefix === "#" && typeof subscript === "string")
    return (shell, sink) => pour(shell, sink, `${sizeOf(shell, name, subscript)}`, origin);
  const lookUp = compileLookup(parameter, words);
  if (operator?.kind === "default") {
    const choose = compileDefault(operator, origin, tildes, words);
    return (shell, sink) => proceed(lookUp(shell), choose, shell, sink);
  }
  const apply = compileApply(parameter, words);
  const deliver = (shell: Shell, sink: Sink, result: Result): Task<void> =>
    pour(shell, sink, result ?? "", origin, "@");
  const deliverJoined = (shell: Shell, sink: Sink, result: Result): Task<void> =>
    pour(shell, sink, result ?? "", origin, "*");
  const use = (shell: Shell, sink: Sink, subject: Subject): Task<void> => {
    requireSet(shell, subject, parameter);
    if (!apply) return pour(shell, sink, subject.value ?? "", origin, subject.all);
    return proceed(apply(shell, subject), subject.all === "*" ? deliverJoined : deliver, shell, sink);
  };
  return (shell, sink) => proceed(lookUp(shell), use, shell, sink);
}

/** What becomes of the subject, for any operator but `${x-word}` and its kin. */
export function compileApply({ prefix, operator }: Parameter, words: WordCompiler): Apply | undefined {
  if (prefix === "#") return measure;
  return operator && operator.kind !== "default" ? compileOperator(operator, words) : undefined;
}

const measure: Apply = (shell, { all, value }) => ready(`${all ? value.length : lengthOf(shell, value ?? "")}`);

function sizeOf(shell: Shell, name: string, subscript: string): number {
  const value = readValue(shell, name);
  if (value === undefined && shell.options.nounset)
    unbound(shell, shell.variables.find(name) ? `${name}[${subscript}]` : name);
  return typeof value === "object" ? value.size : Number(value !== undefined);
}

function compileOperator(operator: Exclude<Operator, { kind: "default" }>, words: WordCompiler): Apply {
  if (operator.kind === "slice") {
    const offset = words.arithmetic(operator.offset);
    const length = operator.length && words.arithmetic(operator.length);
    return (shell, subject) => {
      if (subject.value === undefined) return ready(undefined);
      return andThen(offset(shell), (start) =>
        andThen<Int | undefined, Result>(length?.(shell) ?? ready(undefined), (count) =>
          ready(slice(shell, subject, Number(start), length && Number(count), operator.length?.text ?? "")),
        ),
      );
    };
  }
  if (operator.kind === "transform") {
    const { letter } = operator;
    return (shell, subject) => {
      const whole = transformWhole(shell, subject, letter);
      return whole !== undefined
        ? ready(whole)
        : each(shell, subject, (_, text, name) => transformText(shell, text, letter, name, words), subject.name);
    };
  }
  const pattern = words.text(operator.pattern, "start", escapeGlob);
  const withPattern = (use: (shell: Shell, subject: Subject, source: string) => Task<Result>): Apply => {
    return (shell, subject) =>
      subject.value === undefined ? ready(undefined) : proceed(pattern(shell), use, shell, subject);
  };
  const globFor = globCache(operator.kind === "replace");
  switch (operator.kind) {
    case "strip": {
      const change = (shell: Shell, text: string, glob: Glob): Task<string> => strip(shell, text, operator, glob);
      return withPattern((shell, subject, source) => each(shell, subject, change, globFor(shell, source)));
    }
    case "case": {
      const change = (shell: Shell, text: string, glob?: Glob): Task<string> => changeCase(shell, text, operator, glob);
      return withPattern((shell, subject, source) =>
        each(shell, subject, change, source ? globFor(shell, source) : undefined),
      );
    }
    case "replace": {
      const replacement = words.text(operator.by, "start", protectReplacement);
      const change = (shell: Shell, text: string, [glob, by]: [Glob, string]): Task<string> =>
        replace(shell, text, operator, glob, by);
      return withPattern((shell, subject, source) =>
        andThen(replacement(shell), (by) => {
          if (source === "" && operator.where !== "#" && operator.where !== "%") return ready(subject.value);
          return each(shell, subject, change, [globFor(shell, source), by]);
        }),
      );
    }
  }
}

type Change<Operand> = (shell: Shell, text: string, operand: Operand) => Task<string>;

/** A scalar is a list of one. */
function each<Operand>(shell: Shell, { all, value }: Subject, change: Change<Operand>, operand: Operand): Task<Result> {
  if (all) return eachOf(shell, value, change, operand);
  if (value === undefined) return ready(undefined);
  shell.process.step(value.length >> 6);
  return change(shell, value, operand);
}

function* eachOf<Operand>(
  shell: Shell,
  items: readonly string[],
  change: Change<Operand>,
  operand: Operand,
): Task<string[]> {
  const results: string[] = [];
  let bytes = 0;
  for (const item of items) {
    if (shell.process.step(1 + (item.length >> 6))) yield PAUSE;
    const result = yield* change(shell, item, operand);
    bytes += result.length + ENTRY_BYTES;
    shell.process.admit(bytes);
    results.push(result);
  }
  return results;
}

/** `${x-word}`, `${x=word}`, `${x?word}` and `${x+word}` */
function compileDefault(
  { action, colon, word }: Extract<Operator, { kind: "default" }>,
  origin: Origin,
  outerTildes: Tildes,
  words: WordCompiler,
): (shell: Shell, sink: Sink, subject: Subject) => Task<void> {
  const tildes = origin === "quoted" ? "none" : outerTildes === "none" ? "start" : outerTildes;
  const emitWord = words.parts(word.parts, origin, tildes);
  const wordText = collect(emitWord);
  return (shell, sink, subject) => {
    const missing = isMissing(shell, subject, colon, origin);
    if (action === "+" && missing)
      return pour(shell, sink, subject.all && subject.value.length === 0 ? [] : "", origin, subject.all);
    if (action !== "+" && !missing) return pour(shell, sink, subject.value ?? "", origin, subject.all);
    if (action === "=") return assignDefault(shell, sink, subject, wordText(shell), origin);
    if (action === "?") {
      const usual = colon ? "parameter null or not set" : "parameter not set";
      return andThen(wordText(shell), (message) =>
        fatal(shell, `${labelOf(subject)}: ${word.parts.length > 0 ? message : usual}`),
      );
    }
    sink.add("", origin);
    return emitWord(shell, sink);
  };
}

function labelOf({ name, key, all }: Subject): string {
  const subscript = key ?? (isName(name) ? all : undefined);
  return subscript === undefined ? name : `${name}[${subscript}]`;
}

function isMissing(shell: Shell, { all, value }: Subject, emptyCounts: boolean, origin: Origin): boolean {
  if (!all) return value === undefined || (emptyCounts && value === "");
  if (value.length === 0 || !emptyCounts) return value.length === 0;
  const joinsWithNothing = all === "*" && origin === "quoted" && separatorsOf(shell).first === "";
  return (value.length === 1 || joinsWithNothing) && value.every((item) => item === "");
}

function* assignDefault(shell: Shell, sink: Sink, subject: Subject, word: Task<string>, origin: Origin): Task<void> {
  const { name, key, all } = subject;
  if (!isName(name)) throw new Failure(`$${name}: cannot assign in this way`);
  if (all) throw new Failure(`${labelOf(subject)}: bad array subscript`);
  const text = yield* word;
  yield* key === undefined ? assign(shell, name, text) : assignElement(shell, name, key, text);
  sink.add((key === undefined ? readVariable(shell, name) : readElement(shell, name, key)) ?? text, origin);
}
