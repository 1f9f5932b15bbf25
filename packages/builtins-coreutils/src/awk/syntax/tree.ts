export type Arithmetic = "+" | "-" | "*" | "/" | "%" | "^";
export type Comparison = "<" | "<=" | "==" | "!=" | ">=" | ">";
export type OutputMode = ">" | ">>" | "|" | "|&";
export type InputMode = "<" | "|" | "|&";

export interface Redirection<Mode> {
  readonly mode: Mode;
  readonly name: Expression;
}

/** What may hold an array. */
export type Holder =
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "element"; readonly array: Holder; readonly subscripts: readonly Expression[] };

/** What may be assigned to. */
export type Target = Holder | { readonly kind: "field"; readonly index: Expression };

export type Expression =
  | Target
  | { readonly kind: "constant"; readonly value: number | string }
  /** `/a/` on its own tests the record, whereas the typed `@/a/` is a value. */
  | { readonly kind: "regex"; readonly source: string; readonly typed: boolean }
  | { readonly kind: "group"; readonly inner: Expression }
  | { readonly kind: "unary"; readonly operator: "-" | "+" | "!"; readonly operand: Expression }
  | {
      readonly kind: "arithmetic";
      readonly operator: Arithmetic;
      readonly left: Expression;
      readonly right: Expression;
    }
  | {
      readonly kind: "comparison";
      readonly operator: Comparison;
      readonly left: Expression;
      readonly right: Expression;
    }
  | { readonly kind: "match"; readonly subject: Expression; readonly pattern: Expression }
  | { readonly kind: "logical"; readonly operator: "&&" | "||"; readonly operands: readonly Expression[] }
  | { readonly kind: "concatenation"; readonly parts: readonly Expression[] }
  | { readonly kind: "conditional"; readonly test: Expression; readonly yes: Expression; readonly no: Expression }
  | { readonly kind: "in"; readonly subscripts: readonly Expression[]; readonly array: Holder }
  | { readonly kind: "assignment"; readonly target: Target; readonly operator?: Arithmetic; readonly value: Expression }
  | { readonly kind: "increment"; readonly target: Target; readonly step: 1 | -1; readonly prefix: boolean }
  | { readonly kind: "call"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: "builtin"; readonly name: string; readonly args: readonly Expression[] }
  | { readonly kind: "indirect"; readonly name: Expression; readonly args: readonly Expression[] }
  | { readonly kind: "getline"; readonly target?: Target; readonly from?: Redirection<InputMode> };

export interface Located {
  /** As messages give it: "cmd. line:1". */
  readonly where: string;
}

export interface Clause extends Located {
  readonly test: Expression;
  readonly body: Statement;
}

export interface Case {
  /** Undefined for `default`. */
  readonly label: Expression | undefined;
  readonly body: readonly Statement[];
}

export type Action =
  | { readonly kind: "block"; readonly body: readonly Statement[] }
  | { readonly kind: "expression"; readonly expression: Expression }
  | { readonly kind: "print" | "printf"; readonly args: readonly Expression[]; readonly to?: Redirection<OutputMode> }
  | { readonly kind: "if"; readonly clauses: readonly Clause[]; readonly otherwise?: Statement }
  | {
      readonly kind: "loop";
      readonly start?: Statement;
      readonly test?: Expression;
      readonly step?: Statement;
      readonly body: Statement;
      readonly testsFirst: boolean;
    }
  | { readonly kind: "forIn"; readonly key: Target; readonly array: Holder; readonly body: Statement }
  | { readonly kind: "switch"; readonly subject: Expression; readonly cases: readonly Case[] }
  | { readonly kind: "delete"; readonly target: Holder }
  | { readonly kind: "break" | "continue" | "next" | "nextfile" }
  | { readonly kind: "exit" | "return"; readonly value?: Expression };

export type Statement = Action & Located;

export type ExpressionOf<Kind> = Expression & { readonly kind: Kind };
export type StatementOf<Kind> = Statement & { readonly kind: Kind };

export interface Rule extends Located {
  readonly pattern?: Expression;
  /** The end of a range. */
  readonly until?: Expression;
  readonly body: Statement;
}

export interface FunctionDefinition extends Located {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: Statement;
}

export type SpecialPattern = "BEGIN" | "END" | "BEGINFILE" | "ENDFILE";

export interface Tree {
  readonly special: Readonly<Record<SpecialPattern, Statement[]>>;
  readonly rules: Rule[];
  readonly functions: FunctionDefinition[];
  /** The names given to `@include` and `-i`. */
  readonly includes: Set<string>;
  readonly warnings: Set<string>;
}

export const RECORD: Target = { kind: "field", index: { kind: "constant", value: 0 } };

export const isHolder = (node: Expression): node is Holder => node.kind === "variable" || node.kind === "element";
export const isTarget = (node: Expression): node is Target => isHolder(node) || node.kind === "field";
