import { hasUnprintable, isBlank, isDigit, quoteAnsiC } from "@sandshell/bashkit-base";
import { ARGUMENT_RULES, type AssignmentRules, readArgument, readArrayElement } from "./assignments.ts";
import {
  AMPERSAND,
  BACKSLASH,
  BAR,
  CLOSE_PAREN,
  codeAt,
  END,
  GREATER,
  HASH,
  LESS,
  MINUS,
  NEWLINE,
  OPEN_BRACE,
  OPEN_PAREN,
  SEMICOLON,
} from "./characters.ts";
import { readHereDocuments, type Surroundings } from "./here-documents.ts";
import type { Input } from "./input.ts";
import { endOfLine } from "./lines.ts";
import { ARGUMENT_SUBSCRIPT, PATTERN, PLAIN_WORD, REGEX, Role, SUBSCRIPT, WORD } from "./modes.ts";
import { asReservedWord, parseReference, type ReservedWord } from "./names.ts";
import { ParseError, withStatus } from "./parse-error.ts";
import { EMPTY_WORD, literalWord, plainText } from "./parts.ts";
import type { Argument, ArrayElement, ArrayLiteral, Command, RedirectOperator } from "./tree.ts";
import { endOfText, readWord } from "./words.ts";

type ControlOperator = ";" | ";;" | ";&" | ";;&" | "&" | "&&" | "|" | "||" | "|&" | "(" | ")" | "newline" | "EOF";
type Operator = ControlOperator | RedirectOperator | "<<" | "<<-";

/** A descriptor is the `2` or `{name}` that touches a redirection operator. */
export type Token = "word" | "descriptor" | ReservedWord | Operator;

/** Where the grammar stands, which decides how a word is read. */
export type Place =
  /** Reserved words, aliases and assignments count. */
  | "command"
  /** Still before the command's name: aliases and assignments count. */
  | "prefix"
  /** After `declare` and its kin, which take `name=(…)`. */
  | "declaration"
  | "argument"
  | "element"
  | "pattern"
  | "regex";

const MAX_DESCRIPTOR = 2 ** 31 - 1;

const PREFIX_RULES: AssignmentRules = { subscript: SUBSCRIPT, value: WORD, readArray };
const DECLARATION_RULES: AssignmentRules = { subscript: ARGUMENT_SUBSCRIPT, value: WORD, readArray };

/** Reads tokens one at a time, and only when asked. Each `$(…)` has a lexer of its own over the same input. */
export class Lexer implements Surroundings {
  /** The last word read. */
  word: Argument = EMPTY_WORD;
  /** The text of the current token, if that is a word with no quoting or expansion. */
  plain: string | undefined = undefined;
  /** In a substitution: the commands that a newline ends. */
  lineEnds: Set<Command> | undefined = undefined;
  private token: Token | undefined = undefined;
  private element: ArrayElement | undefined = undefined;
  private atLineStart = true;
  /** An alias that ends in a blank lets the next word be an alias too. */
  private aliasMayFollow = false;
  /** Aliases that were open when this lexer began belong to the word around it. */
  private readonly outerAliases: number;

  constructor(
    readonly input: Input,
    readonly inSubstitution = false,
  ) {
    this.outerAliases = input.aliasDepth;
  }

  /** The current token. The place matters only if it has not been read yet. */
  peek(place: Place): Token {
    this.token ??= this.read(place);
    return this.token;
  }

  skip(): void {
    this.token = undefined;
  }

  accept(token: Token, place: Place): boolean {
    if (this.peek(place) !== token) return false;
    this.skip();
    return true;
  }

  expect(token: Token, place: Place): void {
    if (!this.accept(token, place)) throw this.unexpected();
  }

  /** Accepts a word that has a meaning only here, such as `in` after `for name`. */
  acceptWord(text: string, place: Place): boolean {
    this.peek(place);
    if (this.plain !== text) return false;
    this.skip();
    return true;
  }

  expectWord(place: Place): Argument {
    this.expect("word", place);
    return this.word;
  }

