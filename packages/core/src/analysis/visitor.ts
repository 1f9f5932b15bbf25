import type { Session } from "../session/session.ts";
import type { List } from "../syntax/tree.ts";
import type { Findings } from "./findings.ts";
import type { Operand } from "./outline.ts";
import type { VariableFlow } from "./variables.ts";

/** The ways back up to the walk over commands, from words and from the rules for builtins. */
export interface Visitor {
  readonly session: Session;
  readonly findings: Findings;
  readonly variables: VariableFlow;
  /** Text that the shell would run. */
  script(text: string): void;
  substitution(body: List | string): void;
  /** A command that another would run. */
  run(argv: readonly Operand[]): void;
  /** Goes a level deeper, within the limit. */
  nested(visit: () => void): void;
}

/** What a builtin could run or assign, given its arguments. */
export type Rule = (visitor: Visitor, args: readonly Operand[], name: Operand) => void;
