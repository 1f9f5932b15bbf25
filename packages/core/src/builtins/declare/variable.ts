// Declaring one variable: its scope, then its attributes, then its value.
import { andThen, DONE, Failure, isDigit, isWordByte, type Task } from "@sandshell/bashkit-base";
import { subscriptEnd } from "../../arithmetic/subscript.ts";
import { compileArray } from "../../interpreter/assignment.ts";
import {
  type ArrayItem,
  AssignmentError,
  assignCell,
  assignReference,
  fillArray,
  storeElement,
} from "../../state/assign.ts";
import { ARRAY_ATTRIBUTES, Attribute, CASE_ATTRIBUTES, type Cell } from "../../state/cell.ts";
import { follow } from "../../state/namerefs.ts";
import { LiveSettings } from "../../state/parser-settings.ts";
import { keyOfText } from "../../state/references.ts";
import type { Shell } from "../../state/shell.ts";
import { parseArrayLiteral, parseReference } from "../../syntax/index.ts";

export interface Request {
  readonly add: number;
  readonly remove: number;
  /** "visible" is for export and readonly, which never make a local. */
  readonly scope: "local" | "global" | "visible";
  /** A new local starts as a copy of what it hides. */
  readonly inherit: boolean;
}

interface Operand {
  readonly name: string;
  readonly subscript: string | undefined;
  readonly append: boolean;
  readonly value: string | undefined;
}

function parseOperand(text: string): Operand {
  let end = 0;
  while (end < text.length && isWordByte(text.charCodeAt(end))) end++;
  const name = text.slice(0, end);
  const close = text[end] === "[" ? subscriptEnd(text, end) : -1;
  const subscript = close < 0 ? undefined : text.slice(end + 1, close);
  if (close >= 0) end = close + 1;
  const append = text.startsWith("+=", end);
  const assigns = append || text[end] === "=";
  if (name === "" || isDigit(name.charCodeAt(0)) || subscript === "" || (end < text.length && !assigns)) {
    throw new Failure(`\`${text}': not a valid identifier`);
  }
  return { name, subscript, append, value: assigns ? text.slice(end + (append ? 2 : 1)) : undefined };
}

export function declareVariable(
  shell: Shell,
  request: Request,
  text: string,
  items?: readonly ArrayItem[],
): Task<void> {
  const { variables } = shell;
  const operand = parseOperand(text);
  const { name, subscript, value } = operand;
  if (subscript !== undefined && request.scope === "visible")
    throw new Failure(`\`${name}[${subscript}]': not a valid identifier`);
  const depth = depthFor(shell, name, request);
  const old = variables.findAt(name, depth);
  if (old?.has(Attribute.Nameref) && old.value && !((request.add | request.remove) & Attribute.Nameref)) {
    return declareThrough(shell, request, operand, items);
  }
  check(shell, request, operand, old ?? variables.find(name), old !== undefined);

  const cell = old || depth === 0 ? variables.editAt(name, depth) : makeLocal(shell, name, depth, request.inherit);
  if (request.add & CASE_ATTRIBUTES) cell.attributes &= ~CASE_ATTRIBUTES;
  cell.attributes = (cell.attributes | (request.add & ~Attribute.Readonly)) & ~request.remove;
  if (subscript !== undefined && !cell.has(ARRAY_ATTRIBUTES)) cell.attributes |= Attribute.Indexed;
  if (cell.has(ARRAY_ATTRIBUTES) && cell.value !== undefined) variables.arrayOf(cell);

  // `x=1 export x` outlives its command.
  if (request.scope === "visible") cell.attributes &= ~Attribute.Temporary;

  const assigned = value === undefined ? DONE : assignValue(shell, request, cell, operand, items);
  if (!(request.add & Attribute.Readonly)) return assigned;
  return andThen(assigned, () => {
    variables.editAt(name, depth).attributes |= Attribute.Readonly;
    return DONE;
  });
}

function depthFor({ variables }: Shell, name: string, { scope }: Request): number {
  if (scope === "visible") return variables.find(name)?.depth ?? 0;
  return scope === "global" ? 0 : variables.localDepth;
}