  /** Gives the first token that is not a newline. */
  skipNewlines(place: Place): Token {
    while (this.peek(place) === "newline") this.skip();
    return this.peek(place);
  }

  /** Takes the current reserved word as an ordinary one. */
  demote(): void {
    this.token = "word";
  }

  /** Whether the next token, which stays unread, begins with this character. */
  nextIs(code: number): boolean {
    return this.skipBlanks() === code;
  }

  /** Skips comments too, and gives the character that it stopped at. */
  private skipBlanks(): number {
    const { input } = this;
    for (;;) {
      const code = codeAt(input.text, input.position);
      if (isBlank(code)) input.position++;
      else if (code === BACKSLASH && codeAt(input.text, input.position + 1) === NEWLINE) input.position += 2;
      else if (code === HASH) this.skipComment();
      else if (code !== END || !this.hasMore()) return code;
    }
  }

  hasMore(): boolean {
    const { input } = this;
    while (input.position === input.text.length) {
      if (input.aliasDepth === this.outerAliases) return false;
      this.aliasMayFollow = isBlank(input.text.charCodeAt(input.position - 1));
      input.leaveAlias();
    }
    return true;
  }

  /** Reads a closing parenthesis that hands the input back to the word around this lexer. */
  close(): void {
    this.expect(")", "command");
    const { input } = this;
    while (input.aliasDepth > this.outerAliases) {
      if (input.position < input.text.length) throw this.errorNear(")");
      input.leaveAlias();
    }
  }

  /** Drops the rest of the line in which an error was found. */
  abandonLine(): void {
    const { input } = this;
    while (input.aliasDepth > 0) input.leaveAlias();
    input.position = Math.min(endOfLine(input.text, Math.max(input.position - 1, 0)) + 1, input.text.length);
    this.token = undefined;
    this.atLineStart = true;
  }

  unexpected(): ParseError {
    const { token, input } = this;
    if (token !== "EOF") return this.errorNear(token === "word" || token === "descriptor" ? this.word.text : token!);
    const problem = this.inSubstitution
      ? "unexpected EOF while looking for matching `)'"
      : "syntax error: unexpected end of file";
    return new ParseError([problem], input.lineAfterEnd, true);
  }

  readElements(): ArrayElement[] {
    const start = this.input.position;
    const elements: ArrayElement[] = [];
    for (; this.skipNewlines("element") === "word"; this.skip()) elements.push(this.element!);
    if (this.token === "EOF") throw this.input.unmatched(")", start);
    this.close();
    return elements;
  }

  private errorNear(token: string): ParseError {
    const { lineText, lastLine } = this.input;
    return new ParseError(
      [`syntax error near unexpected token \`${hasUnprintable(token) ? quoteAnsiC(token) : token}'`, `\`${lineText}'`],
      lastLine,
    );
  }

  private skipComment(): void {
    const { input } = this;
    do input.position = endOfLine(input.text, input.position);
    while (input.position === input.text.length && this.hasMore());
  }

  private read(place: Place): Token {
    const { input } = this;
    for (;;) {
      input.countNode();
      this.plain = undefined;
      const code = this.skipBlanks();
      if (code === NEWLINE || code === END) return this.readLineEnd(code);
      const mayBeAlias = this.aliasMayFollow || place === "command" || place === "prefix";
      this.aliasMayFollow = this.atLineStart = false;
      if (startsOperator(input, code, place)) return readOperator(input, code);

      this.word = input.aliasDepth > this.outerAliases ? this.readWordInAlias(place) : this.readWord(place);
      const plain = plainText(this.word.parts);
      if (plain === undefined) return "word";
      this.plain = plain;
      if (isDescriptor(plain, input)) return "descriptor";
      const reserved = place === "command" ? asReservedWord(plain) : undefined;
      if (!mayBeAlias || (reserved && input.settings.posix()) || !input.enterAlias(plain)) return reserved ?? "word";
      this.aliasMayFollow = true;
    }
  }

