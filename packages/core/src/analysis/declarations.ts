// `declare` and its kin.
import { findBraces } from "../expand/braces.ts";
import { isDeclaration } from "../interpreter/declaration.ts";
import { SEVERAL, UNKNOWN } from "../kit/launches.ts";
import { isName } from "../syntax/index.ts";
import type { Argument, Command } from "../syntax/tree.ts";
import { isNumeric } from "./numbers.ts";
import { textOutline } from "./outline.ts";
import type { Rule, Visitor } from "./visitor.ts";
import { noteAssignment, visitReference } from "./words.ts";

export const followDeclaration: Rule = (visitor, args, command) => {
  const { variables, findings } = visitor;
  const takesAssignments = command.word !== undefined && isDeclaration([command.word]);
  const first = args.findIndex(
    ({ outline }, at) => !/^[-+][-A-Za-z]+$/.test(outline) || args[at - 1]?.outline === "--",
  );
  if (first < 0) return;
  const letters = args
    .slice(0, first)
    .map(({ outline }) => outline)
    .join("");
  for (const { outline, word } of args.slice(first)) {
    const assignment = takesAssignments && word && !findBraces(word.parts) && (word as Argument).assignment;
    if (assignment) {
      const { name, value } = assignment;
      variables.declare(name, letters);
      noteAssignment(visitor, assignment);
      if ("parts" in value) checkValue(visitor, name, textOutline(value));
    } else if (!/^-[a-z]*[fF][^+]*$/.test(letters)) declareFromText(visitor, outline, letters);
  }
  if (letters.includes("n") && command.outline !== "export") findings.doubt(command.outline, "makes a name reference");
};

function declareFromText(visitor: Visitor, outline: string, letters: string): void {
  const [, reference = outline, value = ""] = (!outline.endsWith(SEVERAL) && /^([^=+]*)\+?=(.*)$/s.exec(outline)) || [];
  const name = visitReference(visitor, reference);
  visitor.variables.declare(name, letters);
  visitor.variables.assign(name, isNumeric(value) ? [] : undefined);
  checkValue(visitor, name, value);
}

function checkValue({ variables }: Visitor, name: string, outline: string): void {
  if (outline.startsWith("(") || outline.startsWith(UNKNOWN)) variables.declareFromText(name);
}

/** The arrays that a command is sure to leave associative, unless they were something else before. */
export function associativeNames(command: Command, isInFunction: boolean): string[] {
  if (command.kind !== "simple" || command.assignments.length + command.redirects.length > 0) return [];
  const [first, options, ...operands] = command.words;
  const declares = first?.text === "declare" || first?.text === "typeset" || (first?.text === "local" && isInFunction);
  if (!declares || !/^-r?Ar?$/.test(options?.text ?? "")) return [];
  return operands.map(({ assignment, text }) => assignment?.name ?? text).filter(isName);
}
