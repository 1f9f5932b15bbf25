// The two commands that come in three delimited parts: `s` and `y`.
import { splitChars } from "@sandshell/bashkit-base";
import { decodeReplacement, decodeText } from "./escapes.ts";
import { compilePattern } from "./parse-addresses.ts";
import type { Scanner } from "./scanner.ts";
import { Transliteration } from "./transliteration.ts";
import type { Command, ReplacementPart, Settings, Substitution } from "./tree.ts";

const REPLACEMENT_PART = /[^\\&]+|\\.?|&/gs;

interface Flags {
  letters: string;
  occurrence?: number;
  path?: string;
}

export function parseSubstitution(scanner: Scanner, settings: Settings): Substitution {
  const [source, text] = parseHalves(scanner, "s");
  const { letters, occurrence = 1, path } = parseFlags(scanner, settings);
  if (letters.includes("e")) checkUnconfined(scanner, settings);
  const modifiers = { ignoreCase: /[iI]/.test(letters), multiline: /[mM]/.test(letters) };
  const pattern = compilePattern(scanner, source, modifiers, settings);
  const replacement = (decodeReplacement(text).match(REPLACEMENT_PART) ?? []).map(partOf);
  const highest = replacement.reduce((most, part) => (part.kind === "group" ? Math.max(most, part.index) : most), 0);
  if (pattern.regex && highest > pattern.regex.groupCount) {
    throw scanner.failure(`invalid reference \\${highest} on \`s' command's RHS`);
  }
  // `s///pe` prints the command, and `s///ep` its output.
  const afterwards: Command[] = [];
  for (const letter of new Set(letters)) {
    if (letter === "e") afterwards.push({ name: "e", text: "" });
    if (letter === "p") afterwards.push({ name: "p" });
  }
  if (path !== undefined) afterwards.push({ name: "w", path });
  const changesCase = replacement.some(({ kind }) => kind === "case");
  return { name: "s", pattern, replacement, changesCase, occurrence, global: letters.includes("g"), afterwards };
}

export function parseTransliteration(scanner: Scanner, { bytes }: Settings): Command {
  const charsOf = (text: string): string[] => (bytes ? [...text] : splitChars(text));
  const [from = [], to = []] = parseHalves(scanner, "y").map((half) => charsOf(decodeText(half)));
  if (from.length !== to.length) throw scanner.failure("strings for `y' command are different lengths");
  scanner.expectEnd();
  const pairs = from.map((char, index) => [char, to[index]!] as const);
  // Of a character that is given twice, GNU keeps the first in UTF-8 and the last otherwise.
  return { name: "y", table: new Transliteration(new Map(bytes ? pairs : pairs.reverse()), bytes) };
}

/** A file's name runs to the end of the line, semicolons and all. */
export function parsePath(scanner: Scanner, settings: Settings): string {
  checkUnconfined(scanner, settings);
  const path = scanner.skipBlanks().restOfLine();
  if (path === "") throw scanner.failure("missing filename in r/R/w/W commands");
  return path;
}

export function checkUnconfined(scanner: Scanner, { sandbox }: Settings): void {
  if (sandbox) throw scanner.failure("e/r/w commands disabled in sandbox mode");
}

function parseHalves(scanner: Scanner, name: "s" | "y"): [string, string] {
  const delimiter = scanner.next();
  if (delimiter >= "\xc2") throw scanner.failure("delimiter character is not a single-byte character");
  const first = scanner.delimited(delimiter, name === "s" ? "regex" : "text");
  const second = first === undefined ? undefined : scanner.delimited(delimiter, "text");
  if (first === undefined || second === undefined) throw scanner.failure(`unterminated \`${name}' command`);
  return [first, second];
}

function parseFlags(scanner: Scanner, settings: Settings): Flags {
  const flags: Flags = { letters: "" };
  while (!scanner.acceptEnd()) {
    const number = scanner.number();
    if (number !== undefined) {
      if (flags.occurrence) throw scanner.failure("multiple number options to `s' command");
      if (number === 0) throw scanner.failure("number option to `s' command may not be zero");
      flags.occurrence = number;
      continue;
    }
    const letter = scanner.next();
    if (letter === "w") return { ...flags, path: parsePath(scanner, settings) };
    if (letter === "\r" && scanner.accept("\n")) break;
    if (!(settings.posix ? "gp" : "gpeiImM").includes(letter)) throw scanner.failure("unknown option to `s'");
    if (!flags.letters.includes(letter)) flags.letters += letter;
    else if ("gp".includes(letter)) throw scanner.failure(`multiple \`${letter}' options to \`s' command`);
  }
  return flags;
}

function partOf(token: string): ReplacementPart {
  if (token === "&") return { kind: "group", index: 0 };
  const letter = token[0] === "\\" ? token[1] : undefined;
  if (letter === undefined) return { kind: "text", text: token };
  if (letter >= "0" && letter <= "9") return { kind: "group", index: Number(letter) };
  const changesCase = letter === "U" || letter === "L" || letter === "E" || letter === "u" || letter === "l";
  return changesCase ? { kind: "case", letter } : { kind: "text", text: letter };
}
