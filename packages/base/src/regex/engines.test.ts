import * as fc from "fast-check";
import { expect, test } from "vitest";
import { UNMETERED } from "../meter.ts";
import { finish } from "../task.ts";
import { fromUnicode } from "../text/bytes.ts";
import { compileRegex } from "./compile.ts";
import { Backtrack } from "./engine/backtrack.ts";
import { Engine } from "./engine/engine.ts";
import { run } from "./engine/job.ts";
import { Program } from "./engine/program.ts";
import { Native } from "./native/native.ts";
import { maySplitCharacter } from "./native/source.ts";
import { parseRegex } from "./syntax/parse.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: 1000 };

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
])("in %s syntax, the chosen way to run agrees with our own engine", async (syntax, patterns) => {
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
  await fc.assert(fc.property(patterns, subjects, flags, agree), RUNS);
});

test.each([
  ["extended", posix],
  ["perl", perl],
])("in %s syntax, a spelling for the characters at hand agrees with our own engine", async (syntax, patterns) => {
  const repertoire = [..."«é日"].map((character) => character.codePointAt(0));
  const agree = (source, texts, ignoreCase, whole) => {
    const pattern = parseRegex([source], { syntax, ignoreCase, whole });
    const [native, engine] = [new Native(pattern, repertoire), new Engine(pattern)];
    if (native.reach < 32 || maySplitCharacter(pattern)) return;
    for (const text of texts.map((it) => it.replaceAll("\xff", fromUnicode("«")))) {
      const [found, expected] = [native.exec(text, 0), finish(engine.exec(text, 0, UNMETERED))];
      expect(found?.start).toBe(expected?.start);
      if (native.exactEnd) expect(found?.end).toBe(expected?.end);
    }
  };
  await fc.assert(fc.property(patterns, subjects, fc.boolean(), fc.constantFrom(undefined, "word"), agree), RUNS);
});

test("a sweep of many lines finds the matches that our own engine finds in each", async () => {
  let swept = 0;
  const agree = (source, texts, chosen) => {
    const options = { syntax: "extended", ...chosen };
    const { sweeper, groupCount } = compileRegex(source, options);
    if (!sweeper) return;
    const block = `${texts.join("\n")}\n`;
    const engine = new Engine(parseRegex([source], options));
    const matchesIn = (line, global, from = 0) => {
      const match = finish(engine.exec(line, from, UNMETERED));
      return match ? [match, ...(global ? matchesIn(line, global, match.end) : [])] : [];
    };
    const replace = (line, match) =>
      `${line.slice(0, match.start)}$&${match.group(0)}1${match.group(groupCount) ?? ""}${line.slice(match.end)}`;
    const lines = block.split("\n").slice(0, -1);
    const extracted = finish(sweeper.extract(block, UNMETERED));
    if (extracted !== undefined) {
      expect(extracted).toBe(lines.flatMap((line) => matchesIn(line, true).map((it) => `${it.group(0)}\n`)).join(""));
    }
    for (const global of [false, true]) {
      const replaced = finish(sweeper.replace(block, ["$&", 0, "1", groupCount], global, UNMETERED));
      if (replaced === undefined) continue;
      swept++;
      expect(replaced).toBe(lines.map((line) => `${matchesIn(line, global).reduceRight(replace, line)}\n`).join(""));
    }
  };
  await fc.assert(fc.property(posix, subjects, flags, agree), { ...RUNS, numRuns: 3000 });
  expect(swept).toBeGreaterThan(300);
});

test("the automata find the match that trying every way finds", async () => {
  const agree = (source, texts, chosen) => {
    const pattern = parseRegex([source], { syntax: "extended", ...chosen });
    const [engine, program] = [new Engine(pattern), new Program(pattern, false)];
    for (const text of texts) {
      const match = finish(engine.exec(text, 0, UNMETERED));
      const spans = finish(run(new Backtrack(program, text, { from: 0, anchored: false, end: "longest" }), UNMETERED));
      expect(match && [match.start, match.end]).toEqual(spans?.slice(0, 2));
    }
  };
  await fc.assert(fc.property(posix, subjects, flags, agree), RUNS);
});