/** Without -n, declaring a nameref acts on what it points at. */
function declareThrough(
  shell: Shell,
  request: Request,
  { name, subscript, append, value }: Operand,
  items?: readonly ArrayItem[],
): Task<void> {
  const target = follow(shell, name);
  if (!target || target.name === name) return DONE;
  if (target.subscript !== undefined) return value === undefined ? DONE : assignReference(shell, target, value, append);
  const text = `${target.name}${subscript === undefined ? "" : `[${subscript}]`}${value === undefined ? "" : `${append ? "+" : ""}=${value}`}`;
  return declareVariable(shell, subscript === undefined ? { ...request, scope: "visible" } : request, text, items);
}

function check(
  shell: Shell,
  { add, remove, scope }: Request,
  { name, subscript, value }: Operand,
  cell: Cell | undefined,
  isSame: boolean,
): void {
  if (add & Attribute.Nameref) {
    const target = value ?? (isSame ? cell?.plainText : undefined);
    if (subscript !== undefined || (isSame && cell?.has(ARRAY_ATTRIBUTES)))
      throw new Failure(`${name}: reference variable cannot be an array`);
    if (target === "") throw new Failure("`': not a valid identifier");
    if (target !== undefined && !parseReference(target))
      throw new Failure(`\`${target}': invalid variable name for name reference`);
    if (target === name && shell.variables.localDepth === 0)
      throw new Failure(`${name}: nameref variable self references not allowed`);
    if (target === name)
      shell.warn(
        `${shell.command?.kind === "simple" ? shell.command.words[0]?.text : "declare"}: warning: ${name}: circular name reference`,
      );
  }
  if (!cell) return;
  const changesIt = isSame ? value !== undefined || remove & Attribute.Readonly : cell.depth === 0;
  if (cell.has(Attribute.Readonly) && changesIt)
    throw new (scope === "visible" ? AssignmentError : Failure)(`${name}: readonly variable`);
  if (!isSame) return;
  if (cell.has(remove & ARRAY_ATTRIBUTES)) throw new Failure(`${name}: cannot destroy array variables in this way`);
  if (add & Attribute.Associative && cell.has(Attribute.Indexed))
    throw new Failure(`${name}: cannot convert indexed to associative array`);
  if (add & Attribute.Indexed && cell.has(Attribute.Associative))
    throw new Failure(`${name}: cannot convert associative to indexed array`);
}

/** A new local is exported if what it hides is, and takes the value of a temporary binding. */
function makeLocal({ variables, shopt }: Shell, name: string, depth: number, inherit: boolean): Cell {
  const hidden = variables.find(name);
  if (!hidden) return variables.editAt(name, depth);
  const isTemporary = hidden.has(Attribute.Temporary);
  // In `x=1 function`, it takes that binding's place.
  if (isTemporary && hidden.depth >= depth - 1) variables.remove(name);
  const cell = variables.editAt(name, depth);
  cell.attributes = hidden.attributes & Attribute.Exported;
  if (!(inherit || shopt.localvar_inherit || isTemporary)) return cell;
  cell.attributes = hidden.attributes & ~(Attribute.Nameref | Attribute.Readonly | Attribute.Temporary);
  const { value } = hidden;
  if (typeof value !== "object") variables.setText(cell, value);
  else {
    variables.arrayOf(cell);
    for (const key of value.keys()) variables.setElement(cell, key, value.get(key));
  }
  return cell;
}

function assignValue(
  shell: Shell,
  request: Request,
  cell: Cell,
  { name, subscript, append, value = "" }: Operand,
  items?: readonly ArrayItem[],
): Task<void> {
  if (items) return fillArray(shell, name, cell, items, append);
  // `declare -a a='(1 2)'` is parsed again.
  const isArray = request.scope === "visible" ? request.add & ARRAY_ATTRIBUTES : cell.has(ARRAY_ATTRIBUTES);
  const mayBeList =
    isArray && (subscript === undefined || request.add & ARRAY_ATTRIBUTES) && value[0] === "(" && value.endsWith(")");
  const literal = mayBeList && parseArrayLiteral(value, new LiveSettings(shell));
  if (literal) {
    return andThen(compileArray(literal)(shell, cell.has(Attribute.Associative)), (parsed) =>
      fillArray(shell, name, shell.variables.editAt(name, cell.depth), parsed, append),
    );
  }
  if (subscript === undefined) return assignCell(shell, name, cell, value, append);
  return andThen(keyOfText(shell, name, subscript), (key) =>
    storeElement(shell, name, shell.variables.editAt(name, cell.depth), key, value, append),
  );
}
