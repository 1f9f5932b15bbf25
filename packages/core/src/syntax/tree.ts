// The syntax tree. Running a program never changes it. Text in it is bytes, but for what `parse` returns.

export interface Word {
  readonly parts: readonly WordPart[];
  /** The word as written, for messages and for printing functions. */
  readonly text: string;
  readonly respellings?: readonly Respelling[];
}

/** A stretch of a word's text that bash prints in a spelling of its own, as `$(a;b)` becomes `$(a; b)`. */
export interface Respelling {
  readonly start: number;
  readonly end: number;
  readonly as: string | ArrayLiteral | Substitution;
}

/** The commands between the parentheses of `$(…)`, `<(…)` or `>(…)`. */
export interface Substitution {
  readonly body: List;
  /** Those, at any depth, that a newline ends. */
  readonly lineEnds: ReadonlySet<Command> | undefined;
}

export type WordPart =
  /** Text that is not quoted by itself. Braces, tildes and glob characters, extended ones too, are found here later. */
  | { readonly kind: "literal"; readonly text: string }
  /** `'…'`, `$'…'` or a backslash and its character, with the quoting removed. */
  | { readonly kind: "quoted"; readonly text: string }
  | { readonly kind: "double-quoted"; readonly parts: readonly WordPart[] }
  | Parameter
  /** `${!prefix*}` and `${!prefix@}` */
  | { readonly kind: "names"; readonly prefix: string; readonly all: "@" | "*" }
  /** `$(…)` */
  | { readonly kind: "command"; readonly body: List }
  /** Backticks, with their backslashes removed. Bash parses these only when it runs them. */
  | { readonly kind: "backticks"; readonly source: string; readonly line: number }
  /** `<(…)` and `>(…)` */
  | { readonly kind: "process"; readonly direction: "<" | ">"; readonly body: List }
  /** `$((…))` and `$[…]`. The word is expanded first, and its result is parsed as an expression. */
  | { readonly kind: "arithmetic"; readonly expression: Word }
  /** A `${…}` that means nothing, which is an error only if it is expanded. */
  | { readonly kind: "bad-substitution"; readonly text: string };

/** A key or an expression, depending on the variable at run time. */
export type Subscript = Word | "@" | "*";

export interface Parameter {
  readonly kind: "parameter";
  /** A variable's name, a number, or one of `@*#?-$!`. */
  readonly name: string;
  readonly subscript?: Subscript;
  /** `${#x}`; `${!x}` and `${!x[@]}` */
  readonly prefix?: "#" | "!";
  readonly operator?: Operator;
  readonly braced: boolean;
}

export type Operator =
  /** `${x:-word}` and its kin. With the colon, an empty value counts as unset. */
  | { readonly kind: "default"; readonly action: "-" | "=" | "?" | "+"; readonly colon: boolean; readonly word: Word }
  | { readonly kind: "strip"; readonly side: "#" | "%"; readonly longest: boolean; readonly pattern: Word }
  /** `/`, `//`, `/#` and `/%` */
  | { readonly kind: "replace"; readonly where: "" | "/" | "#" | "%"; readonly pattern: Word; readonly by: Word }
  | { readonly kind: "slice"; readonly offset: Word; readonly length?: Word }
  | { readonly kind: "case"; readonly to: "^" | "," | "~"; readonly all: boolean; readonly pattern: Word }
  /** `${x@Q}` and its kin */
  | { readonly kind: "transform"; readonly letter: string };

export interface Assignment {
  readonly name: string;
  readonly subscript?: Word;
  readonly append: boolean;
  readonly value: Word | ArrayLiteral;
  readonly text: string;
  readonly respellings?: readonly Respelling[];
}

export interface ArrayLiteral {
  readonly elements: readonly ArrayElement[];
}

export interface ArrayElement {
  /** The whole element. */
  readonly word: Word;
  /** Its halves, if it has the form `[key]=value` or `[key]+=value`. */
  readonly keyed?: { readonly key: Word; readonly append: boolean; readonly value: Word };
}

