// The expression between `[[` and `]]`.

import type { Lexer, Place, Token } from "./lexer.ts";
import { ParseError } from "./parse-error.ts";
import type { Condition } from "./tree.ts";

const UNARY = /^-[abcdefghknoprstuvwxzGLNORS]$/;
const BINARY = /^(?:[=!]?=|=~|-(?:eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

/** Reads from after `[[` to after `]]`. */
export function readCondition(lexer: Lexer): Condition {
  const { line } = lexer.input;
  const condition = readOr(lexer);
  const token = peek(lexer);
  if (token === "EOF") throw new ParseError(["unexpected EOF while looking for `]]'"], line, true);
  if (token !== "]]") {
    const detail = token === "word" ? "" : `: unexpected token \`${spell(lexer)}'`;
    throw failure(lexer, `syntax error in conditional expression${detail}`, line);
  }
  lexer.skip();
  return condition;
}

function peek(lexer: Lexer, place: Place = "argument"): Token {
  const token = lexer.peek(place);
  return lexer.plain === "]]" ? "]]" : token;
}

const spell = (lexer: Lexer): string => lexer.plain ?? peek(lexer);

function failure(lexer: Lexer, message: string, line = lexer.input.lastLine): ParseError {
  const ended = peek(lexer) === "EOF";
  return new ParseError([message], ended ? lexer.input.lineAfterEnd : line, ended);
}

function readOr(lexer: Lexer): Condition {
  const operands = [readAnd(lexer)];
  while (lexer.accept("||", "argument")) operands.push(readAnd(lexer));
  return join("or", operands, 0, operands.length);
}

function readAnd(lexer: Lexer): Condition {
  const operands = [readTerm(lexer)];
  while (lexer.accept("&&", "argument")) operands.push(readTerm(lexer));
  return join("and", operands, 0, operands.length);
}

/** Both operators are associative, so a balanced tree means the same, and a long chain is safe to walk. */
function join(kind: "and" | "or", operands: readonly Condition[], start: number, end: number): Condition {
  if (end - start === 1) return operands[start]!;
  const middle = (start + end) >>> 1;
  return { kind, left: join(kind, operands, start, middle), right: join(kind, operands, middle, end) };
}

function readTerm(lexer: Lexer): Condition {
  lexer.skipNewlines("argument");
  const token = peek(lexer);
  if (token === "]]") throw lexer.unexpected();
  if (token !== "word" && token !== "(") {
    throw failure(lexer, `unexpected token \`${spell(lexer)}' in conditional command`);
  }
  lexer.skip();
  let term: Condition;
  if (token === "(" || lexer.plain === "!") {
    lexer.input.enter();
    term = token === "(" ? readParentheses(lexer) : negate(readTerm(lexer));
    lexer.input.leave();
  } else {
    term = UNARY.test(lexer.plain ?? "") ? readUnary(lexer) : readBinary(lexer);
  }
  lexer.skipNewlines("argument");
  return term;
}

const negate = (operand: Condition): Condition => (operand.kind === "not" ? operand.operand : { kind: "not", operand });

function readParentheses(lexer: Lexer): Condition {
  const { line } = lexer.input;
  const operand = readOr(lexer);
  if (lexer.accept(")", "argument")) return { kind: "parentheses", operand };
  const detail = peek(lexer) === "word" ? "" : `unexpected token \`${spell(lexer)}', `;
  throw failure(lexer, `${detail}expected \`)'`, line);
}

function readUnary(lexer: Lexer): Condition {
  const operator = lexer.plain!;
  expectOperand(lexer, "unary", "argument");
  return { kind: "unary", operator, operand: lexer.word };
}

function readBinary(lexer: Lexer): Condition {
  const left = lexer.word;
  const token = peek(lexer);
  if (token === "]]" || token === "&&" || token === "||" || token === ")") {
    return { kind: "unary", operator: "-n", operand: left };
  }
  const operator = spell(lexer);
  if (token !== "<" && token !== ">" && !BINARY.test(operator)) {
    const detail = token === "word" ? "" : `unexpected token \`${operator}', `;
    throw failure(lexer, `${detail}conditional binary operator expected`);
  }
  lexer.skip();
  expectOperand(lexer, "binary", operator === "=~" ? "regex" : operator.endsWith("=") ? "pattern" : "argument");
  return { kind: "binary", operator, left, right: lexer.word };
}

function expectOperand(lexer: Lexer, arity: "unary" | "binary", place: Place): void {
  if (peek(lexer, place) !== "word") {
    throw failure(lexer, `unexpected argument \`${spell(lexer)}' to conditional ${arity} operator`);
  }
  lexer.skip();
}
