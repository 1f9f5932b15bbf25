import { isValidUtf8 } from "../../text/utf8.ts";
import { between, checkedSize, choice, literal, MAX_SIZE, type Node, type Pattern, sequence, tooBig } from "../tree.ts";
import type { RegexOptions } from "../types.ts";
import { decodeAwkEscapes, decodeSedEscapes } from "./escapes.ts";
import { PerlParser } from "./perl.ts";
import { PosixParser } from "./posix.ts";
import { sharingPrefixes } from "./prefixes.ts";
import { type Groups, Scanner } from "./scanner.ts";

export interface ParsedRegex extends Pattern {
  readonly groupNames: ReadonlyMap<string, number>;
}

/** Parses the alternative sources of one regex. */
export function parseRegex(sources: readonly string[], given: RegexOptions): ParsedRegex {
  if (sources.reduce((size, source) => size + source.length + 1, 0) > MAX_SIZE) throw tooBig();
  const texts = sources.map((source) => decoded(source, given));
  // A pattern that is not UTF-8 is after bytes, as in `s/\xa0/ /`.
  const bytes = given.bytes === true || !texts.every(isValidUtf8);
  const options = { ...given, bytes };
  const scanner = new Scanner(bytes);
  const groups: Groups = { count: 0, names: new Map() };
  const perl = options.syntax === "perl";
  const branches = texts.map((text) => parseOne(scanner.open(text), options, groups));
  const tree = confined(perl || branches.length === 1 ? choice(branches) : sharingPrefixes(branches), options);
  checkedSize(tree);
  const wideWords = !bytes && (!perl || options.flavor === "rg");
  return {
    tree,
    weight: scanner.weight,
    groupCount: groups.count,
    groupNames: groups.names,
    bytes,
    wideWords,
    longest: !perl,
  };
}

function decoded(source: string, { syntax, flavor }: RegexOptions): string {
  return syntax === "awk" ? decodeAwkEscapes(source) : flavor === "sed" ? decodeSedEscapes(source) : source;
}

function parseOne(scanner: Scanner, options: RegexOptions, groups: Groups): Node {
  if (options.syntax === "perl") return new PerlParser(scanner, options, groups).parse();
  if (options.syntax !== "fixed") return new PosixParser(scanner, options, groups).parse();
  const items: Node[] = [];
  while (!scanner.done) items.push(literal(scanner.point(), options));
  return sequence(items);
}

function confined(tree: Node, { whole, multiline }: RegexOptions): Node {
  if (whole === undefined) return tree;
  if (whole === "word") return between("notAfterWord", tree, "notBeforeWord");
  return multiline ? between("lineStart", tree, "lineEnd") : between("textStart", tree, "textEnd");
}