/** A word of a simple command. */
export interface Argument extends Word {
  /** Its other reading, if it has the form of an assignment: `declare` and its kin take that. */
  readonly assignment?: Assignment;
}

export type RedirectOperator = "<" | ">" | ">>" | ">|" | "<>" | "<&" | ">&" | "&>" | "&>>" | "<<<";

export type Redirect = {
  /** The number or the `{name}` before the operator. */
  readonly descriptor?: number | string;
} & (
  | { readonly operator: RedirectOperator; readonly target: Word }
  | { readonly operator: "<<" | "<<-"; readonly delimiter: Word; readonly body: Word }
);

export type Condition =
  | { readonly kind: "and" | "or"; readonly left: Condition; readonly right: Condition }
  | { readonly kind: "not" | "parentheses"; readonly operand: Condition }
  /** A lone word is a test with `-n`. */
  | { readonly kind: "unary"; readonly operator: string; readonly operand: Word }
  | { readonly kind: "binary"; readonly operator: string; readonly left: Word; readonly right: Word };

export interface Located {
  /** What `$LINENO` is while this runs. */
  readonly line: number;
}

export interface SimpleCommand extends Located {
  readonly kind: "simple";
  readonly assignments: readonly Assignment[];
  readonly words: readonly Argument[];
  readonly redirects: readonly Redirect[];
}

export interface CaseClause {
  readonly patterns: readonly Word[];
  readonly body: List;
  readonly terminator: ";;" | ";&" | ";;&";
}

export interface Branch {
  readonly condition: List;
  readonly body: List;
}

export type CompoundCommand = Located &
  (
    | { readonly kind: "group" | "subshell"; readonly body: List }
    | { readonly kind: "if"; readonly branches: readonly Branch[]; readonly otherwise?: List }
    | { readonly kind: "while" | "until"; readonly condition: List; readonly body: List }
    /** Without `in`, there are no `words`. The name is checked when the loop runs. */
    | { readonly kind: "for" | "select"; readonly name: string; readonly words?: readonly Word[]; readonly body: List }
    | {
        readonly kind: "arithmetic-for";
        readonly init: Word;
        readonly test: Word;
        readonly step: Word;
        readonly body: List;
      }
    | { readonly kind: "case"; readonly subject: Word; readonly clauses: readonly CaseClause[] }
    | { readonly kind: "arithmetic"; readonly expression: Word }
    | { readonly kind: "conditional"; readonly condition: Condition }
  );

/** A compound command with redirections. */
export interface Redirected extends Located {
  readonly kind: "redirected";
  readonly command: CompoundCommand;
  readonly redirects: readonly Redirect[];
}

/** Stands for one text that was parsed. */
export interface Script {
  readonly length: number;
}

export interface FunctionDefinition extends Located {
  readonly kind: "function";
  readonly script: Script;
  readonly name: Word;
  readonly body: CompoundCommand | Redirected;
}

export interface Coprocess extends Located {
  readonly kind: "coproc";
  readonly name: string;
  readonly body: Command;
}

/** Several stages, or any number of them after `!` or `time`. `a |& b` arrives as `a 2>&1 | b`. */
export interface Pipeline extends Located {
  readonly kind: "pipeline";
  readonly stages: readonly Command[];
  readonly negated: boolean;
  readonly timed?: "default" | "posix";
}

/** Commands joined by `&&` and `||`. */
export interface Chain extends Located {
  readonly kind: "chain";
  readonly first: Command;
  readonly rest: readonly { readonly operator: "&&" | "||"; readonly command: Command }[];
}

export interface Background extends Located {
  readonly kind: "background";
  readonly command: Command;
}

export type Command =
  SimpleCommand | CompoundCommand | Redirected | FunctionDefinition | Coprocess | Pipeline | Chain | Background;

export type List = readonly Command[];
