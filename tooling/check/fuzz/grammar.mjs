// A file in grammars/ has a rule's name on a line, then its alternatives, each on an indented line or parted by ` ¦ `.
// `«name»` stands for a rule, `¶` for a newline and `∅` for nothing. A rule's first alternative must not recur.
import { readFileSync } from "node:fs";
import * as fc from "fast-check";

function readRules(language) {
  const text = readFileSync(new URL(`grammars/${language}.txt`, import.meta.url), "utf8");
  const rules = text
    .replace(/^#.*\n/gm, "")
    .trim()
    .split(/\n+(?=\S)/);
  return new Map(rules.map((rule) => rule.split(/\n {2}| ¦ /)).map(([name, ...alternatives]) => [name, alternatives]));
}

/** Texts of a language. When the choices run out the first alternatives are taken, so a text ends, and shrinks well. */
export function sentences(language, maxChoices = 40) {
  const rules = readRules(language);
  return fc.array(fc.noBias(fc.nat(9999)), { maxLength: maxChoices, size: "max" }).map((choices) => {
    let used = 0;
    const expand = (name) => {
      const alternatives = rules.get(name);
      return alternatives[(choices[used++] ?? 0) % alternatives.length].replace(/«(\w+)»/g, (_, inner) =>
        expand(inner),
      );
    };
    return expand("start").replaceAll("¶", "\n").replaceAll("∅", "");
  });
}

const debris = fc.constantFrom(
  "",
  ..."(){}[]'\"`\\$/;|&<>*?+-,=!#%^:\n é0",
  "$(",
  "${",
  "((",
  "<<",
  "99999999999999999999",
);

/** Texts with a few pieces cut out or put in. They may never end: give them to no real tool. */
export function damaged(texts) {
  const edit = (text, [place, length, piece]) => {
    const start = place % (text.length + 1);
    return text.slice(0, start) + piece + text.slice(start + length);
  };
  const edits = fc.array(fc.tuple(fc.nat(999), fc.nat(3), debris), { maxLength: 3 });
  return fc.tuple(texts, edits).map(([text, chosen]) => chosen.reduce(edit, text));
}
