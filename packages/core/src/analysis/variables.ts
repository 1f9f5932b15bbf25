// What a script does with its variables, in any order, and whether that could run something.
import { UNKNOWN } from "../kit/launches.ts";
import { ARRAY_ATTRIBUTES, Attribute } from "../state/cell.ts";
import type { Variables } from "../state/variables.ts";
import type { Word } from "../syntax/tree.ts";
import type { Findings } from "./findings.ts";
import { allOf, isNumeric, type Premise, type Premises, premisesOfPart } from "./numbers.ts";
import { flatParts } from "./outline.ts";

/** They decide what a command's name means, or are themselves expanded or run. */
const STEERING =
  /^(PATH|EXECIGNORE|BASH_(ENV|CMDS|ALIASES|FUNC_.*)|ENV|PS4|PROMPT_COMMAND|SHELLOPTS|BASHOPTS|POSIXLY_CORRECT)$/s;
/** The shell gives them text, here or in a new shell, with no assignment to show for it. */
const SET_BY_SHELL =
  /^(_|BASH(_(?!SUBSHELL).*|OPTS)?|COMP.*|DIRSTACK|FUNCNAME|HOSTNAME|(HOST|MACH|OS)TYPE|MAPFILE|(OLD)?PWD|OPTARG|REPLY|SHELL(OPTS)?|TERM)$/s;
const NAME_IN_EXPRESSION = /(?<![\w#@])[A-Za-z_][\w\u0100]*/g;
const MAY_RUN = "is evaluated, and could hold a command";

export class VariableFlow {
  /** Every name that the script may set or unset, and what its values rest on. */
  private readonly assigned = new Map<string, Premises[]>();
  private readonly arrays = new Set<string>();
  private readonly integers = new Set<string>();
  private readonly everAssociative = new Set<string>();
  /** Those that may be something other than an associative array, somewhere. */
  private readonly unsteady = new Set<string>();
  private readonly demands: [subject: string, premises: Premises][] = [];
  private readonly keys: [array: string, key: Word][] = [];
  private readonly reparsed = new Set<string>();
  private readonly heldText = new Map<string, boolean>();
  /** The arrays that a `declare -A` has certainly made by this point. */
  declaredAssociative: ReadonlySet<string> = new Set();

  constructor(
    private readonly session: Variables,
    private readonly findings: Findings,
  ) {}

  read(name: string): void {
    if (this.had(name, Attribute.Nameref)) this.findings.doubt(name, "refers to another variable");
  }

  assign(name: string, value: Premises, isArray = false): void {
    this.read(name);
    if (STEERING.test(name)) this.findings.doubt(name, "changes what commands run");
    this.assigned.getOrInsert(name, []).push(value);
    if (isArray) this.arrays.add(name);
    if (!this.isAssociative(name)) this.unsteady.add(name);
  }

  /** For `unset`, `local` and whatever else may put another kind of variable in its place. */
  replace(name: string, value: Premises): void {
    this.assign(name, value);
    this.unsteady.add(name);
  }

  /** `letters` are the options of `declare`. */
  declare(name: string, letters: string): void {
    this.assign(name, [], /[aA]/.test(letters));
    if (letters.includes("i")) this.integers.add(name);
    if (letters.includes("A")) this.everAssociative.add(name);
    if (!/^-r?Ar?$/.test(letters)) this.unsteady.add(name);
  }

  /** `declare a="$text"` parses the text again if `a` is an array. */
  declareFromText(name: string): void {
    this.reparsed.add(name);
  }

  demandNumber(subject: string, premises: Premises): void {
    this.demands.push([subject, premises]);
  }

  /** A word that is expanded, and then evaluated as an expression. */
  evaluate(word: Word): void {
    const premises: Premises[] = [];
    let text = "";
    for (const part of flatParts(word.parts)) {
      const isText = part.kind === "literal" || part.kind === "quoted";
      text += isText ? part.text : UNKNOWN;
      if (!isText) premises.push(premisesOfPart(part));
    }
    for (const [name] of text.matchAll(NAME_IN_EXPRESSION)) {
      premises.push(name.includes(UNKNOWN) ? undefined : [{ kind: "number", name }]);
      this.assign(name, [], text.includes("["));
    }
    this.demandNumber(word.text, /[$`\\'"]|^~/.test(text) ? undefined : allOf(premises));
  }

  /** An expression, unless the array proves to be associative. */
  subscript(name: string, key: Word): void {
    if (this.isAssociative(name)) this.keys.push([name, key]);
    else this.evaluate(key);
  }

  maySet(name: string): boolean {
    return this.assigned.has(name) || this.session.get(name) !== undefined;
  }

  /** Once the whole script has been seen. `isBuiltIn` says that a command's output is all its own. */
  conclude(isBuiltIn: (name: string) => boolean, hasNewShell: boolean): void {
    const declares = ["declare", "local", "typeset"].every(isBuiltIn);
    for (const [name, key] of this.keys) if (!declares || hasNewShell || this.unsteady.has(name)) this.evaluate(key);
    for (const name of this.reparsed) {
      if (this.arrays.has(name) || this.had(name, ARRAY_ATTRIBUTES) || SET_BY_SHELL.test(name)) {
        this.findings.doubt(name, "is declared from text that could hold a command");
      }
    }
    for (const name of this.assigned.keys()) {
      if (this.integers.has(name) || this.had(name, Attribute.Integer)) {
        this.demandNumber(name, [{ kind: "number", name }]);
      }
    }
    const spoiled = this.spoiledNames(isBuiltIn);
    const fails = (premise: Premise): boolean =>
      (premise.kind === "number" && spoiled.has(premise.name)) || this.fails(premise, isBuiltIn);
    for (const [subject, premises] of this.demands) {
      if (!premises || premises.some(fails)) this.findings.doubt(subject, MAY_RUN);
    }
  }

  /** The variables that the script may give something other than a number, at first hand or through others. */
  private spoiledNames(isBuiltIn: (name: string) => boolean): Set<string> {
    const spoiled = new Set<string>();
    const copies = new Map<string, string[]>();
    for (const [name, values] of this.assigned) {
      const premises = allOf(values);
      if (!premises || premises.some((premise) => this.fails(premise, isBuiltIn))) spoiled.add(name);
      for (const source of premises?.filter(({ kind }) => kind === "number") ?? []) {
        copies.getOrInsert(source.name, []).push(name);
      }
    }
    for (const name of spoiled) for (const copy of copies.get(name) ?? []) spoiled.add(copy);
    return spoiled;
  }

  /** Whatever the script assigns. */
  private fails({ kind, name }: Premise, isBuiltIn: (name: string) => boolean): boolean {
    if (kind === "program") return !isBuiltIn(name);
    if (kind === "indexed") return this.everAssociative.has(name) || this.had(name, Attribute.Associative);
    return this.heldText.getOrInsertComputed(name, () => {
      const value = this.session.find(name)?.value ?? "";
      const texts = typeof value === "string" ? [value] : value.values();
      return SET_BY_SHELL.test(name) || !texts.every(isNumeric);
    });
  }

  private isAssociative(name: string): boolean {
    if (this.had(name, Attribute.Associative)) return true;
    return this.declaredAssociative.has(name) && !this.had(name, Attribute.Indexed | Attribute.Readonly);
  }

  private had(name: string, attributes: number): boolean {
    return this.session.find(name)?.has(attributes) ?? false;
  }
}
