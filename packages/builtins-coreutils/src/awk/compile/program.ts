import { andThen, type Failure } from "@sandshell/bashkit-base";
import { programError } from "../errors.ts";
import { HALT, type Program, type Routine } from "../runtime/instruction.ts";
import { isBuiltInVariable, Slot } from "../runtime/variables.ts";
import { IN_PLACE } from "../syntax/parser.ts";
import type { Expression, FunctionDefinition, Rule, SpecialPattern, Tree } from "../syntax/tree.ts";
import { receive } from "./assignments.ts";
import type { Label } from "./builder.ts";
import { Compiler, type Unit } from "./compiler.ts";
import { compileExpression } from "./expressions.ts";
import { compileReturn, compileStatement, compileTest } from "./statements.ts";

/** The result holds no state, so any number of runs can share it. */
export function compileProgram(tree: Tree): Program {
  const unit: Unit = {
    globals: new Map(Object.entries(Slot)),
    functions: new Map(),
    warnings: [...tree.warnings],
    lastField: 0,
    expression: compileExpression,
  };
  for (const definition of tree.functions) declare(unit, definition);
  for (const definition of tree.functions) compileFunction(unit, definition);
  const special = (pattern: SpecialPattern): Routine | undefined => compileSpecial(unit, tree, pattern);
  const [begin, end, beginFile, endFile] = [special("BEGIN"), special("END"), special("BEGINFILE"), special("ENDFILE")];
  const readsInput = tree.rules.length > 0 || end || beginFile || endFile;
  const main = readsInput ? compileMain(unit, tree) : undefined;
  const { globals, functions, warnings, lastField } = unit;
  const editsInPlace = tree.includes.has(IN_PLACE);
  return { begin, main, end, beginFile, endFile, functions, globals, warnings, lastField, editsInPlace };
}

function declare({ functions }: Unit, { name, parameters, where }: FunctionDefinition): void {
  if (functions.has(name) || isBuiltInVariable(name))
    throw programError(where, `function name \`${name}' previously defined`);
  const positions = new Map<string, number>();
  for (const [at, parameter] of parameters.entries()) {
    const complain = (problem: string): Failure => programError(where, `function \`${name}': ${problem}`);
    if (parameter === name) throw complain("cannot use function name as parameter name");
    if (isBuiltInVariable(parameter))
      throw complain(`cannot use special variable \`${parameter}' as a function parameter`);
    if (positions.has(parameter))
      throw complain(`parameter #${at + 1}, \`${parameter}', duplicates parameter #${positions.get(parameter)}`);
    positions.set(parameter, at + 1);
  }
  functions.set(name, { parameterCount: parameters.length, temporaryCount: 0, entry: HALT });
}

function compileFunction(unit: Unit, { name, parameters, body }: FunctionDefinition): void {
  const compiler = new Compiler(unit, undefined, parameters);
  compileStatement(compiler, body);
  compileReturn(compiler);
  Object.assign(unit.functions.get(name)!, compiler.link(parameters.length));
}

function compileSpecial(unit: Unit, tree: Tree, pattern: SpecialPattern): Routine | undefined {
  if (tree.special[pattern].length === 0) return undefined;
  const compiler = new Compiler(unit, pattern);
  for (const action of tree.special[pattern]) compileStatement(compiler, action);
  compileReturn(compiler);
  return compiler.link();
}

/** The loop over the records. `next` goes to its first instruction. */
function compileMain(unit: Unit, { rules, special }: Tree): Routine {
  const compiler = new Compiler(unit, "main");
  const [top, slowly, body, end] = [compiler.label(), compiler.label(), compiler.label(), compiler.label()];
  compiler.where = (rules.at(-1) ?? special.BEGIN.at(-1))?.where ?? "";
  const { where } = compiler;
  compiler.place(top);
  compiler.unless((awk) => awk.input.advance(), slowly);
  compiler.place(body);
  for (const [number, rule] of rules.entries()) compileRule(compiler, rule, number);
  compiler.jump(top);

  compiler.place(slowly);
  compiler.where = where;
  const status = compiler.wait((awk) => andThen(awk.input.read(), (text) => receive(awk, text)));
  compiler.unless((awk) => status(awk) > 0, end);
  compiler.jump(body);
  compiler.place(end);
  compileReturn(compiler);
  return compiler.link();
}

function compileRule(compiler: Compiler, { pattern, until, body, where }: Rule, number: number): void {
  const skip = compiler.label();
  compiler.where = where;
  if (pattern && until) compileRange(compiler, pattern, until, compiler.globalSlot(`(range ${number})`), skip);
  else if (pattern) compileTest(compiler, pattern, skip);
  compileStatement(compiler, body);
  compiler.place(skip);
}

/** The global in `slot` tells whether the range has begun. */
function compileRange(compiler: Compiler, from: Expression, until: Expression, slot: number, skip: Label): void {
  const [inside, action] = [compiler.label(), compiler.label()];
  compiler.unless((awk) => awk.globals[slot]!.value !== 1, inside);
  compileTest(compiler, from, skip);
  compiler.do((awk) => awk.set(slot, 1));
  compiler.place(inside);
  compileTest(compiler, until, action);
  compiler.do((awk) => awk.set(slot, 0));
  compiler.place(action);
}
