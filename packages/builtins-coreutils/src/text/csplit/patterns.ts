import { compileRegex, Failure, parseSize, quoteValue, type Regex } from "@sandshell/bashkit-base";

export type Pattern = { readonly text: string; repeats: number } & (
  | { readonly kind: "line"; readonly line: number }
  | { readonly kind: "regex"; readonly regex: Regex; readonly offset: number; readonly skips: boolean }
);

export function parsePatterns(words: readonly string[], bytes: boolean, warn: (message: string) => void): Pattern[] {
  const patterns: Pattern[] = [];
  let lastLine = 0;
  for (let at = 0; at < words.length; at++) {
    const text = words[at]!;
    const pattern = /^[/%]/.test(text) ? parseRegex(text, bytes) : parseLine(text, lastLine);
    if (pattern.kind === "line") {
      if (pattern.line === lastLine)
        warn(`warning: line number ${quoteValue(text)} is the same as preceding line number`);
      lastLine = pattern.line;
    }
    if (words[at + 1]?.[0] === "{") pattern.repeats = parseRepeats(words[++at]!);
    patterns.push(pattern);
  }
  return patterns;
}

function parseLine(text: string, lastLine: number): Pattern {
  const line = parseSize(text, "");
  if (line === undefined) throw new Failure(`${quoteValue(text)}: invalid pattern`);
  if (line === 0) throw new Failure(`${text}: line number must be greater than zero`);
  if (line < lastLine)
    throw new Failure(`line number ${quoteValue(text)} is smaller than preceding line number, ${lastLine}`);
  return { kind: "line", text, line, repeats: 0 };
}

function parseRegex(text: string, bytes: boolean): Pattern {
  const delimiter = text[0]!;
  const end = text.lastIndexOf(delimiter);
  if (end === 0) throw new Failure(`${text}: closing delimiter '${delimiter}' missing`);
  const offset = text.slice(end + 1);
  if (!/^([-+]?\d+)?$/.test(offset)) throw new Failure(`${quoteValue(text)}: integer expected after delimiter`);
  try {
    const regex = compileRegex(text.slice(1, end), { syntax: "basic", bytes });
    return { kind: "regex", text, regex, offset: Number(offset), skips: delimiter === "%", repeats: 0 };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    throw new Failure(`${quoteValue(text)}: invalid regular expression: ${thrown.message}`);
  }
}

function parseRepeats(text: string): number {
  if (!text.endsWith("}")) throw new Failure(`${quoteValue(text)}: '}' is required in repeat count`);
  const count = text === "{*}" ? Number.POSITIVE_INFINITY : parseSize(text.slice(1, -1), "");
  if (count === undefined) throw new Failure(`${quoteValue(text.slice(0, -1))}}: integer required between '{' and '}'`);
  return count;
}
