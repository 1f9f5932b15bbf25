import { countOf, Failure } from "@sandshell/bashkit-base";
import { BUILTINS } from "../functions/index.ts";
import { parseLiteral } from "../runtime/numbers.ts";
import { checkRegexEscapes, decodeString } from "./escapes.ts";

export interface Source {
  readonly text: string;
  /** Undefined for text from the command line. */
  readonly path?: string;
}

export interface Token {
  /** A keyword or an operator itself; or "constant", "name", "call" (a name with its bracket), "builtin" or "end". */
  readonly kind: string;
  readonly value: string | number;
  readonly start: number;
  readonly end: number;
  readonly line: number;
}

export const KEYWORDS: ReadonlySet<string> = new Set(
  (
    "BEGIN BEGINFILE END ENDFILE break case continue default delete do else exit for func function getline if in " +
    "next nextfile print printf return switch while"
  ).split(" "),
);

const BLANKS = /(?:[ \t\r]+|\\\r?\n|#[^\n]*)*/y;
const NAME = /[A-Za-z_]\w*(?:::[A-Za-z_]\w*)?/y;
const NUMBER = /0[xX][0-9A-Fa-f]+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?/y;
const OPERATOR = /\*\*=?|&&|\|[|&]|\+\+|--|>>|!~|[-+*/%^<>=!]=?|[{}()[\];,\n|?:~$@]/y;
/** Other spellings; and constants for operators that are compared at run time, which is then by identity. */
const OPERATORS = new Map(Object.entries({ "**": "^", "**=": "^=", "<=": "<=", "==": "==", "!=": "!=", ">=": ">=" }));
const BRACKET_START = /\[\^?\]?/y;
const CHARACTER_CLASS = /\[:[a-z]+:\]/y;
const MAX_NESTING = 400;
const CUT_SHORT = "unexpected newline or end of string";
const SHOWN_LINE = 4096;

/** Reads one token ahead, since only the parser knows whether a slash divides or starts a regex. */
export class Lexer {
  token: Token;
  namespace = "awk";
  private depth = 0;

  constructor(
    private readonly source: Source,
    /** The name that the command was run by. */
    private readonly command: string,
    private readonly warnings: Set<string>,
  ) {
    this.token = this.read(0, 1);
  }

  get where(): string {
    return this.locate(this.token.line);
  }

  sees(kind: string): boolean {
    return this.token.kind === kind;
  }

  advance(): Token {
    const { token } = this;
    this.token = this.read(token.end, token.kind === "\n" ? token.line + 1 : token.line);
    return token;
  }

  accept(kind: string): boolean {
    if (!this.sees(kind)) return false;
    this.advance();
    return true;
  }

  expect(kind: string): Token {
    if (!this.sees(kind)) throw this.unexpected();
    return this.advance();
  }

  skipNewlines(): void {
    while (this.sees("\n")) this.advance();
  }

  /** Reads a name, and puts it in the current namespace unless it is in capitals. */
  name(kind: "name" | "call" = "name"): string {
    const name = String(this.expect(kind).value);
    if (name.startsWith("awk::")) return name.slice("awk::".length);
    return this.namespace === "awk" || /::|^[A-Z]+$/.test(name) ? name : `${this.namespace}::${name}`;
  }

  /** Reads again from the current token, a slash, as a regex. */
  regex(): string {
    const { text } = this.source;
    const { start, line } = this.token;
    let at = start + 1;
    for (let inBracket = false; inBracket || text[at] !== "/";) {
      if (at >= text.length || text[at] === "\n") throw this.error("unterminated regexp", start + 1);
      const opening = this.match(inBracket ? CHARACTER_CLASS : BRACKET_START, at);
      inBracket = opening !== "" || (inBracket && text[at] !== "]");
      at += opening.length || (text[at] === "\\" ? 2 : 1);
    }
    const source = text.slice(start + 1, at);
    checkRegexEscapes(source, (message) => this.warn(message, line));
    this.token = this.read(at + 1, line + newlinesIn(source));
    return source.replaceAll("\\\n", "");
  }

  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) throw this.error(`nested more than ${MAX_NESTING} deep`);
    const parsed = parse();
    this.depth--;
    return parsed;
  }

  unexpected(): Failure {
    const { kind, start, line } = this.token;
    if (kind !== "\n" && kind !== "end") return this.error("syntax error");
    if (kind === "\n") return this.error(CUT_SHORT, start, line + 1);
    const { text, path } = this.source;
    const [end, lastLine] = text.endsWith("\n") ? [start - 1, line - 1] : [start, line];
    if (path === undefined) return this.error(CUT_SHORT, end, lastLine);
    const problem = "source files / command-line arguments must contain complete functions or rules";
    return this.pointAt("(END OF FILE)", "", problem, lastLine);
  }

  /** Shows the line, with a caret under the fault. */
  error(message: string, at = this.token.start, line = this.token.line): Failure {
    const { text } = this.source;
    const start = Math.max(at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1, at - SHOWN_LINE);
    const shown = text.slice(start, at + SHOWN_LINE).split("\n", 1)[0]!;
    const indent = text.slice(start, at).replace(/[^\t]/g, " ");
    return this.pointAt(shown, indent, message, line);
  }

  private pointAt(shown: string, indent: string, message: string, line: number): Failure {
    const where = this.locate(line);
    return new Failure(`${where}: ${shown}\n${this.command}: ${where}: ${indent}^ ${message}`, 1);
  }

  private read(from: number, firstLine: number): Token {
    const { text } = this.source;
    const blanks = this.match(BLANKS, from);
    const start = from + blanks.length;
    const line = firstLine + newlinesIn(blanks);
    if (start >= text.length) return { kind: "end", value: "", start, end: start, line };
    if (text[start] === '"') return this.string(start, line);

    const operator = this.match(OPERATOR, start);
    if (operator)
      return { kind: OPERATORS.get(operator) ?? operator, value: "", start, end: start + operator.length, line };
    const name = this.match(NAME, start);
    if (name) {
      const end = start + name.length;
      return { kind: kindOfWord(name, text[end]), value: name, start, end, line };
    }
    const number = this.match(NUMBER, start);
    if (number) return { kind: "constant", value: parseLiteral(number), start, end: start + number.length, line };
    if (text[start] === "\\") throw this.error("backslash not last character on line", start, line);
    const isKnown = ".&".includes(text[start]!);
    throw this.error(isKnown ? "syntax error" : `invalid char '${text[start]}' in expression`, start, line);
  }

  private string(start: number, line: number): Token {
    const { text } = this.source;
    let at = start + 1;
    for (; text[at] !== '"'; at += text[at] === "\\" ? 2 : 1)
      if (at >= text.length || text[at] === "\n") throw this.error("unterminated string", start, line);
    const spelling = text.slice(start + 1, at);
    const value = decodeString(spelling, (message) => this.warn(message, line));
    return { kind: "constant", value, start, end: at + 1, line: line + newlinesIn(spelling) };
  }

  private match(pattern: RegExp, at: number): string {
    pattern.lastIndex = at;
    return pattern.test(this.source.text) ? this.source.text.slice(at, pattern.lastIndex) : "";
  }

  /** Each warning is given once, for the first line that earns it. */
  private warn(message: string, line: number): void {
    for (const warning of this.warnings) if (warning.endsWith(message)) return;
    this.warnings.add(`${this.locate(line)}: warning: ${message}`);
  }

  private locate(line: number): string {
    return `${this.source.path ?? "cmd. line"}:${line}`;
  }
}

const newlinesIn = (text: string): number => countOf(text, "\n");

function kindOfWord(word: string, following: string | undefined): string {
  if (KEYWORDS.has(word)) return word === "func" ? "function" : word;
  if (BUILTINS.has(word)) return "builtin";
  return following === "(" ? "call" : "name";
}
