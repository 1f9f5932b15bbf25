import { DONE, detach, ENTRY_BYTES, Failure, quoteIfNeeded, quoteSingle, type Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "../../kit/options.ts";
import type { ShellBuiltin } from "../../state/interpreter.ts";
import { SUCCESS } from "../../state/jumps.ts";
import { Memo, type Shell } from "../../state/shell.ts";
import { inHashOrder } from "../../state/values.ts";
import { shellBuiltin } from "../define.ts";
import { eachOperand, showUsage } from "../report.ts";
import { ACTION_OPTIONS, checkSetting, SETTINGS, SPEC_OPTIONS, type Spec, specOf, TEXT_OPTIONS } from "./spec.ts";

const BUCKETS = 512;
const SPECS = new Memo<ReadonlyMap<string, Spec>>(new Map());

/** The specifications that belong to no command are stored under their options. */
const PLACE_OPTIONS = {
  "-D": { short: "D", help: "for commands that have none of their own" },
  "-E": { short: "E", help: "for an empty line" },
  "-I": { short: "I", help: "for the first word of a line" },
} as const;

function namesIn(options: OptionValues<typeof PLACE_OPTIONS>, operands: readonly string[]): readonly string[] {
  const place = (["-D", "-E", "-I"] as const).find((name) => options[name]);
  return place ? [place] : operands;
}

function find(shell: Shell, name: string): Spec {
  const spec = SPECS.get(shell).get(name);
  if (!spec) throw new Failure(`${name}: no completion specification`);
  return spec;
}

const costOf = (name: string, spec: Spec | undefined): number =>
  spec ? Object.values(spec.texts).reduce((sum, text) => sum + text.length, 16 * ENTRY_BYTES + name.length) : 0;

/** Undefined removes it. */
function store(shell: Shell, name: string, spec: Spec | undefined): Task<void> {
  const specs = new Map(SPECS.get(shell));
  shell.process.step(specs.size);
  shell.process.release(costOf(name, specs.get(name)));
  shell.process.hold(costOf(name, spec));
  if (spec) specs.set(detach(name), spec);
  else specs.delete(name);
  SPECS.set(shell, specs);
  return DONE;
}

function asCommand(name: string, { actions, settings, texts }: Spec): string {
  const letters = new Map(Object.entries(ACTION_OPTIONS).map(([action, { short }]) => [action, short]));
  const sorted = [...actions].sort();
  const words = [
    ...SETTINGS.filter((setting) => settings.has(setting)).map((setting) => `-o ${setting}`),
    ...sorted.filter((action) => letters.has(action)).map((action) => `-${letters.get(action)}`),
    ...sorted.filter((action) => !letters.has(action)).map((action) => `-A ${action}`),
    ...Object.entries(TEXT_OPTIONS).flatMap(([key, { short }]) => {
      const text = texts[key as keyof typeof texts];
      return text === undefined ? [] : `-${short} ${key === "handler" ? quoteIfNeeded(text) : quoteSingle(text)}`;
    }),
  ];
  return `${["complete", ...words, quoteIfNeeded(name)].join(" ")}\n`;
}

export const complete: ShellBuiltin = shellBuiltin({
  name: "complete",
  usage:
    "[-abcdefgjksuv] [-pr] [-DEI] [-o option] [-A action] [-G globpat] [-W wordlist] [-F function] [-C command] " +
    "[-X filterpat] [-P prefix] [-S suffix] [name ...]",
  summary: "Record, show or remove how the arguments of commands are completed.",
  options: {
    ...SPEC_OPTIONS,
    ...PLACE_OPTIONS,
    print: { short: "p", help: "show the specifications, as commands" },
    remove: { short: "r", help: "remove them" },
  },
  run(shell, { options, given, operands }) {
    const spec = specOf(options);
    const names = namesIn(options, operands);
    const namesOrAll = names.length > 0 ? names : inHashOrder(SPECS.get(shell).keys(), BUCKETS);
    if (options.print || (given.length === 0 && names.length === 0))
      return eachOperand(shell, "complete", namesOrAll, (name) => shell.print(asCommand(name, find(shell, name))));
    if (options.remove) {
      if (SPECS.get(shell).size === 0) return SUCCESS;
      return eachOperand(shell, "complete", namesOrAll, (name) => find(shell, name) && store(shell, name, undefined));
    }
    if (names.length === 0) return showUsage(shell, complete);
    return eachOperand(shell, "complete", names, (name) => store(shell, name, spec));
  },
});

export const compopt = shellBuiltin({
  name: "compopt",
  usage: "[-o|+o option] [-DEI] [name ...]",
  summary: "Change or show the -o options of completion specifications.",
  options: { setting: { short: "o", value: "option", help: "turn an option on; +o turns it off" }, ...PLACE_OPTIONS },
  plus: true,
  run(shell, { options, given, operands }) {
    const changes = given.filter(({ name }) => name === "setting");
    for (const { value } of changes) checkSetting(value!);
    const names = namesIn(options, operands);
    if (names.length === 0) throw new Failure("not currently executing completion function");
    return eachOperand(shell, "compopt", names, (name) => {
      const spec = find(shell, name);
      const settings = new Set(spec.settings);
      for (const { value, negated } of changes) settings[negated ? "delete" : "add"](value!);
      if (changes.length > 0) return store(shell, name, { ...spec, settings });
      const words = SETTINGS.map((setting) => `${settings.has(setting) ? "-" : "+"}o ${setting}`);
      return shell.print(`compopt ${words.join(" ")} ${quoteIfNeeded(name)}\n`);
    });
  },
});
