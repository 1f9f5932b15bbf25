import { Fatal } from "../errors.ts";
import { Exit, nextFile, nextRecord } from "../runtime/flow.ts";
import type { Code } from "../runtime/instruction.ts";
import { sprintf } from "../runtime/printf.ts";
import { keysInOrder } from "../runtime/sorting.ts";
import { KeyCursor } from "../runtime/stack.ts";
import { type Expression, RECORD, type Statement, type StatementOf } from "../syntax/tree.ts";
import type { Label } from "./builder.ts";
import { compileList } from "./calls.ts";
import type { Compiler, Loop } from "./compiler.ts";
import { asNumber, asPrinted, asStored, asTest, asText, type Operand, scalar } from "./operand.ts";
import { comparison, joining } from "./operators.ts";
import { compileArray, compileElement, compileReference } from "./places.ts";
import { compileRegex } from "./regexes.ts";

export function compileStatement(compiler: Compiler, node: Statement): void {
  compiler.where = node.where;
  compiler.scoped(() => compileAction(compiler, node));
}

/** Goes to `otherwise` if the test fails. */
export function compileTest(compiler: Compiler, test: Expression, otherwise: Label): void {
  compiler.scoped(() => compiler.unless(asTest(compiler.expression(test)), otherwise));
}

function compileAction(compiler: Compiler, node: Statement): void {
  switch (node.kind) {
    case "block":
      for (const statement of node.body) compileStatement(compiler, statement);
      break;
    case "expression":
      compileEffect(compiler, node.expression);
      break;
    case "print":
    case "printf":
      compileOutput(compiler, node);
      break;
    case "if":
      compileIf(compiler, node);
      break;
    case "loop":
      compileLoop(compiler, node);
      break;
    case "forIn":
      compileForIn(compiler, node);
      break;
    case "switch":
      compileSwitch(compiler, node);
      break;
    case "delete":
      compileDelete(compiler, node);
      break;
    case "break":
    case "continue":
      compileLoopJump(compiler, node.kind);
      break;
    case "next":
    case "nextfile":
      compileNext(compiler, node.kind);
      break;
    case "exit":
      compileExit(compiler, node.value);
      break;
    case "return":
      compileReturn(compiler, node.value);
      break;
  }
}

function compileEffect(compiler: Compiler, expression: Expression): void {
  compiler.do(compiler.expression(expression).code);
  const field = expression.kind === "assignment" && expression.target.kind === "field" ? expression.target : undefined;
  // A new record may be slow to split, and here that can pause.
  if (field?.index.kind === "constant" && field.index.value === 0) compiler.run((awk) => awk.record.split());
}

function compileOutput(compiler: Compiler, { kind, args, to }: StatementOf<"print" | "printf">): void {
  const compileText = (): Code<string> => (kind === "print" ? compileLine : compileFormat)(compiler, args);
  if (!to) {
    const text = compileText();
    compiler.do((awk) => awk.print(text(awk)));
    return;
  }
  const [name, text] = compiler.inOrder([() => asText(compiler.expression(to.name)), compileText]);
  compiler.run((awk) => awk.streams.write(to.mode, name(awk), text(awk)));
}

function compileLine(compiler: Compiler, args: readonly Expression[]): Code<string> {
  const parts = compiler.operands(args.length > 0 ? args : [RECORD]).map(asPrinted);
  const line = joining(parts, (awk) => awk.settings.outputFieldSeparator);
  return (awk) => awk.join(line(awk), awk.settings.outputRecordSeparator);
}

function compileFormat(compiler: Compiler, [first, ...rest]: readonly Expression[]): Code<string> {
  if (!first)
    return () => {
      throw new Fatal("printf: no arguments");
    };
  const [format, values] = compiler.inOrder([
    () => asText(compiler.expression(first)),
    () => compileList(compiler, rest),
  ]);
  return (awk) => sprintf(awk, format(awk), values(awk));
}

function compileIf(compiler: Compiler, { clauses, otherwise }: StatementOf<"if">): void {
  const end = compiler.label();
  for (const { test, body, where } of clauses) {
    const next = compiler.label();
    compiler.where = where;
    compileTest(compiler, test, next);
    compileStatement(compiler, body);
    compiler.jump(end);
    compiler.place(next);
  }
  if (otherwise) compileStatement(compiler, otherwise);
  compiler.place(end);
}

