import { compileGlob, countOf, ENTRY_BYTES, escapeGlob, PAUSE, quoteSingle, type Task } from "@sandshell/bashkit-base";
import { expandFields } from "../../expand/fields.ts";
import { expandPathname } from "../../expand/pathnames.ts";
import { separatorsOf } from "../../expand/separators.ts";
import { runArgv } from "../../interpreter/dispatch.ts";
import { reported } from "../../interpreter/errors.ts";
import { assign, assignArray } from "../../state/assign.ts";
import { LiveSettings } from "../../state/parser-settings.ts";
import { elementsOf, readValue } from "../../state/read.ts";
import type { Shell } from "../../state/shell.ts";
import { parseWord } from "../../syntax/index.ts";
import type { WordPart } from "../../syntax/tree.ts";
import { shellBuiltin } from "../define.ts";
import { namesFor } from "./actions.ts";
import { SPEC_OPTIONS, type Spec, specOf } from "./spec.ts";

/** What a completion function is told of the line being edited, of which there is none. */
const EMPTY_LINE = [
  ["COMP_LINE", ""],
  ["COMP_POINT", "0"],
  ["COMP_CWORD", "-1"],
  ["COMP_KEY", "0"],
  ["COMP_TYPE", "0"],
] as const;

/** Splits at each character of IFS that is not quoted, before anything is expanded. */
function splitList(shell: Shell, list: string): WordPart[][] {
  const separators = separatorsOf(shell);
  const words: WordPart[][] = [[]];
  for (const part of parseWord(list, new LiveSettings(shell)).parts) {
    if (part.kind !== "literal") words.at(-1)!.push(part);
    for (let at = 0; part.kind === "literal" && at < part.text.length;) {
      const end = separators.fieldEnd(part.text, at);
      if (end > at) words.at(-1)!.push({ kind: "literal", text: part.text.slice(at, end) });
      if (end < part.text.length) words.push([]);
      at = separators.skipSeparator(part.text, end);
      shell.process.step();
      shell.process.admit(words.length * 4 * ENTRY_BYTES);
    }
  }
  return words.filter((parts) => parts.length > 0);
}

function* fromList(shell: Shell, list: string, word: string): Task<string[]> {
  const { noglob } = shell.options;
  const found: string[] = [];
  let bytes = 0;
  shell.options = { ...shell.options, noglob: true };
  try {
    for (const parts of splitList(shell, list)) {
      const text = parts.map((part) => (part.kind === "literal" ? part.text : "''")).join("");
      for (const field of yield* expandFields(shell, { parts, text })) {
        if (field.startsWith(word)) found.push(field);
        bytes += ENTRY_BYTES + field.length;
      }
      shell.process.admit(bytes);
      if (shell.process.step(10)) yield PAUSE;
    }
    return found;
  } catch (thrown) {
    throw reported(shell, thrown);
  } finally {
    shell.options = { ...shell.options, noglob };
  }
}

function* fromFunction(shell: Shell, name: string, word: string): Task<readonly string[]> {
  shell.warn("compgen: warning: -F option may not work as you expect");
  if (!shell.functions.get(name)) {
    shell.warn(`completion: function \`${name}' not found`);
    return [];
  }
  for (const [variable, text] of EMPTY_LINE) yield* assign(shell, variable, text);
  yield* assignArray(shell, "COMP_WORDS", []);
  yield* runArgv(shell, [name, "compgen", word, ""]);
  const replies = elementsOf(readValue(shell, "COMPREPLY"));
  for (const [variable] of [...EMPTY_LINE, ["COMP_WORDS"], ["COMPREPLY"]]) shell.variables.remove(variable);
  return replies;
}

function* fromCommand(shell: Shell, command: string, word: string): Task<string[]> {
  shell.warn("compgen: warning: -C option may not work as you expect");
  const output = yield* shell.interpreter.expand(shell, `$( ${command} compgen ${quoteSingle(word)} '')`);
  shell.process.admit(countOf(output, "\n") * ENTRY_BYTES);
  return output.split("\n").filter((line) => line !== "");
}

/** In the pattern, `&` is the word being completed. */
function* filtered(shell: Shell, names: readonly string[], filter: string, word: string): Task<string[]> {
  const { extglob, nocasematch } = shell.shopt;
  const keepsMatches = filter[0] === "!" && !(extglob && filter[1] === "(");
  shell.process.admit(2 * countOf(filter, "&") * word.length);
  const pattern = filter.slice(Number(keepsMatches)).replace(/(?<!\\)&/g, () => escapeGlob(word));
  const glob = compileGlob(pattern, { extglob, ignoreCase: nocasematch });
  const kept: string[] = [];
  for (const name of names) if ((yield* glob.matches(name, shell.process)) === keepsMatches) kept.push(name);
  return kept;
}

function* candidates(shell: Shell, { actions, texts }: Spec, word: string): Task<string[]> {
  const { glob, words, handler, program, filter } = texts;
  const names = (yield* namesFor(shell, actions, word)).concat(
    glob === undefined ? [] : yield* expandPathname(shell, glob),
    words === undefined ? [] : yield* fromList(shell, words, word),
    handler === undefined ? [] : yield* fromFunction(shell, handler, word),
    program === undefined ? [] : yield* fromCommand(shell, program, word),
  );
  return filter ? yield* filtered(shell, names, filter, word) : names;
}

/** What the `-o` options add, which no filter, prefix or suffix touches. */
function* extras(shell: Shell, { settings }: Spec, word: string, isEmpty: boolean): Task<string[]> {
  const wantsFolders = settings.has("plusdirs") || (isEmpty && settings.has("dirnames"));
  const folders = wantsFolders ? yield* namesFor(shell, ["directory"], word) : [];
  return isEmpty && folders.length === 0 && settings.has("default") ? yield* namesFor(shell, ["file"], word) : folders;
}

export const compgen = shellBuiltin({
  name: "compgen",
  usage:
    "[-abcdefgjksuv] [-o option] [-A action] [-G globpat] [-W wordlist] [-F function] [-C command] " +
    "[-X filterpat] [-P prefix] [-S suffix] [word]",
  summary: "Print the completions of a word, from the sources that the options name. Fail if there is none.",
  options: SPEC_OPTIONS,
  *run(shell, { options, given, operands: [word = ""] }) {
    if (given.length === 0) return 0;
    const spec = specOf(options);
    const { prefix = "", suffix = "" } = spec.texts;
    const names = yield* candidates(shell, spec, word);
    const more = yield* extras(shell, spec, word, names.length === 0);
    for (const name of names) yield* shell.print(`${prefix}${name}${suffix}\n`);
    for (const name of more) yield* shell.print(`${name}\n`);
    return names.length + more.length > 0 ? 0 : 1;
  },
});
