import {
  compileRegex,
  type Match,
  type Meter,
  PAUSE,
  type Regex,
  skipChars,
  type Task,
  toLowerCase,
  toUpperCase,
} from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";
import { FATAL } from "./options.ts";

/** The flag that turns a transform on for a member's name, a hard link's target or a symlink's. A capital turns it off. */
export type Scope = "r" | "h" | "s";

export interface Transform {
  readonly regex: Regex;
  readonly replacement: string;
  readonly flags: string;
}

/** Reads the value of `--transform`: sed's `s` commands, with semicolons between. */
export function parseTransforms(text: string): Transform[] {
  const syntax = /flags=([rRhHsS]*);?|s(.)((?:\\.|(?!\2)[^\\])*)\2((?:\\.|(?!\2)[^\\])*)\2([gixrRhHsS0-9]*)(?:;|$)/sy;
  const transforms: Transform[] = [];
  for (let usual = "rhs"; syntax.lastIndex < text.length;) {
    const [whole, scopes, delimiter, pattern = "", replacement = "", flags = ""] = syntax.exec(text) ?? [];
    if (!whole) throw new UsageError("Invalid transform expression", FATAL);
    if (scopes !== undefined) usual = scopes;
    else {
      const source = pattern.replace(/\\(.)/gs, (sequence, char) =>
        char === delimiter && /[,/#@:]/.test(char) ? char : sequence,
      );
      const regex = compileRegex(source, {
        syntax: flags.includes("x") ? "extended" : "basic",
        ignoreCase: flags.includes("i"),
      });
      transforms.push({ regex, replacement, flags: usual + flags });
    }
  }
  return transforms;
}

export function* applyTransform(
  { regex, replacement, flags }: Transform,
  name: string,
  scope: Scope,
  meter: Meter,
): Task<string> {
  if (flags.lastIndexOf(scope) <= flags.lastIndexOf(toUpperCase(scope))) return name;
  const first = Number(/[0-9]+/.exec(flags)?.[0] ?? 1);
  let result = "";
  let copied = 0;
  for (let from = 0, count = 1; from <= name.length; count++) {
    const match = yield* regex.exec(name, from, meter);
    if (!match) break;
    if (count >= first) {
      meter.admit(result.length + replacement.length * (1 + match.end - match.start));
      if (meter.step(replacement.length)) yield PAUSE;
      result += name.slice(copied, match.start) + expand(replacement, match);
      copied = match.end;
      if (!flags.includes("g")) break;
    }
    if (match.end === name.length) break;
    from = match.end > match.start ? match.end : skipChars(name, 1, match.end);
  }
  return result + name.slice(copied);
}

function expand(replacement: string, match: Match): string {
  let lasting = "E";
  let once = "";
  return replacement.replace(/\\(.)|&|[^\\&]+/gs, (token, escaped = "") => {
    if (/[LUE]/.test(escaped)) lasting = escaped;
    else if (/[lu]/.test(escaped)) once = toUpperCase(escaped);
    else {
      const isGroup = token === "&" || /[0-9]/.test(escaped);
      const text = inCase(lasting, isGroup ? (match.group(Number(escaped)) ?? "") : escaped || token);
      const split = skipChars(text, 1);
      const result = inCase(once, text.slice(0, split)) + text.slice(split);
      once = "";
      return result;
    }
    return "";
  });
}

const inCase = (letter: string, text: string): string =>
  letter === "U" ? toUpperCase(text) : letter === "L" ? toLowerCase(text) : text;
