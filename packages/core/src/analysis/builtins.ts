// The shell's own builtins that can run a command, or that take a variable's name.
import { isKnown, mayBe, parsePartlyKnown, SEVERAL, UNKNOWN } from "../kit/launches.ts";
import { OptionParser } from "../kit/option-parser.ts";
import type { Option } from "../kit/options.ts";
import { followDeclaration } from "./declarations.ts";
import { premisesOf } from "./numbers.ts";
import { hasPattern, type Operand } from "./outline.ts";
import type { Rule, Visitor } from "./visitor.ts";
import { visitReference } from "./words.ts";

const CANNOT_TELL = "may run a command that cannot be told from its arguments";

const opaque: Rule = ({ findings }, _, { outline }) => findings.doubt(outline, CANNOT_TELL);

type Follow = (visitor: Visitor, operands: readonly Operand[], options: ReadonlyMap<string, string>) => void;

/** `letters` are as for getopts. Any other option, or a word that could be one, makes the script opaque. */
function withOptions(letters: string, follow: Follow): Rule {
  return (visitor, args, name) => {
    const entries = Array.from(letters.matchAll(/(\w)(:?)/g), ([, short, colon]): [string, Option] => [
      short!,
      { short, long: false, value: colon ? "VALUE" : undefined, help: "" },
    ]);
    const parser = new OptionParser(Object.fromEntries(entries), { optionsFirst: true });
    const outlines = args.map(({ outline }) => outline);
    const parsed = parsePartlyKnown(outlines, (words) => parser.parse(words));
    if (!parsed) return opaque(visitor, args, name);
    const options = new Map(parsed.given.map((option) => [`${option.name}`, option.value ?? ""]));
    follow(visitor, args.slice(args.length - parsed.operands.length), options);
  };
}

function followText(visitor: Visitor, outline: string, command: string): void {
  visitor.findings.hasInterpreterReentry = true;
  if (isKnown(outline)) visitor.script(outline);
  else visitor.findings.doubt(command, "runs text that is not literal");
}

function assignText(visitor: Visitor, reference: string | undefined, isArray = false): void {
  if (reference !== undefined) visitor.variables.assign(visitReference(visitor, reference), undefined, isArray);
}

/** An argument that is harmless if it is a number. */
function demandNumber({ variables }: Visitor, { outline, word }: Operand): void {
  variables.demandNumber(word?.text ?? outline, word && premisesOf(word));
}

