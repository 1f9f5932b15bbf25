// Rust's regex crate points at the fault in a pattern. This finds the common faults, and where they lie.
import { countChars, Failure } from "@sandshell/bashkit-base";

const TOKEN =
  /\\[pPxuU]\{[^}]*\}|\\.?[\x80-\xbf]*|\(\?<?[=!]|\(\?P<|\(\?[imsxUu-]*|\[:\^?[a-z]+:\]|\[\^?\]?|\{[0-9, ]*\}?|./gs;
const KNOWN_ESCAPE = /^\\[\\.+*?()|[\]{}^$#&~\-aftnrvAzbBdDsSwWpPxuU]/;
const NO_BACK_REFERENCES = "backreferences are not supported";
const NO_LOOK_AROUND = "look-around, including look-ahead and look-behind, is not supported";
const TRY_PCRE2 = `

Consider enabling PCRE2 with the --pcre2 flag, which can handle backreferences
and look-around.`;
const NO_NEWLINES = `the literal '"\\n"' is not allowed in a regex

Consider enabling multiline mode with the --multiline flag (or -U for short).
When multiline mode is enabled, new line characters can be matched.`;

export function parseError(pattern: string, reason: string, start = 0, length = pattern.length): Failure {
  const carets = "^".repeat(Math.max(1, countChars(pattern.slice(start, start + length))));
  const pointer = " ".repeat(countChars(pattern.slice(0, start))) + carets;
  const hint = reason === NO_BACK_REFERENCES || reason === NO_LOOK_AROUND ? TRY_PCRE2 : "";
  return new Failure(`regex parse error:\n    ${pattern}\n    ${pointer}\nerror: ${reason}${hint}`);
}

export function checkPattern(pattern: string, allowsNewlines: boolean): void {
  const groups: number[] = [];
  const sets: number[] = [];
  const isVerbose = /\(\?[imsUu]*x/.test(pattern);
  let canRepeat = false;
  let hasNewline = false;
  for (const { 0: token, index } of pattern.matchAll(TOKEN)) {
    const fault = (reason: string, skip = 0, length = token.length): Failure =>
      parseError(pattern, reason, index + skip, length);
    // Comments can hold anything.
    if (isVerbose && token === "#") return;
    if (token === "\\") throw fault("incomplete escape sequence, reached end of pattern prematurely");
    if (/^\\[0-9]/.test(token)) throw fault(NO_BACK_REFERENCES);
    if (token[0] === "\\" && !KNOWN_ESCAPE.test(token) && !(isVerbose && token === "\\ ")) {
      throw fault("unrecognized escape sequence");
    }
    if (token[0] === "[" && token[1] !== ":") sets.push(index);
    else if (token === "]") sets.pop();
    else if (sets.length > 0) continue;
    else if (/[=!]$/.test(token) && token[0] === "(") throw fault(NO_LOOK_AROUND);
    else if (/^\(\?[^P]*$/.test(token) && !":)".includes(pattern[index + token.length] ?? "")) {
      throw fault("unrecognized flag", token.length, 1);
    } else if (token[0] === "(") groups.push(index);
    else if (token === ")" && groups.pop() === undefined) throw fault("unopened group");
    else if ("*+?{".includes(token[0]!) && !canRepeat) throw fault("repetition operator missing expression", 0, 1);
    else if (token[0] === "{") checkCounts(token, index + token.length === pattern.length, fault);
    canRepeat = token[0] !== "(" && token !== "|";
    hasNewline ||= token === "\\n" || (token === "\n" && !isVerbose);
  }
  if (sets.length > 0) throw parseError(pattern, "unclosed character class", sets.pop(), 1);
  if (groups.length > 0) throw parseError(pattern, "unclosed group", groups.pop(), 1);
  if (hasNewline && !allowsNewlines) throw new Failure(NO_NEWLINES);
}

function checkCounts(
  token: string,
  isLast: boolean,
  fault: (reason: string, skip?: number, length?: number) => Failure,
): void {
  const [min = "", max] = token.match(/[0-9]+/g) ?? [];
  const lacksNumber = !/^\{ *[0-9]/.test(token) && !(isLast && token === "{");
  if (lacksNumber) throw fault("repetition quantifier expects a valid decimal", 1, 1);
  if (!token.endsWith("}")) throw fault("unclosed counted repetition");
  if (Number(min) > Number(max)) throw fault("invalid repetition count range, the start must be <= the end");
}
