// env's -S, which lets a shebang line hold several arguments.
import { Failure, isSpace, stepsFor } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

/** A string may hold -S again, by way of a variable without end. */
const MAX_SPLITS = 64;
const SPLIT_OPTION = /^(?:(-[iv0]*)S|--s[a-z-]*(?:=|$))(.*)$/s;
const TAKES_NEXT_WORD = /^(?:-[iv0]*[uC]|--[uc][a-z]*)$/;
const VARIABLE = /\$\{([A-Za-z_]\w*)\}/y;
const ESCAPES: Readonly<Record<string, string>> = { f: "\f", n: "\n", r: "\r", t: "\t", v: "\v", _: " " };

/** The command line, with each -S and its string replaced by the string's words. */
export function expandSplitStrings(args: readonly string[], ctx: Context): readonly string[] {
  let words = args;
  for (let at = 0, splits = 0; /^-(?!-?$)/.test(words[at] ?? "");) {
    const [option, flags = "-", attached = ""] = SPLIT_OPTION.exec(words[at]!) ?? [];
    const isSeparate = attached === "" && !option?.endsWith("=");
    const text = isSeparate ? words[at + 1] : attached;
    if (option === undefined || text === undefined) {
      at += TAKES_NEXT_WORD.test(words[at]!) ? 2 : 1;
      continue;
    }
    if (++splits > MAX_SPLITS) throw new Failure("-S strings are nested too deeply");
    words = words
      .slice(0, at)
      .concat(flags === "-" ? [] : flags, split(text, ctx), words.slice(at + (isSeparate ? 2 : 1)));
  }
  return words;
}

function split(text: string, { env, meter }: Context): string[] {
  const words: string[] = [];
  let isInWord = false;
  let quote = "";
  let size = 0;
  const add = (piece: string): void => {
    size += 32 + piece.length;
    meter.admit(size);
    meter.step(stepsFor(piece.length));
    words.push((isInWord ? words.pop()! : "") + piece);
    isInWord = true;
  };
  for (let at = 0; at < text.length; at++) {
    const char = text[at]!;
    const next = text[at + 1];
    if ((char === "'" || char === '"') && (quote === "" || quote === char)) {
      quote = quote ? "" : char;
      add("");
    } else if (!quote && isSpace(text.charCodeAt(at))) isInWord = false;
    else if (char === "#" && !isInWord) break;
    else if (char === "\\" && (quote !== "'" || next === "'" || next === "\\")) {
      at++;
      if (next === "c" && !quote) break;
      if (next === "_" && !quote) isInWord = false;
      else add(unescaped(next));
    } else if (char === "$" && quote !== "'") {
      VARIABLE.lastIndex = at;
      const name = VARIABLE.exec(text)?.[1];
      if (name === undefined) throw new Failure(`only \${VARNAME} expansion is supported, error at: ${text.slice(at)}`);
      const value = env.get(name);
      if (value !== undefined) add(value);
      at = VARIABLE.lastIndex - 1;
    } else add(char);
  }
  if (quote) throw new Failure("no terminating quote in -S string");
  return words;
}

function unescaped(char: string | undefined): string {
  if (char === undefined) throw new Failure("invalid backslash at end of string in -S");
  if (char === "c") throw new Failure("'\\c' must not appear in double-quoted -S string");
  const meaning = "\"#$'\\".includes(char) ? char : ESCAPES[char];
  if (meaning === undefined) throw new Failure(`invalid sequence '\\${char}' in -S`);
  return meaning;
}
