// `${x@Q}` and its kin
import {
  chargeQuoting,
  decodeEscapes,
  later,
  quoteDouble,
  quoteReusable,
  ready,
  type Task,
} from "@sandshell/bashkit-base";
import { lettersOf } from "../state/cell.ts";
import { describeVariable, quoteKey } from "../state/describe.ts";
import { followName } from "../state/namerefs.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import { findCell, readValue } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { AssociativeArray } from "../state/values.ts";
import { isName, parseExpandable } from "../syntax/index.ts";
import type { WordCompiler } from "./compiler.ts";
import { decodePrompt } from "./prompt.ts";
import { collect } from "./sinks.ts";
import type { Subject } from "./subject.ts";
import { changeCase } from "./text-operators.ts";

export function expandPrompt(shell: Shell, prompt: string, words: WordCompiler): Task<string> {
  const { parts } = parseExpandable(decodePrompt(shell, prompt), new LiveSettings(shell));
  return shell.nested(later(() => collect(words.parts(parts, "quoted", "none"))(shell)));
}

/** For the letters that act on each string by itself. */
export function transformText(
  shell: Shell,
  text: string,
  letter: string,
  name: string,
  words: WordCompiler,
): Task<string> {
  switch (letter) {
    case "U":
    case "u":
    case "L":
      return changeCase(shell, text, { to: letter === "L" ? "," : "^", all: letter !== "u" });
    case "E":
      return ready(decodeEscapes(text, "ansi-c").text);
    case "P":
      return expandPrompt(shell, text, words);
    case "a":
      return ready(attributesOf(shell, name));
    default:
      chargeQuoting(text, shell.process);
      return ready(quoteReusable(text));
  }
}

const attributesOf = (shell: Shell, name: string): string => lettersOf(findCell(shell, name)?.attributes ?? 0);

/** For the letters that describe a whole variable. Undefined where they too act on each string. */
export function transformWhole(
  shell: Shell,
  { name, all, value }: Subject,
  letter: string,
): string | readonly string[] | undefined {
  if (letter === "a" && !value?.length) return attributesOf(shell, name) || (all ? [] : "");
  const array = all && readValue(shell, name);
  if (letter === "A") {
    if (!isName(name)) return all && value.length > 0 ? ["set", "--", ...value.map(quoteReusable)] : "";
    const real = followName(shell, name);
    if (typeof array === "object")
      return describeVariable(shell, real, findCell(shell, name)!).split(/(?<=^declare|^declare -\w+) /);
    const letters = attributesOf(shell, name);
    const text = all ? value[0] : value;
    if (text === undefined) return letters && `declare -${letters} ${real}`;
    return `${letters && `declare -${letters} `}${real}=${quoteReusable(text)}`;
  }
  if (typeof array !== "object" || (letter !== "K" && letter !== "k")) return undefined;
  const keys = array.keys();
  if (letter === "k") return keys.flatMap((key) => [`${key}`, array.get(key)!]);
  const pairs = keys.map((key) => `${quoteKey(`${key}`)} ${quoteDouble(array.get(key)!)}`);
  return pairs.join(" ") + (array instanceof AssociativeArray && pairs.length > 0 ? " " : "");
}
