// The operators of `${…}` that change one string. Each is mapped over a list in the same way.

import {
  append,
  charSize,
  countOf,
  cutOut,
  escapeMatches,
  type Glob,
  mapPieces,
  PAUSE,
  ready,
  splitChars,
  type Task,
  toLowerCase,
  toUpperCase,
} from "@sandshell/bashkit-base";
import { proceed } from "../state/proceed.ts";
import type { Shell } from "../state/shell.ts";
import type { Operator } from "../syntax/tree.ts";

type Of<Kind> = Extract<Operator, { kind: Kind }>;

export function strip(shell: Shell, text: string, { side, longest }: Of<"strip">, glob: Glob): Task<string> {
  if (side === "#") return proceed(glob.prefix(text, longest, shell.process), after, shell, text);
  return proceed(glob.suffix(text, longest, shell.process), before, shell, text);
}

const after = (_: Shell, text: string, end: number): Task<string> => ready(end < 0 ? text : cutOut(text, end));
const before = (_: Shell, text: string, start: number): Task<string> =>
  ready(start < 0 ? text : cutOut(text, 0, start));

/** Escapes the quoted text of a replacement, in which `&` stands for the match. */
export const protectReplacement = (quoted: string): string =>
  /[\\&]/.test(quoted) ? escapeMatches(quoted, /[\\&]/g) : quoted;

export function* replace(shell: Shell, text: string, { where }: Of<"replace">, glob: Glob, by: string): Task<string> {
  const { process } = shell;
  if (where === "#" || where === "%") {
    const edge = yield* where === "#" ? glob.prefix(text, true, process) : glob.suffix(text, true, process);
    if (edge < 0) return text;
    const [head, tail] = [cutOut(text, 0, edge), cutOut(text, edge)];
    return where === "#" ? replacement(shell, by, head) + tail : head + replacement(shell, by, tail);
  }
  let result = "";
  let at = 0;
  do {
    const match = yield* glob.find(text, at, process);
    if (!match) break;
    // After an empty match, one character is passed over.
    const next = match.end > match.start ? match.end : match.end + charSize(text, match.end);
    const piece = cutOut(text, at, match.start) + replacement(shell, by, text.slice(match.start, match.end));
    process.admitText(result.length + piece.length);
    result = append(result, piece + text.slice(match.end, next));
    at = next;
    if (process.step(2 + (piece.length >> 6))) yield PAUSE;
  } while (where === "/" && at < text.length);
  return result + cutOut(text, at);
}

function replacement(shell: Shell, by: string, match: string): string {
  if (!/[\\&]/.test(by)) return by;
  const ampersand = shell.shopt.patsub_replacement ? match : "&";
  shell.process.admitText(countOf(by, "&") * ampersand.length);
  return escapeMatches(by, /\\[\\&]|&/g, (found) => found[1] ?? ampersand);
}

function convertCase(text: string, to: Of<"case">["to"], asBytes: boolean): string {
  if (to !== "~") return to === "^" ? toUpperCase(text, asBytes) : toLowerCase(text, asBytes);
  const toggle = (character: string): string =>
    convertCase(character, toUpperCase(character) === character ? "," : "^", asBytes);
  return splitChars(text).map(toggle).join("");
}

/** With no pattern, every character matches. */
export function changeCase(
  shell: Shell,
  text: string,
  { to, all }: Pick<Of<"case">, "to" | "all">,
  glob?: Glob,
): Task<string> {
  const end = all ? text.length : charSize(text, 0);
  if (glob) return changeMatching(shell, text, end, to, glob);
  if (all) return mapPieces(shell.process, text, (piece) => convertCase(piece, to, shell.byteLocale));
  return ready(convertCase(text.slice(0, end), to, shell.byteLocale) + text.slice(end));
}

function* changeMatching(shell: Shell, text: string, end: number, to: Of<"case">["to"], glob: Glob): Task<string> {
  let result = "";
  for (let at = 0; at < end; at += charSize(text, at)) {
    const character = text.slice(at, at + charSize(text, at));
    if (shell.process.step(2)) yield PAUSE;
    result = append(
      result,
      (yield* glob.matches(character, shell.process)) ? convertCase(character, to, shell.byteLocale) : character,
    );
  }
  return result + text.slice(end);
}
