// Visits every command that a script could come to, whichever way its tests go.
import { Failure, Stop } from "@sandshell/bashkit-base";
import { INTERPRETER } from "../builtins/index.ts";
import type { Builtin } from "../kit/builtin.ts";
import { isKnown, type Launches } from "../kit/launches.ts";
import { bash, sh } from "../programs/bash.ts";
import type { Session } from "../session/session.ts";
import { fixedSettings, ParseError } from "../syntax/index.ts";
import { parseLines } from "../syntax/parse.ts";
import type { Command, List, Redirect, SimpleCommand } from "../syntax/tree.ts";
import { BUILTIN_RULES, followShell } from "./builtins.ts";
import { visitCondition } from "./conditions.ts";
import { associativeNames } from "./declarations.ts";
import { Findings } from "./findings.ts";
import { allOf, premisesOf } from "./numbers.ts";
import { type Operand, outlineOf, textOutline } from "./outline.ts";
import { dependsOnPosixMode } from "./posix.ts";
import { ProgramFinder } from "./programs.ts";
import type { CommandPlace, ScriptAnalysis } from "./result.ts";
import { VariableFlow } from "./variables.ts";
import type { Visitor } from "./visitor.ts";
import { visitAssignment, visitExpression, visitReference, visitWord } from "./words.ts";

const MAX_DEPTH = 400;
const MAX_PARSED_BYTES = 4 * 2 ** 20;
const NO_NAMES: ReadonlySet<string> = new Set();

export class Walker implements Visitor {
  readonly findings = new Findings();
  readonly variables: VariableFlow;
  private readonly programs: ProgramFinder;
  private readonly followedFunctions = new Set<string>();
  private readonly steering: string[] = [];
  /** All that was parsed after the script itself. */
  private readonly texts: string[] = [];
  private place: CommandPlace = "direct";
  private depth = 0;
  private parsedBytes = 0;
  private hasNewShell = false;

  constructor(readonly session: Session) {
    this.variables = new VariableFlow(session.state.variables, this.findings);
    this.programs = new ProgramFinder(session, this.findings);
  }

  analyze(script: string): ScriptAnalysis {
    try {
      this.script(script);
      this.conclude();
    } catch (thrown) {
      if (!(thrown instanceof Stop)) throw thrown;
      this.findings.truncated = true;
      this.findings.doubt("the script", thrown.message);
    }
    return this.findings.result();
  }

  script(text: string): void {
    this.parsedBytes += text.length;
    if (this.parsedBytes > MAX_PARSED_BYTES) throw new Stop("limit", `is longer than ${MAX_PARSED_BYTES} bytes`);
    if (this.depth > 0) this.texts.push(text);
    const alias = (name: string): undefined => {
      if (this.session.state.aliases.get(name) !== undefined) this.findings.doubt(name, "is an alias");
    };
    try {
      this.apart(this.place, () => this.list(parseLines(text, { ...fixedSettings({ extglob: true }), alias })));
    } catch (thrown) {
      if (!(thrown instanceof ParseError)) throw thrown;
      this.findings.doubt(`line ${thrown.line}`, thrown.messages[0] ?? "syntax error");
    }
  }

  substitution(body: List | string): void {
    const { place } = this;
    this.findings.hasCommandSubstitution = true;
    this.place = place === "direct" ? "substitution" : place;
    if (typeof body === "string") this.script(body);
    else this.list(body);
    this.place = place;
  }

  nested(visit: () => void): void {
    if (++this.depth > MAX_DEPTH) throw new Stop("limit", `nests deeper than ${MAX_DEPTH} levels`);
    visit();
    this.depth--;
  }

  run(argv: readonly Operand[]): void {
    if (argv.length === 0) return;
    const outlines = argv.map(({ outline }) => outline);
    this.findings.addCommand(outlines, [], this.place);
    this.nested(() => this.dispatch(argv, true));
  }

  /** For what runs at another time or in another shell, when an array that was declared here may be gone. */
  private apart(place: CommandPlace, visit: () => void): void {
    const outer = this.place;
    const { declaredAssociative } = this.variables;
    this.place = place;
    this.variables.declaredAssociative = NO_NAMES;
    visit();
    this.place = outer;
    this.variables.declaredAssociative = declaredAssociative;
  }

  private list(commands: Iterable<Command>): void {
    const { variables } = this;
    const outer = variables.declaredAssociative;
    for (const command of commands) {
      const names = associativeNames(command, this.place === "function_body");
      if (names.length > 0) variables.declaredAssociative = new Set([...variables.declaredAssociative, ...names]);
      this.command(command);
    }
    variables.declaredAssociative = outer;
  }

  private command(node: Command): void {
    this.nested(() => this.visit(node));
  }

