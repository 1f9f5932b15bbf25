// The pieces of a printed command that have no layout to keep track of.

import { quoteSingle } from "@sandshell/bashkit-base";
import { delimiterOf } from "./here-documents.ts";
import type { CompoundCommand, Condition, Redirect, Word } from "./tree.ts";

export type Compound<Kind> = CompoundCommand & { readonly kind: Kind };

/** Gives a word or an assignment as bash would write it. */
export type Speller = (word: Pick<Word, "text" | "respellings">) => string;

export const loopHead = ({ kind, name, words }: Compound<"for" | "select">, spell: Speller): string =>
  `${kind} ${name} in ${words?.map(spell).join(" ") ?? '"$@"'}`;

export const caseHead = ({ subject }: Compound<"case">, spell: Speller): string => `case ${spell(subject)} in `;

export function printCondition(condition: Condition, spell: Speller): string {
  switch (condition.kind) {
    case "and":
      return `${printCondition(condition.left, spell)} && ${printCondition(condition.right, spell)}`;
    case "or":
      return `${printCondition(condition.left, spell)} || ${printCondition(condition.right, spell)}`;
    case "not":
      return `! ${printCondition(condition.operand, spell)}`;
    case "parentheses":
      return `( ${printCondition(condition.operand, spell)} )`;
    case "unary":
      return `${condition.operator} ${spell(condition.operand)}`;
    case "binary":
      return `${spell(condition.left)} ${condition.operator} ${spell(condition.right)}`;
  }
}

export function printRedirect(redirect: Redirect, spell: Speller): string {
  const { descriptor, operator } = redirect;
  const usual = operator.startsWith("<") ? 0 : 1;
  const always = typeof descriptor === "string" ? `{${descriptor}}` : `${descriptor ?? usual}`;
  const ifUnusual = (descriptor ?? usual) === usual ? "" : always;
  if ("body" in redirect) {
    const { text, quoted } = delimiterOf(redirect.delimiter);
    return ifUnusual + operator + (quoted ? quoteSingle(text) : text);
  }
  const target = spell(redirect.target);
  if (operator !== "<&" && operator !== ">&") return `${operator === "<>" ? always : ifUnusual}${operator} ${target}`;
  if (target === "-") return `${always}>&-`;
  return (/^\d+$|-$/.test(target) ? always : ifUnusual) + operator + target;
}
