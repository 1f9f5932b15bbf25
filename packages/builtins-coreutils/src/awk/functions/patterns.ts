// The functions that search with a regex: match, sub, gsub and gensub.
import { andThen, isReady, type Match, type Regex, ready, type Task } from "@sandshell/bashkit-base";
import { type AwkArray, keyOf, type Reference } from "../runtime/array.ts";
import { stepOver } from "../runtime/fields.ts";
import { FieldReference } from "../runtime/record.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { copyOfInput, type Scalar } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";
import { type BuiltinFunction, waiting } from "./signature.ts";

/** Text, and the numbers of groups. */
type Template = readonly (string | number)[];

/** Which match to replace, counting from 1. */
type Occurrence = number | "all";

const SUB_SPECIAL = /(\\\\\\&|\\\\\\\\|\\\\&|\\&|&)/;
const SUB_MEANINGS = new Map<string, Template>([
  ["&", [0]],
  ["\\&", ["&"]],
  ["\\\\&", ["\\", 0]],
  ["\\\\\\&", ["\\&"]],
  ["\\\\\\\\", ["\\\\"]],
]);
const GENSUB_SPECIAL = /(\\.|&)/s;
const BYTES_PER_PIECE = 32;

export const functions = {
  match: waiting(["text", "regex", "array?"], "number", match),
  sub: substituting(1),
  gsub: substituting("all"),
  gensub: waiting(["regex", "text", "scalar", "text?"], "string", gensub),
};

function match(awk: Runtime, text: string, regex: Regex, groups: AwkArray | undefined): Task<number> {
  return andThen(regex.exec(text, 0, awk.meter), (found) => {
    const start = found ? awk.characters.between(text, 0, found.start) + 1 : 0;
    awk.set(Slot.RSTART, start);
    awk.set(Slot.RLENGTH, found ? awk.characters.between(text, found.start, found.end) : -1);
    groups?.clear();
    if (groups && found) for (let group = 0; group <= regex.groupCount; group++) store(awk, groups, text, found, group);
    return ready(start);
  });
}

function store(awk: Runtime, groups: AwkArray, text: string, found: Match, group: number): void {
  const matched = found.group(group);
  if (matched === undefined) return;
  const prefix = `${group}${awk.settings.subscriptSeparator}`;
  awk.spend(matched.length);
  groups.set(group, copyOfInput(matched));
  groups.set(keyOf(`${prefix}start`), awk.characters.between(text, 0, found.groupStart(group)) + 1);
  groups.set(keyOf(`${prefix}length`), awk.characters.between(matched, 0, matched.length));
}

function substituting(occurrence: Occurrence): BuiltinFunction {
  return waiting(["regex", "text", "target?"], "number", (awk, regex, replacement, given) => {
    const target: Reference = given ?? new FieldReference(awk.record, 0);
    const text = awk.text(target.read());
    return andThen(regex.exec(text, 0, awk.meter), (first) => {
      if (!first) return ready(0);
      const template = parseTemplate(awk, replacement, SUB_SPECIAL, (special) => SUB_MEANINGS.get(special)!);
      return andThen(replace(awk, regex, text, first, template, occurrence), ({ result, count }) => {
        target.write(awk.copy(result), awk.meter);
        return ready(count);
      });
    });
  });
}

function* gensub(
  awk: Runtime,
  regex: Regex,
  replacement: string,
  how: Scalar,
  text = awk.record.text(0),
): Task<string> {
  const occurrence = occurrenceOf(awk, how);
  const first = yield* regex.exec(text, 0, awk.meter);
  if (!first) return text;
  const template = parseTemplate(awk, replacement, GENSUB_SPECIAL, gensubMeaning);
  return (yield* replace(awk, regex, text, first, template, occurrence)).result;
}

function gensubMeaning(special: string): Template {
  const char = special[1] ?? "0";
  return [char >= "0" && char <= "9" ? Number(char) : char];
}

function occurrenceOf(awk: Runtime, how: Scalar): Occurrence {
  const text = awk.text(how);
  if (text[0] === "g" || text[0] === "G") return "all";
  const number = awk.number(how);
  if (!(number > 0)) awk.warn(`gensub: third argument \`${text}' treated as 1`);
  return number >= 1 ? Math.trunc(number) : 1;
}

function parseTemplate(
  awk: Runtime,
  text: string,
  special: RegExp,
  meaningOf: (special: string) => Template,
): Template {
  awk.spend(text.length);
  if (!text.includes("&") && !text.includes("\\")) return [text];
  awk.allocate(text.length * BYTES_PER_PIECE);
  const template: (string | number)[] = [];
  for (const [index, piece] of text.split(special).entries()) {
    if (index % 2 === 1) template.push(...meaningOf(piece));
    else if (piece !== "") template.push(piece);
  }
  return template;
}

function* replace(
  awk: Runtime,
  regex: Regex,
  text: string,
  first: Match,
  template: Template,
  occurrence: Occurrence,
): Task<{ result: string; count: number }> {
  let result = "";
  let copied = 0;
  let count = 0;
  let lastEnd = -1;
  for (let found: Match | undefined = first; found;) {
    const { start, end }: Match = found;
    // An empty match right after another is no match.
    if (end !== lastEnd && (++count === occurrence || occurrence === "all")) {
      result = awk.join(result, text.slice(copied, start));
      for (const piece of template)
        result = awk.join(result, typeof piece === "string" ? piece : (found.group(piece) ?? ""));
      awk.spend(template.length * BYTES_PER_PIECE);
      copied = end;
      if (count === occurrence) break;
    }
    lastEnd = end;
    const search: Task<Match | undefined> = regex.exec(text, start === end ? stepOver(awk, text, end) : end, awk.meter);
    found = isReady(search) ? search.value : yield* search;
  }
  return { result: awk.join(result, text.slice(copied)), count };
}