  private visit(node: Command): void {
    switch (node.kind) {
      case "simple":
        this.simple(node);
        break;
      case "group":
      case "subshell":
        this.list(node.body);
        break;
      case "if":
        for (const { condition, body } of node.branches) this.list([...condition, ...body]);
        this.list(node.otherwise ?? []);
        break;
      case "while":
      case "until":
        this.list([...node.condition, ...node.body]);
        break;
      case "for":
      case "select":
        for (const word of node.words ?? []) visitWord(this, word);
        this.variables.assign(node.name, node.words && allOf(node.words.map((word) => premisesOf(word, true))));
        this.list(node.body);
        break;
      case "arithmetic-for":
        for (const word of [node.init, node.test, node.step]) visitExpression(this, word);
        this.list(node.body);
        break;
      case "case":
        visitWord(this, node.subject);
        for (const { patterns, body } of node.clauses) {
          for (const pattern of patterns) visitWord(this, pattern);
          this.list(body);
        }
        break;
      case "arithmetic":
        visitExpression(this, node.expression);
        break;
      case "conditional":
        visitCondition(this, node.condition);
        break;
      case "redirected":
        this.command(node.command);
        this.redirects(node.redirects);
        break;
      case "function":
        this.findings.functions.add(node.name.text);
        this.apart("function_body", () => this.command(node.body));
        break;
      case "coproc":
        this.variables.replace(node.name, []);
        this.variables.declare(node.name, "a");
        this.command(node.body);
        break;
      case "pipeline":
        for (const stage of node.stages) this.command(stage);
        break;
      case "chain":
        for (const { command } of [{ command: node.first }, ...node.rest]) this.command(command);
        break;
      case "background":
        this.command(node.command);
        break;
    }
  }

  private redirects(redirects: readonly Redirect[]): void {
    for (const redirect of redirects) {
      const { descriptor, operator } = redirect;
      if (typeof descriptor === "string") this.variables.assign(visitReference(this, descriptor), []);
      visitWord(this, "body" in redirect ? redirect.body : redirect.target);
      if ("body" in redirect || operator === "<<<" || operator === "<&") continue;
      const path = outlineOf(redirect.target);
      if (operator === ">&" && /^(\d+-?|-)$/.test(path)) continue;
      this.programs.mention(path);
      this.findings.addRedirect(path, operator === "<" ? "read" : operator.endsWith(">>") ? "append" : "write");
    }
  }

  private simple({ assignments, words, redirects }: SimpleCommand): void {
    const argv = words.map((word) => ({ outline: outlineOf(word), word }));
    const outlines = argv.map(({ outline }) => outline);
    const names = assignments.map(({ name }) => name);
    if (argv.length + names.length > 0) this.findings.addCommand(outlines, names, this.place);
    for (const assignment of assignments) {
      visitAssignment(this, assignment);
      if (argv.length > 0) this.variables.replace(assignment.name, []);
      if ("parts" in assignment.value) this.programs.mention(textOutline(assignment.value));
    }
    for (const word of words) {
      const value = word.assignment?.value;
      for (const piece of value && "elements" in value ? value.elements : [{ word }]) visitWord(this, piece.word);
    }
    if (argv.length > 0) this.dispatch(argv, false);
    this.redirects(redirects);
  }

  /** Follows every meaning that the name may have, since a function may be unset or not yet defined. */
  private dispatch(argv: readonly Operand[], mayBeProgram: boolean): void {
    const [{ outline: name, word }, ...args] = argv as [Operand, ...Operand[]];
    if (!isKnown(name)) {
      this.findings.doubt(word?.text ?? name, "is a command whose name is not literal");
      return;
    }
    for (const { outline } of args) this.programs.mention(outline);
    this.followFunction(name);
    BUILTIN_RULES.get(name)?.(this, args, { outline: name, word });
    if (INTERPRETER.builtins.has(name) && !mayBeProgram && !this.session.commands.host.has(name)) return;
    this.followFunction("command_not_found_handle");
    for (const program of this.programs.find(name)) this.followProgram(program, name, args);
  }

  private followProgram(program: Builtin, name: string, args: readonly Operand[]): void {
    if (program === bash || program === sh) {
      this.hasNewShell = true;
      followShell(this, args, { outline: name });
    }
    this.steering.push(...(program.steeredBy ?? []));
    const launches = launchesOf(program, args);
    if (!launches) this.findings.doubt(name, "may run a command that cannot be told from its arguments");
    for (const { argv: launched, variables = [] } of launches ?? []) {
      for (const variable of variables) this.variables.replace(visitReference(this, variable), undefined);
      this.run(launched.map((outline) => ({ outline })));
    }
  }

  /** One that an earlier call has left. */
  private followFunction(name: string): void {
    const left = this.session.state.functions.get(name);
    if (!left || this.followedFunctions.has(name)) return;
    this.followedFunctions.add(name);
    this.apart("function_body", () => this.command(left.definition.body));
  }

  private conclude(): void {
    const { findings, variables, session, hasNewShell } = this;
    // A trap can print in the middle of anything.
    const isBuiltIn = (name: string): boolean =>
      !(findings.functions.has(name) || session.state.functions.get(name) || session.commands.host.has(name)) &&
      (INTERPRETER.builtins.has(name) || (session.commands.programs.byName.has(name) && !findings.names.has("trap")));
    variables.conclude(isBuiltIn, hasNewShell);
    this.programs.conclude();
    for (const name of this.steering) if (variables.maySet(name)) findings.doubt(name, "changes what commands run");
    if (hasNewShell && this.texts.some(dependsOnPosixMode)) findings.doubt("sh", "would parse the text in another way");
  }
}

function launchesOf({ runs }: Builtin, args: readonly Operand[]): Launches {
  try {
    return runs ? runs(args.map(({ outline }) => outline)) : [];
  } catch (thrown) {
    if (thrown instanceof Failure) return undefined;
    throw thrown;
  }
}