  /** A last line that lacks its newline is given one. */
  private readLineEnd(code: number): Token {
    if (code === END && this.atLineStart) return "EOF";
    if (code === NEWLINE) this.input.position++;
    if (this.input.hereDocuments) readHereDocuments(this.input, this);
    this.atLineStart = true;
    this.aliasMayFollow = false;
    return "newline";
  }

  /** After `alias say='echo "'`, a word that starts in the alias ends in the text that follows it. */
  private readWordInAlias(place: Place): Argument {
    const rewind = this.input.checkpoint();
    for (;;) {
      try {
        return this.readWord(place);
      } catch (error) {
        if (!(error instanceof ParseError && error.incomplete)) throw error;
        rewind();
        if (!this.input.extendAlias()) throw error;
      }
    }
  }

  private readWord(place: Place): Argument {
    const { input } = this;
    switch (place) {
      case "command":
      case "prefix":
        return readPlainWord(input) ?? readArgument(input, PREFIX_RULES);
      case "declaration":
        return readPlainWord(input) ?? readArgument(input, DECLARATION_RULES);
      case "argument":
        return readPlainWord(input) ?? readArgument(input, ARGUMENT_RULES);
      case "element":
        this.element = readArrayElement(input);
        return this.element.word;
      case "pattern":
        return readWord(input, PATTERN);
      case "regex":
        return readWord(input, REGEX);
    }
  }
}

/** The common case: a word with nothing in it that needs a second look. */
function readPlainWord(input: Input): Argument | undefined {
  const { text, position } = input;
  const end = endOfText(text, position, PLAIN_WORD);
  if (end < text.length && PLAIN_WORD.roles[text.charCodeAt(end)] !== Role.end) return undefined;
  input.position = end;
  return literalWord(text.slice(position, end));
}

/** Reads from `(` to after `)`. */
export function readArray(input: Input): ArrayLiteral {
  const { respellingCount, hereDocuments } = input;
  input.position++;
  input.hereDocuments = undefined;
  try {
    return { elements: new Lexer(input).readElements() };
  } catch (error) {
    throw withStatus(error, 1);
  } finally {
    input.takeRespellings(respellingCount);
    input.hereDocuments = hereDocuments;
  }
}

function isDescriptor(word: string, { text, position }: Input): boolean {
  const next = codeAt(text, position);
  if (next !== LESS && next !== GREATER) return false;
  const first = word.charCodeAt(0);
  if (isDigit(first)) return /^\d+$/.test(word) && Number(word) <= MAX_DESCRIPTOR;
  return first === OPEN_BRACE && word.endsWith("}") && parseReference(word.slice(1, -1)) !== undefined;
}

function startsOperator({ text, position }: Input, code: number, place: Place): boolean {
  if (code === LESS || code === GREATER) return codeAt(text, position + 1) !== OPEN_PAREN;
  if (code === OPEN_PAREN || code === BAR) return place !== "regex";
  return code === SEMICOLON || code === AMPERSAND || code === CLOSE_PAREN;
}

function readOperator(input: Input, first: number): Operator {
  input.position++;
  switch (first) {
    case SEMICOLON:
      if (input.accept(SEMICOLON)) return input.accept(AMPERSAND) ? ";;&" : ";;";
      return input.accept(AMPERSAND) ? ";&" : ";";
    case AMPERSAND:
      if (input.accept(GREATER)) return input.accept(GREATER) ? "&>>" : "&>";
      return input.accept(AMPERSAND) ? "&&" : "&";
    case BAR:
      return input.accept(BAR) ? "||" : input.accept(AMPERSAND) ? "|&" : "|";
    case LESS:
      if (input.accept(LESS)) return input.accept(LESS) ? "<<<" : input.accept(MINUS) ? "<<-" : "<<";
      return input.accept(AMPERSAND) ? "<&" : input.accept(GREATER) ? "<>" : "<";
    case GREATER:
      return input.accept(GREATER) ? ">>" : input.accept(AMPERSAND) ? ">&" : input.accept(BAR) ? ">|" : ">";
    default:
      return first === OPEN_PAREN ? "(" : ")";
  }
}
