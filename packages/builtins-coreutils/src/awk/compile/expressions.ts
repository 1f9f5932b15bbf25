import type { Code } from "../runtime/instruction.ts";
import type { Pattern, Scalar } from "../runtime/values.ts";
import { type Expression, type ExpressionOf, RECORD } from "../syntax/tree.ts";
import { compileAssignment, compileGetline, compileIncrement } from "./assignments.ts";
import { hasInstructions } from "./builder.ts";
import { compileBuiltin, compileCall, compileIndirectCall } from "./calls.ts";
import type { Compiler } from "./compiler.ts";
import {
  asNumber,
  asScalar,
  asStored,
  asTest,
  asText,
  constant,
  isNumeric,
  numeric,
  type Operand,
  scalar,
  textual,
  truth,
} from "./operand.ts";
import { calculate, comparison, divisionByZero, joining } from "./operators.ts";
import { compileElement, readPlace } from "./places.ts";
import { compilePattern, compileRegex } from "./regexes.ts";

/** Adds instructions for the parts that may wait, and gives the closure for the rest. */
export function compileExpression(compiler: Compiler, node: Expression): Operand {
  switch (node.kind) {
    case "constant":
      return constant(node.value);
    case "variable":
    case "element":
    case "field":
      return readPlace(compiler, node);
    case "group":
      return compiler.expression(node.inner);
    case "regex":
      return node.typed ? typedRegex(compilePattern(compiler, node.source)) : match(compiler, RECORD, node);
    case "match":
      return match(compiler, node.subject, node.pattern);
    case "unary":
      return unary(node.operator, compiler.expression(node.operand));
    case "arithmetic":
      return arithmetic(compiler, node);
    case "comparison": {
      const [left, right] = compiler.operands([node.left, node.right]);
      return truth(comparison(node.operator, left!, right!));
    }
    case "concatenation":
      return textual(joining(compiler.operands(node.parts).map(asText)));
    case "logical":
      return logical(compiler, node);
    case "conditional":
      return conditional(compiler, node);
    case "in": {
      const [array, key] = compileElement(compiler, node.array, node.subscripts);
      return truth((awk) => array(awk).find(key(awk)) !== undefined);
    }
    case "assignment":
      return compileAssignment(compiler, node);
    case "increment":
      return compileIncrement(compiler, node);
    case "getline":
      return compileGetline(compiler, node);
    case "call":
      return compileCall(compiler, node);
    case "indirect":
      return compileIndirectCall(compiler, node);
    case "builtin":
      return compileBuiltin(compiler, node);
  }
}

const typedRegex = (pattern: Pattern): Operand => scalar(() => pattern);

function match(compiler: Compiler, subject: Expression, pattern: Expression): Operand {
  const [text, regex] = compiler.inOrder([
    () => asText(compiler.expression(subject)),
    () => compileRegex(compiler, pattern),
  ]);
  return truth(
    compiler.wait((awk) => {
      const searched = text(awk);
      return regex(awk).test(searched, awk.meter);
    }),
  );
}

function unary(operator: "-" | "+" | "!", operand: Operand): Operand {
  if (operator === "!") {
    const test = asTest(operand);
    return truth((awk) => !test(awk));
  }
  const number = asNumber(operand);
  return numeric(operator === "+" ? number : (awk) => -number(awk));
}

function arithmetic(compiler: Compiler, { operator, left, right }: ExpressionOf<"arithmetic">): Operand {
  const dividesByZero = "/%".includes(operator) && right.kind === "constant" && right.value === 0;
  if (dividesByZero) throw compiler.error(divisionByZero(operator));
  const [a, b] = compiler.operands([left, right]).map(asNumber) as [Code<number>, Code<number>];
  return numeric((awk) => calculate(operator, a(awk), b(awk), false));
}

function logical(compiler: Compiler, { operator, operands }: ExpressionOf<"logical">): Operand {
  const decisive = operator === "||";
  const fragments = operands.map((operand) => compiler.aside(() => asTest(compiler.expression(operand))));
  if (!fragments.slice(1).some(hasInstructions)) {
    const tests = fragments.map((fragment) => compiler.insert(fragment));
    return truth((awk) => {
      for (const test of tests) if (test(awk) === decisive) return decisive;
      return !decisive;
    });
  }
  const result = compiler.temporary<boolean>();
  const end = compiler.label();
  result.write(() => decisive);
  for (const fragment of fragments) {
    const test = compiler.insert(fragment);
    compiler.unless((awk) => test(awk) !== decisive, end);
  }
  result.write(() => !decisive);
  compiler.place(end);
  return truth(result.read);
}

function conditional(compiler: Compiler, node: ExpressionOf<"conditional">): Operand {
  const test = asTest(compiler.expression(node.test));
  const yes = compiler.aside(() => compiler.expression(node.yes));
  const no = compiler.aside(() => compiler.expression(node.no));
  const choose = <T>(convert: (operand: Operand) => Code<T>): Code<T> => {
    const [ifYes, ifNo] = [convert(yes.result), convert(no.result)];
    return (awk) => (test(awk) ? ifYes(awk) : ifNo(awk));
  };
  if (!hasInstructions(yes) && !hasInstructions(no)) {
    if (isNumeric(yes.result) && isNumeric(no.result)) return numeric(choose(asNumber));
    return { type: "scalar", code: choose(asScalar), stored: choose(asStored) };
  }
  const result = compiler.temporary<Scalar>();
  const [otherwise, end] = [compiler.label(), compiler.label()];
  compiler.unless(test, otherwise);
  result.write(asStored(compiler.insert(yes)));
  compiler.jump(end);
  compiler.place(otherwise);
  result.write(asStored(compiler.insert(no)));
  compiler.place(end);
  return scalar(result.read);
}
