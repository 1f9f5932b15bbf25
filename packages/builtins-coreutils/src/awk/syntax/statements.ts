import { programError } from "../errors.ts";
import type { ExpressionParser } from "./expressions.ts";
import type { Lexer } from "./lexer.ts";
import type { Action, Case, Clause, Expression, OutputMode, Statement } from "./tree.ts";

const TERMINATORS = new Set([";", "\n", "}", "end"]);
const OUTPUT_MODES = new Set([">", ">>", "|", "|&"]);

export class StatementParser {
  inFunction = false;

  constructor(
    private readonly lexer: Lexer,
    private readonly expressions: ExpressionParser,
  ) {}

  block(): Statement {
    const { where } = this.lexer;
    this.lexer.expect("{");
    const body = this.statementsBefore("}");
    this.lexer.advance();
    return { kind: "block", body, where };
  }

  private statementsBefore(...closers: string[]): Statement[] {
    const body: Statement[] = [];
    this.lexer.skipNewlines();
    while (!closers.includes(this.lexer.token.kind)) body.push(this.statement());
    return body;
  }

  /** Also reads the newlines around it. */
  private statement(): Statement {
    const { lexer } = this;
    lexer.skipNewlines();
    const { where } = lexer;
    const action = lexer.nested(() => this.compound() ?? this.terminated(this.simple()));
    lexer.skipNewlines();
    return { ...action, where };
  }

  private compound(): Action | undefined {
    const { lexer } = this;
    if (lexer.sees("{")) return this.block();
    if (lexer.accept(";")) return { kind: "block", body: [] };
    if (lexer.sees("if")) return this.if();
    if (lexer.accept("while"))
      return { kind: "loop", test: this.condition(), body: this.statement(), testsFirst: true };
    if (lexer.accept("do")) return this.do();
    if (lexer.accept("for")) return this.for();
    return lexer.accept("switch") ? this.switch() : undefined;
  }

  private terminated(action: Action): Action {
    if (!TERMINATORS.has(this.lexer.token.kind)) throw this.lexer.unexpected();
    this.lexer.accept(";");
    return action;
  }

  private simple(): Action {
    const { lexer, expressions } = this;
    const { kind } = lexer.token;
    switch (kind) {
      case "print":
      case "printf":
        lexer.advance();
        return this.print(kind);
      case "delete":
        lexer.advance();
        return this.delete();
      case "break":
      case "continue":
      case "next":
      case "nextfile":
        lexer.advance();
        return { kind };
      case "exit":
      case "return":
        if (kind === "return" && !this.inFunction) throw lexer.error("`return' used outside function context");
        lexer.advance();
        return { kind, value: TERMINATORS.has(lexer.token.kind) ? undefined : expressions.expression() };
      default:
        return { kind: "expression", expression: expressions.expression() };
    }
  }

  private print(kind: "print" | "printf"): Action {
    const { lexer, expressions } = this;
    const redirects = (): boolean => OUTPUT_MODES.has(lexer.token.kind);
    const args = expressions.printList(() => TERMINATORS.has(lexer.token.kind) || lexer.sees(")") || redirects());
    if (!redirects()) return { kind, args };
    return { kind, args, to: { mode: lexer.advance().kind as OutputMode, name: expressions.destination() } };
  }

  private delete(): Action {
    const inBrackets = this.lexer.accept("(");
    const target = this.expressions.holder();
    if (inBrackets) this.lexer.expect(")");
    return { kind: "delete", target };
  }

  private condition(): Expression {
    this.lexer.expect("(");
    const test = this.expressions.expression();
    this.lexer.expect(")");
    return test;
  }

  private if(): Action {
    const { lexer } = this;
    const clauses: Clause[] = [];
    while (lexer.accept("if")) {
      clauses.push({ where: lexer.where, test: this.condition(), body: this.statement() });
      if (!lexer.accept("else")) return { kind: "if", clauses };
      lexer.skipNewlines();
    }
    return { kind: "if", clauses, otherwise: this.statement() };
  }

  private do(): Action {
    const body = this.statement();
    this.lexer.expect("while");
    const test = this.condition();
    this.lexer.accept(";");
    return { kind: "loop", body, test, testsFirst: false };
  }

  private for(): Action {
    const { lexer } = this;
    lexer.expect("(");
    const start = this.optionalSimple(";");
    const head = start?.kind === "expression" ? start.expression : undefined;
    if (
      head?.kind === "in" &&
      head.subscripts.length === 1 &&
      head.subscripts[0]!.kind === "variable" &&
      lexer.accept(")")
    )
      return { kind: "forIn", key: head.subscripts[0]!, array: head.array, body: this.statement() };
    lexer.expect(";");
    lexer.skipNewlines();
    const test = lexer.sees(";") ? undefined : this.expressions.expression();
    lexer.expect(";");
    lexer.skipNewlines();
    const step = this.optionalSimple(")");
    lexer.expect(")");
    return { kind: "loop", start, test, step, body: this.statement(), testsFirst: true };
  }

  private optionalSimple(closer: string): Statement | undefined {
    return this.lexer.sees(closer) ? undefined : { where: this.lexer.where, ...this.simple() };
  }

  private switch(): Action {
    const { lexer } = this;
    const subject = this.condition();
    lexer.skipNewlines();
    lexer.expect("{");
    lexer.skipNewlines();
    const cases: Case[] = [];
    const seen = new Set<string | undefined>();
    while (!lexer.accept("}")) {
      const label = lexer.accept("default") ? undefined : this.caseLabel();
      if (label?.kind !== "regex") this.checkUnique(seen, label?.kind === "constant" ? `${label.value}` : undefined);
      lexer.expect(":");
      cases.push({ label, body: this.statementsBefore("case", "default", "}") });
    }
    return { kind: "switch", subject, cases };
  }

  private caseLabel(): Expression {
    const { lexer } = this;
    lexer.expect("case");
    if (lexer.accept("@") && !lexer.sees("/")) throw lexer.unexpected();
    if (lexer.sees("/") || lexer.sees("/=")) return { kind: "regex", source: lexer.regex(), typed: false };
    const isNegative = !lexer.accept("+") && lexer.accept("-");
    const { value } = lexer.expect("constant");
    return { kind: "constant", value: isNegative ? -value : value };
  }

  private checkUnique(seen: Set<string | undefined>, label: string | undefined): void {
    const repeated = label === undefined ? "`default' detected in switch body" : `case values in switch body: ${label}`;
    if (seen.has(label)) throw programError(this.lexer.where, `duplicate ${repeated}`);
    seen.add(label);
  }
}
