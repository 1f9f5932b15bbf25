import { TextCache } from "../cache.ts";
import { parseRegex } from "./syntax/parse.ts";
import { TreeRegex } from "./tree-regex.ts";
import type { Regex, RegexOptions } from "./types.ts";
import { wordListOf } from "./word-list.ts";

/** A source, and what it was last compiled to. */
interface Entry {
  readonly source: string;
  compiled?: { readonly options: RegexOptions; readonly regex: Regex };
}

const cache = new TextCache<Entry>((source) => ({ source }));

/** Compiles a pattern, or several of which any may match. Throws a `Failure` for one that is malformed or too big. */
export function compileRegex(source: string | readonly string[], options: RegexOptions): Regex {
  if (typeof source !== "string")
    return source.length === 1 ? compileRegex(source[0]!, options) : build(source, options);
  const entry = cache.get(source);
  if (!entry.compiled || !sameOptions(entry.compiled.options, options)) {
    entry.compiled = { options: { ...options }, regex: build([entry.source], options) };
  }
  return entry.compiled.regex;
}

function build(sources: readonly string[], options: RegexOptions): Regex {
  const list = wordListOf(sources, options);
  if (list) return list;
  const parsed = parseRegex(sources, options);
  return new TreeRegex(parsed, parsed.groupNames);
}

function sameOptions(a: RegexOptions, b: RegexOptions): boolean {
  return (
    a.syntax === b.syntax &&
    a.flavor === b.flavor &&
    a.ignoreCase === b.ignoreCase &&
    a.multiline === b.multiline &&
    a.bytes === b.bytes &&
    a.whole === b.whole
  );
}

/** A pattern that matches just this text, in the "extended", "awk" and "perl" syntaxes. */
export const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
