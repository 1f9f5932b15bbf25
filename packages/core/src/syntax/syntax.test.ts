import { Stop, UNMETERED } from "@sandshell/bashkit-base";
import { describe, expect, test } from "vitest";
import {
  ParseError,
  Parser,
  parseArrayLiteral,
  parseAssignment,
  parseExpandable,
  parseReference,
  parseWord,
  printCommand,
  printFunction,
} from "./index.ts";

const settings = { meter: UNMETERED, alias: () => undefined, extglob: () => true, posix: () => false, warn() {} };

function parse(source, overrides = {}) {
  const parser = new Parser(source, { ...settings, ...overrides });
  const commands = [];
  for (let list = parser.next(); list; list = parser.next()) commands.push(...list);
  return commands;
}

function errorOf(source, overrides = {}) {
  try {
    parse(source, overrides);
  } catch (error) {
    return error;
  }
  throw new Error(`parsed: ${source}`);
}

const literal = (text) => ({ kind: "literal", text });
const quoted = (text) => ({ kind: "quoted", text });
const variable = (name) => ({ kind: "parameter", name });
const word = (...parts) => ({ parts });
const partsOf = (text) => parse(`: ${text}`)[0].words[1].parts;
const printed = (source) => printFunction("f", parse(`f() { ${source}\n}`)[0].body);

describe("words", () => {
  test.each([
    ["a\\\nb'c'\\d", [literal("ab"), quoted("cd")]],
    [
      '$"a\\$\\b$1x"',
      [{ kind: "double-quoted", parts: [literal("a"), quoted("$"), literal("\\b"), variable("1"), literal("x")] }],
    ],
    ["$'\\t\\0x'\xff$", [quoted("\t"), literal("\xff$")]],
    ["@(a|b $c)", [literal("@(a|b "), variable("c"), literal(")")]],
    ["`a \\`b\\` \\c`", [{ kind: "backticks", source: "a `b` \\c" }]],
    [
      "${#-}${#-x}",
      [
        { name: "-", prefix: "#" },
        { name: "#", operator: { action: "-" } },
      ],
    ],
    ["${!a@}${!a[@]}${!a@Q}", [{ kind: "names" }, { prefix: "!", subscript: "@" }, { operator: { letter: "Q" } }]],
    ["${a///}", [{ operator: { where: "/", pattern: word(literal("/")), by: word() } }]],
    ["${a:b?1:2:3}", [{ operator: { offset: { text: "b?1:2" }, length: { text: "3" } } }]],
    ["${a b}${${x}}", [{ kind: "bad-substitution", text: "${a b}" }, { text: "${${x}}" }]],
    ["$((1+(2)))$[a[1]]", [{ expression: word(literal("1+(2)")) }, { expression: word(literal("a[1]")) }]],
    ["$((a); (b))", [{ kind: "backticks", source: "(a); (b)" }]],
    ["$(case x in x) a;; esac)", [{ kind: "command", body: [{ kind: "case" }] }]],
  ])("%s", (text, parts) => expect(partsOf(text)).toMatchObject(parts));

  test("between double quotes, single ones are text in a default but quote a pattern", () => {
    const [fallback, strip] = partsOf(`"\${a:-'}$b'}\${a#'}'}"`)[0].parts;
    expect(fallback.operator.word.parts).toMatchObject([literal("'}"), variable("b"), literal("'")]);
    expect(strip.operator.pattern.parts).toEqual([quoted("}")]);
  });

  test("a regex keeps its bars and the blanks in its groups", () => {
    expect(parse("[[ a =~ (b c)|d ]]")[0].condition.right.parts).toEqual([literal("(b c)|d")]);
  });

  test("assignments have two readings", () => {
    const [{ assignments, words }] = parse("a[i + 1]+=x declare b=$c d=(1 [k]=v)");
    expect(assignments).toMatchObject([{ name: "a", subscript: { text: "i + 1" }, append: true }]);
    expect(words[1]).toMatchObject({
      parts: [literal("b="), variable("c")],
      assignment: { value: word(variable("c")) },
    });
    expect(words[2].parts).toEqual([literal("d=(1 [k]=v)")]);
    expect(words[2].assignment.value.elements[1].keyed).toMatchObject({ key: { text: "k" }, value: { text: "v" } });
  });

  test("text found at run time", () => {
    expect(parseWord("a; 'b'", settings).parts).toEqual([literal("a; "), quoted("b")]);
    expect(parseExpandable(`"'$a`, settings).parts).toMatchObject([literal(`"'`), variable("a")]);
    expect(parseAssignment("a=(1 2)", settings).value.elements).toHaveLength(2);
    expect(parseAssignment("a[1", settings)).toBeUndefined();
    expect(parseArrayLiteral("(1 '2 3')", settings).elements).toHaveLength(2);
    expect(parseArrayLiteral("(1) (2)", settings)).toBeUndefined();
    expect(parseReference("a[b[1]']']")).toEqual({ name: "a", subscript: "b[1]']'" });
    for (const text of ["", "1a", "a[]", "a[1]x", "a[1][2]"]) expect(parseReference(text)).toBeUndefined();
  });
});

