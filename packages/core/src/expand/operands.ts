// The text of `$(( $i + 1 ))` is new at each turn of a loop, but its shape is not. While the expansions in an expression
// give plain numbers, they are operands of code that is compiled once.

import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { type Expression, expressions, placeholder } from "../arithmetic/compile.ts";
import { evaluate, evaluateText } from "../arithmetic/evaluate.ts";
import { type Int, plainDecimal } from "../arithmetic/int64.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell } from "../state/shell.ts";
import type { Word, WordPart } from "../syntax/tree.ts";
import type { Arithmetic, WordCompiler } from "./compiler.ts";
import { type Emit, sequence, TextSink } from "./sinks.ts";

const EXPANSIONS: readonly WordPart["kind"][] = ["parameter", "arithmetic", "command", "backticks"];
/** A subscript is expanded again later, and `x$n` or `10#$n` makes one token with its neighbour. */
const NOT_JUST_OPERANDS = /\[|[\w#@\u0100-\uffff][\u0100-\uffff]|[\u0100-\uffff][\w#@]/;

class OperandSink extends TextSink {
  /** Undefined once an expansion has given anything else. */
  operands: number[] | undefined = [];
}

/** Undefined if an expansion stands anywhere but in the place of a whole number. */
export function compileWithOperands({ parts, text }: Word, words: WordCompiler): Arithmetic | undefined {
  const expression = shapeOf(parts);
  if (!expression) return undefined;
  const expand = sequence(
    parts.map((part): Emit<OperandSink> => {
      if (part.kind === "literal") return (_, sink) => addText(sink, part.text);
      const expansion = words.text({ parts: [{ kind: "double-quoted", parts: [part] }], text }, "none");
      return (shell, sink) => proceed(expansion(shell), addOperand, shell, sink);
    }),
  );
  const finish = (shell: Shell, sink: OperandSink): Task<Int> =>
    sink.operands ? evaluate(shell, expression, sink.operands) : evaluateText(shell, sink.text);
  return (shell) => {
    const sink = new OperandSink(shell);
    return proceed(expand(shell, sink), finish, shell, sink);
  };
}

function shapeOf(parts: readonly WordPart[]): Expression | undefined {
  if (!parts.every(({ kind }) => kind === "literal" || EXPANSIONS.includes(kind))) return undefined;
  let count = 0;
  const source = parts.map((part) => (part.kind === "literal" ? part.text : placeholder(count++))).join("");
  try {
    return NOT_JUST_OPERANDS.test(source) ? undefined : expressions.get(source);
  } catch (thrown) {
    // An expansion may supply an operator. If none does, the error is reported with the real text.
    if (thrown instanceof Failure) return undefined;
    throw thrown;
  }
}

function addText(sink: OperandSink, text: string): Task<void> {
  sink.add(text, "quoted");
  return DONE;
}

function addOperand(_: Shell, sink: OperandSink, text: string): Task<void> {
  // A sign could join the operator before it: `x-$n` would become `x--1`.
  const operand = text[0] === "-" ? undefined : plainDecimal(text);
  if (operand === undefined) sink.operands = undefined;
  else sink.operands?.push(operand);
  return addText(sink, text);
}