/** `set -x` expands PS4. */
function checkTracePrompt({ session, findings }: Visitor): void {
  if (/[$`\\]/.test(session.state.variables.get("PS4") ?? "")) findings.doubt("PS4", "could hold a command");
}

/** These change how a script is read. */
const isSyntaxOption = (word: string): boolean => /^(posix|keyword|histexpand|-\w*[kH]\w*)$/.test(word);

const set: Rule = (visitor, args, name) => {
  const end = args.findIndex(({ outline }, at) => outline === "--" && !args[at - 1]?.outline.endsWith("o"));
  const options = end < 0 ? args : args.slice(0, end);
  if (options.some(({ outline }) => !isKnown(outline) || isSyntaxOption(outline))) opaque(visitor, args, name);
  if (options.some(({ outline }) => outline.includes("x"))) checkTracePrompt(visitor);
};

const source: Rule = ({ findings }, _, { outline }) => {
  findings.hasInterpreterReentry = true;
  findings.doubt(outline, "runs a file");
};

/** `-v` evaluates a subscript in the word after it. */
const test: Rule = (visitor, args) => {
  for (const [at, operand] of args.entries()) {
    const next = args[at + 1]?.outline;
    if (operand.outline.endsWith(SEVERAL)) demandNumber(visitor, operand);
    else if (next !== undefined && operand.outline === "-v") visitReference(visitor, next);
    else if (next !== undefined && mayBe(operand.outline, "-v") && (!isKnown(next) || next.includes("["))) {
      demandNumber(visitor, operand);
    }
  }
};

const printfOptions = withOptions("v:", (visitor, [format, argument], options) => {
  assignText(visitor, options.get("v"));
  if (!format || !(argument || format.outline.endsWith(SEVERAL))) return;
  if (!isKnown(format.outline) || /%[^a-zA-Z%]*[hjlLtz]*n/.test(format.outline)) {
    visitor.findings.doubt("printf", "may assign to any variable, with %n");
  }
});

/** A lone word cannot be both `-vNAME` and the format. */
const printf: Rule = (visitor, args, name) => {
  if (args.length > 1 || args[0]?.outline.endsWith(SEVERAL)) printfOptions(visitor, args, name);
};

const wait: Rule = (visitor, args, name) => {
  for (const operand of args) if (!isKnown(operand.outline)) demandNumber(visitor, operand);
  if (args.some(({ outline }) => /^-\w*p/.test(outline))) opaque(visitor, args, name);
};

const evaluate: Rule = (visitor, args, name) => {
  for (const { word } of args) {
    if (word && !hasPattern(word) && !word.text.includes(",")) visitor.variables.evaluate(word);
    else opaque(visitor, args, name);
  }
};

const mapfile = withOptions("d:n:O:s:tu:", (visitor, [array]) => assignText(visitor, array?.outline, true));

const read = withOptions("a:d:ei:n:N:p:rst:u:", (visitor, names, options) => {
  assignText(visitor, options.get("a"), true);
  for (const { outline } of names) assignText(visitor, outline);
});

const getopts: Rule = (visitor, args, name) => {
  const [letters, variable] = args[0]?.outline === "--" ? args.slice(1) : args;
  if (letters && !isKnown(letters.outline)) opaque(visitor, args, name);
  assignText(visitor, variable?.outline);
};

const unset = withOptions("fnv", (visitor, names, options) => {
  if (!options.has("f"))
    for (const { outline } of names) visitor.variables.replace(visitReference(visitor, outline), []);
});

const trap = withOptions("lp", (visitor, [action, signal]) => {
  const isAction = action && (signal ? action.outline !== "-" : action.outline.endsWith(SEVERAL));
  if (isAction) followText(visitor, action.outline, "trap");
});

const alias: Rule = ({ findings }, args) => {
  if (args.some(({ outline }) => outline.includes("=") || !isKnown(outline)))
    findings.doubt("alias", "renames commands");
};

const evalText: Rule = (visitor, args) => {
  const words = args.map(({ outline }) => outline);
  followText(visitor, words.slice(words[0] === "--" ? 1 : 0).join(" "), "eval");
};

/** The first word is no longer one that the parser took for a declaration. */
const runOperands: Follow = (visitor, argv) =>
  visitor.run(argv.map((operand, at) => (at === 0 ? { outline: operand.outline } : operand)));

const command = withOptions("pvV", (visitor, argv, options) => {
  if (!options.has("v") && !options.has("V")) runOperands(visitor, argv, options);
});

const nothing: Follow = () => {};

// biome-ignore format: a table
export const BUILTIN_RULES: ReadonlyMap<string, Rule> = new Map(Object.entries({
  ".": source, "[": test, alias, bind: opaque, builtin: withOptions("", runOperands), command, compgen: opaque,
  complete: opaque, declare: followDeclaration, enable: withOptions("aps", nothing), eval: evalText,
  exec: withOptions("c", runOperands), export: followDeclaration, fc: opaque, getopts,
  hash: withOptions("dlrt", nothing), jobs: withOptions("lnprs", nothing), let: evaluate, local: followDeclaration,
  mapfile, printf, read, readarray: mapfile, readonly: followDeclaration, set, shopt: set, source, test, trap,
  typeset: followDeclaration, unset, wait,
}));

/** `bash` and `sh`, of which only `-c` with literal text can be followed. */
export const followShell: Rule = (visitor, args, name) => {
  const { findings, session } = visitor;
  const words = args.map(({ outline }) => outline);
  if (words.length === 1 && (words[0] === "--version" || words[0] === "--help")) return;
  findings.hasInterpreterReentry = true;
  let at = 0;
  let hasText = false;
  for (; /^-(?=.)[ceflouvx]*$/.test(words[at] ?? ""); at++) {
    const letters = words[at]!;
    hasText ||= letters.includes("c");
    for (const _ of letters.matchAll(/o/g)) {
      if (!/^(errexit|nounset|pipefail|xtrace)$/.test(words[++at] ?? "")) return opaque(visitor, args, name);
    }
  }
  const text = words[at] ?? UNKNOWN;
  if (!hasText || /^[-+]/.test(text)) return opaque(visitor, args, name);
  checkTracePrompt(visitor);
  for (const [variable] of session.state.variables.visible()) {
    if (variable.startsWith("BASH_FUNC_")) findings.doubt(variable, "defines a function in a new shell");
  }
  followText(visitor, text, name.outline);
};