function compileBody(compiler: Compiler, loop: Loop, body: readonly Statement[]): void {
  const outer = compiler.loop;
  compiler.loop = loop;
  for (const statement of body) compileStatement(compiler, statement);
  compiler.loop = outer;
}

function compileLoop(compiler: Compiler, { start, test, step, body, testsFirst, where }: StatementOf<"loop">): void {
  const [top, next, check, end] = [compiler.label(), compiler.label(), compiler.label(), compiler.label()];
  if (start) compileStatement(compiler, start);
  if (testsFirst) compiler.jump(check);
  compiler.place(top);
  compileBody(compiler, { break: end, continue: next }, [body]);
  compiler.place(next);
  if (step) compileStatement(compiler, step);
  compiler.place(check);
  compiler.where = where;
  compileTest(compiler, test ?? { kind: "constant", value: 1 }, end);
  compiler.jump(top);
  compiler.place(end);
}

/** It visits the keys that the array had at the start, even those deleted since. */
function compileForIn(compiler: Compiler, node: StatementOf<"forIn">): void {
  const array = compileArray(compiler, node.array);
  const keys = compiler.wait((awk) => keysInOrder(awk, array(awk)));
  const cursor = compiler.settle((awk) => new KeyCursor(keys(awk)));
  const variable = compileReference(compiler, node.key);
  const [top, end] = [compiler.label(), compiler.label()];
  compiler.place(top);
  compiler.unless((awk) => {
    const key = cursor(awk).next();
    if (key !== undefined) variable(awk).write(`${key}`, awk.meter);
    return key !== undefined;
  }, end);
  compileBody(compiler, { break: end, continue: top }, [node.body]);
  compiler.jump(top);
  compiler.place(end);
}

function compileSwitch(compiler: Compiler, { subject, cases }: StatementOf<"switch">): void {
  const value = scalar(compiler.settle(asStored(compiler.expression(subject))));
  const starts = cases.map(() => compiler.label());
  const end = compiler.label();
  for (const [at, { label }] of cases.entries()) {
    if (!label) continue;
    const matches = compileCaseTest(compiler, value, label);
    compiler.unless((awk) => !matches(awk), starts[at]!);
  }
  compiler.jump(starts[cases.findIndex(({ label }) => !label)] ?? end);
  for (const [at, { body }] of cases.entries()) {
    compiler.place(starts[at]!);
    compileBody(compiler, { break: end, continue: compiler.loop?.continue }, body);
  }
  compiler.place(end);
}

function compileCaseTest(compiler: Compiler, value: Operand, label: Expression): Code<boolean> {
  if (label.kind !== "regex") return comparison("==", value, compiler.expression(label));
  const [text, regex] = [asText(value), compileRegex(compiler, label)];
  return compiler.wait((awk) => regex(awk).test(text(awk), awk.meter));
}

function compileDelete(compiler: Compiler, { target }: StatementOf<"delete">): void {
  if (target.kind === "variable") {
    const array = compileArray(compiler, target);
    compiler.do((awk) => array(awk).clear());
  } else {
    const [array, key] = compileElement(compiler, target.array, target.subscripts);
    compiler.do((awk) => array(awk).delete(key(awk)));
  }
}

function compileLoopJump(compiler: Compiler, keyword: "break" | "continue"): void {
  const target = compiler.loop?.[keyword];
  if (!target)
    throw compiler.error(`\`${keyword}' is not allowed outside a loop${keyword === "break" ? " or switch" : ""}`);
  compiler.jump(target);
}

function compileNext(compiler: Compiler, keyword: "next" | "nextfile"): void {
  const { phase = "main" } = compiler;
  if (phase !== "main" && (keyword === "next" || phase !== "BEGINFILE"))
    throw compiler.error(`\`${keyword}' used in ${phase} action`);
  compiler.transfer(keyword === "next" ? nextRecord : nextFile);
}

function compileExit(compiler: Compiler, value: Expression | undefined): void {
  const status = value && asNumber(compiler.expression(value));
  compiler.do((awk) => {
    if (status) awk.status = status(awk) & 0xff;
    throw new Exit();
  });
}

export function compileReturn(compiler: Compiler, value?: Expression): void {
  const result = value ? asStored(compiler.expression(value)) : () => null;
  compiler.transfer((awk) => awk.stack.leave(result(awk)));
}
