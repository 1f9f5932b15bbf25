// Arithmetic evaluates the text of each variable that it reads, and `a[$(rm x)]` is such a text. So a script is
// followed only if all that reaches arithmetic is a number, whatever order things run in.
import type { List, Parameter, Word, WordPart } from "../syntax/tree.ts";
import { flatParts, outlineOf } from "./outline.ts";

/**
 * What must hold for a text to be a number: that a variable has only ever held numbers, that a command is the
 * built-in one, or that an array is not associative.
 */
export type Premise = { readonly kind: "number" | "program" | "indexed"; readonly name: string };

/** Undefined if the text may be anything. */
export type Premises = readonly Premise[] | undefined;

export const isNumeric = (text: string): boolean => /^[-+.\d \t\n]*$/.test(text);

export function allOf(lists: readonly Premises[]): Premises {
  return lists.includes(undefined) ? undefined : (lists as Premise[][]).flat();
}

/** With `braces`, the word is one that `{1..9}` expands in. */
export const premisesOf = ({ parts }: Word, braces = false): Premises =>
  allOf(flatParts(parts).map((part) => premisesOfPart(part, braces)));

export function premisesOfPart(part: WordPart, braces = false): Premises {
  switch (part.kind) {
    case "literal":
    case "quoted":
      return isNumeric(braces ? part.text.replace(/[{,}]/g, "") : part.text) ? [] : undefined;
    case "arithmetic":
      return [];
    case "parameter":
      return premisesOfParameter(part);
    case "command":
      return premisesOfOutput(part.body);
    default:
      return undefined;
  }
}

function premisesOfParameter({ name, prefix, subscript, operator }: Parameter): Premises {
  if (prefix === "#") return [];
  // Elements are joined by the first character of IFS, which may be a letter.
  const isWhole = subscript === "@" || subscript === "*";
  const joiner: Premise[] = isWhole ? [{ kind: "number", name: "IFS" }] : [];
  if (prefix === "!") return isWhole && !operator ? [{ kind: "indexed", name }, ...joiner] : undefined;
  if (/^[-@*\d]/.test(name)) return undefined;
  const own: Premise[] = /^[#?$!]$/.test(name) ? [] : [{ kind: "number", name }, ...joiner];
  if (!operator || operator.kind === "strip" || operator.kind === "slice") return own;
  return operator.kind === "default" ? allOf([own, premisesOf(operator.word)]) : undefined;
}

/** The everyday ways to come by a number: `$(… | wc -l)`, `$(date +%s)` and `$(seq 3)`. */
function premisesOfOutput([only, another]: List): Premises {
  const last = only?.kind === "pipeline" ? only.stages.at(-1) : only;
  if (another || last?.kind !== "simple" || last.redirects.some(({ operator }) => operator[0] !== "<"))
    return undefined;
  const [name = "", ...args] = last.words.map(outlineOf);
  const program: Premise[] = [{ kind: "program", name }];
  if (name === "seq") return allOf([program, ...last.words.slice(1).map((word) => premisesOf(word))]);
  if (name === "wc") return args.every((arg) => /^-[clmw]+$/.test(arg)) ? program : undefined;
  return name === "date" && args.length === 1 && /^\+(%[sNYmdHMSj])+$/.test(args[0]!) ? program : undefined;
}