describe("lines", () => {
  test("each call reads one line and its here-documents", () => {
    const parser = new Parser("\n# c\na <<-E <<\\F; b\n\t$x\\\ny\n\tE\n$x\nF\nfi\nc", settings);
    const [{ redirects, line }] = parser.next();
    expect(redirects.map(({ body }) => body.parts)).toMatchObject([[variable("xy"), literal("\n")], [quoted("$x\n")]]);
    expect([line, parser.line, parser.offset]).toEqual([3, 9, 35]);
    expect(() => parser.next()).toThrow(ParseError);
    expect(parser.next()).toMatchObject([{ line: 10 }]);
    expect(parser.next()).toBeUndefined();
  });

  test("an open here-document is a warning", () => {
    const warnings = [];
    parse("a\nb <<E\nc\n", { warn: (...warning) => warnings.push(warning) });
    expect(warnings).toEqual([["warning: here-document at line 2 delimited by end-of-file (wanted `E')", 3]]);
  });

  test.each([
    ["ls; ls", "ls -F; ls -F"],
    ["sudo ls ls", "run ls -F ls"],
    ["x=1 ls; \\ls", "x=1 ls -F; \\ls"],
    ["open ls; }", "{ ls -F; }"],
    ['say a" b\nsay c"', 'echo " a" b; echo " c"'],
    ["note ls\ntwo", "a; b"],
  ])("aliases: %j", (source, expanded) => {
    const aliases = { ls: "ls -F", sudo: "run ", open: "{", say: 'echo "', note: "#", two: "a\nb" };
    const commands = parse(source, { alias: (name) => aliases[name] });
    expect(commands.map((command) => printCommand(command)).join("; ")).toBe(expanded);
  });
});

test.each([
  ["a\nb; fi", { messages: ["syntax error near unexpected token `fi'", "`b; fi'"], line: 2, incomplete: false }],
  ["a >", { messages: ["syntax error near unexpected token `newline'", "`a >'"], status: 2 }],
  ["if a", { messages: ["syntax error: unexpected end of file"], line: 2, incomplete: true }],
  ['a "b\nc', { messages: ["unexpected EOF while looking for matching `\"'"], line: 1, incomplete: true }],
  ["a $(b\nc", { messages: ["unexpected EOF while looking for matching `)'"], line: 3, incomplete: true }],
  ["a $(fi)", { status: 127 }],
  ["a=(;)", { status: 1 }],
  ["echo a=(1)", { status: 2 }],
  ["[[ a b ]]", { messages: ["conditional binary operator expected"] }],
  ["[[ -f ]]", { messages: ["unexpected argument `]]' to conditional unary operator"] }],
  [
    "for ((a;b)); do :; done",
    { messages: ["syntax error: arithmetic expression required", "syntax error: `((a;b))'"] },
  ],
])("error: %j", (source, error) => expect(errorOf(source)).toMatchObject(error));

describe("limits", () => {
  test.each(["( ", "{ ", "$(", "$((", '"${a:-', "a=(<(", "if ", "cat <<E\n$("])("nesting of %j", (opener) => {
    expect(errorOf(opener.repeat(2000)).messages).toEqual(["syntax error: nesting is deeper than 200 levels"]);
  });

  test("long sequences do not recurse", () => {
    const many = (text) => text.repeat(20_000);
    const source = `if a; then b; ${many("elif a; then b; ")}fi; ${many("a && ")}[[ ${many("a || ")}b ]]`;
    expect(parse(printed(source))[0].body.body[1].rest).toHaveLength(20_000);
  });

  test("parentheses that prove to be subshells are not tried twice", () => {
    expect(parse(`${"(( $( ".repeat(40)}a${" ) ) )".repeat(40)}`)[0].kind).toBe("subshell");
  });

  test("a large tree is charged", () => {
    const admit = (bytes) => {
      if (bytes > 100_000) throw new Stop("limit", "memory");
    };
    expect(errorOf("a ".repeat(10_000), { meter: { ...UNMETERED, admit } })).toBeInstanceOf(Stop);
  });
});

describe("printing", () => {
  test("follows bash's layout", () => {
    expect(printed("if a|&b;then c=(1  2)>&2;elif [[ d ]];then e $(f;g) $'h'&fi;case i in j|k);;esac")).toBe(
      [
        "f () ",
        "{ ",
        "    if a 2>&1 | b; then",
        "        c=(1 2) 1>&2;",
        "    else",
        "        if [[ -n d ]]; then",
        "            e $(f; g) 'h' &",
        "        fi;",
        "    fi;",
        "    case i in ",
        "        j | k)",
        "",
        "        ;;",
        "    esac",
        "}",
      ].join("\n"),
    );
  });

  test("shows only the head of a loop as the current command", () => {
    const [loop, job] = parse("for a in b  c; do d; done; { a;b; } &");
    expect([printCommand(loop), printCommand(job)]).toEqual(["for a in b c", "{ a; b; } &"]);
  });

  const meaning = (source) =>
    JSON.stringify(parse(source), function (key, value) {
      const isSpelling = ["line", "respellings", "script"].includes(key) || (key === "text" && !("kind" in this));
      return isSpelling ? undefined : value;
    });

  test.each([
    "a <<E | b <<'F' && c; d\n$x\nE\n$y\nF",
    "if a <<E; then b <<F & fi; c\n1\nE\n2\nF",
    "while a <<E; do b; done <<F; c\n1\nE\n2\nF",
    "x=$(a <<E; b; c\n1\nE\nd\n) y=$( (a) )",
    "g() { a; } 1<>x 2>&-; coproc a b; coproc c { d; }",
    "case a in (esac) b;& c) ;;& esac; >x if",
    "time -p ! a | time b; for ((a; b; c)) { d & }",
    `a "\${b:-$'\\x24'}" $'\\'' \\\n c; [[ ! (a < b || c =~ (d e)) && -f g ]]`,
  ])("parses again to the same program: %j", (source) => {
    expect(meaning(printed(source))).toBe(meaning(`f() { ${source}\n}`));
  });
});
