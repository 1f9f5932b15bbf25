import fc from "fast-check";
import { expect, test } from "vitest";
import { UNMETERED } from "../meter.ts";
import { finish } from "../task.ts";
import { fromUnicode } from "../text/bytes.ts";
import { compileRegex } from "./compile.ts";
import { Backtrack } from "./engine/backtrack.ts";
import { Engine } from "./engine/engine.ts";
import { run } from "./engine/job.ts";
import { Program } from "./engine/program.ts";
import { parseRegex } from "./syntax/parse.ts";

const RUNS = { seed: 1, numRuns: 1000 };

function sources(atoms, quantifiers, openers) {
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 2 },
      { arbitrary: fc.constantFrom(...atoms), weight: 3 },
      fc.tuple(fc.constantFrom(...openers), tie("pattern")).map(([opener, body]) => `${opener}${body})`),
    ),
    piece: fc.oneof(
      {
        arbitrary: fc.tuple(tie("atom"), fc.constantFrom("", "", ...quantifiers)).map((parts) => parts.join("")),
        weight: 8,
      },
      fc.constantFrom("^", "$", "\\b", "\\B"),
    ),
    branch: fc.array(tie("piece"), { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join("")),
    pattern: fc.array(tie("branch"), { minLength: 1, maxLength: 2 }).map((branches) => branches.join("|")),
  }));
  return pattern.map(fromUnicode);
}

const ATOMS = ["a", "b", "ab", "é", ".", "[ab]", "[^a]", "[^é]", "\\w"];
const QUANTIFIERS = ["*", "+", "?", "{2}", "{1,2}"];
const posix = sources(ATOMS, QUANTIFIERS, ["("]);
const perl = sources(ATOMS, [...QUANTIFIERS, "*?", "+?", "??"], ["(", "(", "(?:", "(?=", "(?!"]);
const characters = fc.constantFrom(...[..."aaabbA \né日"].map(fromUnicode), "\xff");
const subjects = fc.array(fc.string({ unit: characters, maxLength: 7 }), { minLength: 6, maxLength: 6 });
const flags = fc.record({ ignoreCase: fc.boolean(), multiline: fc.boolean(), bytes: fc.boolean() });

const groupsOf = (match, count) =>
  match && Array.from({ length: count + 1 }, (_, index) => [match.groupStart(index), match.group(index)]);

test.each([
  ["extended", posix],
  ["perl", perl],
])("in %s syntax, the chosen way to run agrees with our own engine", (syntax, patterns) => {
  const agree = (source, texts, chosen) => {
    const options = { syntax, ...chosen };
    const regex = compileRegex(source, options);
    const engine = new Engine(parseRegex([source], options));
    for (const text of texts) {
      const expected = groupsOf(finish(engine.exec(text, 0, UNMETERED)), regex.groupCount);
      expect(groupsOf(finish(regex.exec(text, 0, UNMETERED)), regex.groupCount)).toEqual(expected);
      expect(finish(regex.test(text, UNMETERED))).toBe(expected !== undefined);
    }
    const lines = texts.join("\n").split("\n");
    const first = lines.findIndex((line) => finish(engine.test(line, 0, UNMETERED)));
    const offset = first < 0 ? -1 : lines.slice(0, first).join("").length + first;
    expect(finish(regex.findLine(`${lines.join("\n")}\n`, 0, UNMETERED))).toBe(offset);
  };
  fc.assert(fc.property(patterns, subjects, flags, agree), RUNS);
});

test("a whole word is found as our own engine finds it", () => {
  const agree = (source, texts, chosen) => {
    const options = { syntax: "extended", whole: "word", ...chosen };
    const [regex, engine] = [compileRegex(source, options), new Engine(parseRegex([source], options))];
    for (const text of texts) expect(finish(regex.test(text, UNMETERED))).toBe(finish(engine.test(text, 0, UNMETERED)));
  };
  fc.assert(fc.property(posix, subjects, flags, agree), RUNS);
});

test("a sweep of many lines finds the matches that our own engine finds in each", () => {
  let swept = 0;
  const agree = (source, texts, chosen) => {
    const options = { syntax: "extended", ...chosen };
    const { sweeper, groupCount } = compileRegex(source, options);
    const block = texts.join("\n");
    const extracted = sweeper && finish(sweeper.extract(block, UNMETERED));
    if (extracted === undefined) return;
    swept++;
    const engine = new Engine(parseRegex([source], options));
    const matchesIn = (line, from = 0) => {
      const match = finish(engine.exec(line, from, UNMETERED));
      return match ? [match, ...matchesIn(line, match.end)] : [];
    };
    const replace = (line, match) =>
      `${line.slice(0, match.start)}$&${match.group(0)}1${match.group(groupCount) ?? ""}${line.slice(match.end)}`;
    const lines = block.split("\n");
    expect(extracted).toBe(lines.flatMap((line) => matchesIn(line).map((match) => `${match.group(0)}\n`)).join(""));
    for (const global of [false, true]) {
      const expected = lines.map((line) =>
        matchesIn(line)
          .slice(0, global ? undefined : 1)
          .reduceRight(replace, line),
      );
      expect(finish(sweeper.replace(block, ["$&", 0, "1", groupCount], global, UNMETERED))).toBe(expected.join("\n"));
    }
  };
  fc.assert(fc.property(posix, subjects, flags, agree), { ...RUNS, numRuns: 3000 });
  expect(swept).toBeGreaterThan(300);
});

test("the automata find the match that trying every way finds", () => {
  const agree = (source, texts, chosen) => {
    const pattern = parseRegex([source], { syntax: "extended", ...chosen });
    const [engine, program] = [new Engine(pattern), new Program(pattern, false)];
    for (const text of texts) {
      const match = finish(engine.exec(text, 0, UNMETERED));
      const spans = finish(run(new Backtrack(program, text, { from: 0, anchored: false, end: "longest" }), UNMETERED));
      expect(match && [match.start, match.end]).toEqual(spans?.slice(0, 2));
    }
  };
  fc.assert(fc.property(posix, subjects, flags, agree), RUNS);
});
