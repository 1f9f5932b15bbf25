// Lists, pipelines and commands, by recursive descent. Only nesting recurses: sequences are loops.

import { readArithmeticCommand, readForClauses } from "./arithmetic.ts";
import { CLOSE_PAREN, OPEN_PAREN } from "./characters.ts";
import { readCondition } from "./conditions.ts";
import type { Input } from "./input.ts";
import { Lexer, type Place, type Token } from "./lexer.ts";
import { ParseError, withStatus } from "./parse-error.ts";
import { plainText } from "./parts.ts";
import { readRedirect, startsRedirect, withErrorsPiped } from "./redirects.ts";
import type {
  Argument,
  Assignment,
  Branch,
  CaseClause,
  Chain,
  Command,
  CompoundCommand,
  List,
  Pipeline,
  Redirect,
  Redirected,
  Substitution,
  Word,
} from "./tree.ts";

const COMPOUND_STARTS = new Set<Token>(["(", "{", "if", "while", "until", "for", "select", "case", "[["]);
const LIST_ENDS = new Set<Token>([
  "then",
  "elif",
  "else",
  "fi",
  "do",
  "done",
  "esac",
  "}",
  ")",
  ";;",
  ";&",
  ";;&",
  "EOF",
]);
const TAKES_ARRAYS = new Set(["declare", "typeset", "local", "export", "readonly", "alias", "eval", "let"]);

/** Reads the commands up to a newline, and nothing after it. */
export function readLine(lexer: Lexer): List | undefined {
  if (lexer.skipNewlines("command") === "EOF") return undefined;
  const list: Command[] = [];
  let separated: boolean;
  do {
    separated = readListItem(lexer, list);
    if (lexer.accept("newline", "command")) return list;
  } while (separated);
  throw lexer.unexpected();
}

/** Reads from after `$(`, `<(` or `>(` to after the closing parenthesis. */
export function readSubstitution(input: Input): Substitution {
  const outer = input.hereDocuments;
  input.hereDocuments = undefined;
  const lexer = new Lexer(input, true);
  try {
    const body = readOptionalList(lexer);
    lexer.close();
    resumeHereDocuments(input, outer);
    return { body, lineEnds: lexer.lineEnds };
  } catch (error) {
    throw error instanceof ParseError && !error.incomplete ? withStatus(error, 127) : error;
  }
}

/** A here-document that a substitution leaves open takes its body from the lines that follow. */
function resumeHereDocuments(input: Input, outer: Input["hereDocuments"]): void {
  const open = input.hereDocuments;
  input.hereDocuments = outer ?? open;
  if (!open) return;
  for (const document of open) outer?.push(document);
  const plural = open.length > 1 ? "s" : "";
  input.settings.warn(`command substitution: ${open.length} unterminated here-document${plural}`, input.lastLine);
}

function readOptionalList(lexer: Lexer): List {
  const list: Command[] = [];
  while (!LIST_ENDS.has(lexer.skipNewlines("command"))) {
    if (readListItem(lexer, list)) continue;
    if (lexer.peek("command") !== "newline") break;
    if (lexer.inSubstitution) {
      lexer.lineEnds ??= new Set();
      lexer.lineEnds.add(list.at(-1)!);
    }
  }
  return list;
}

function readList(lexer: Lexer, closer?: Token): List {
  const list = readOptionalList(lexer);
  if (list.length === 0) throw lexer.unexpected();
  if (closer) lexer.expect(closer, "command");
  return list;
}

/** Adds a command to the list, and tells whether a `;` or `&` followed it. */
function readListItem(lexer: Lexer, list: Command[]): boolean {
  const command = readChain(lexer);
  const background = lexer.accept("&", "command");
  list.push(background ? { kind: "background", line: command.line, command } : command);
  return background || lexer.accept(";", "command");
}

function readChain(lexer: Lexer): Command {
  const first = readPipeline(lexer);
  let operator = lexer.peek("command");
  if (operator !== "&&" && operator !== "||") return first;
  const rest: Chain["rest"][number][] = [];
  for (; operator === "&&" || operator === "||"; operator = lexer.peek("command")) {
    lexer.skip();
    lexer.skipNewlines("command");
    rest.push({ operator, command: readPipeline(lexer) });
  }
  return { kind: "chain", line: first.line, first, rest };
}

function readPipeline(lexer: Lexer): Command {
  let negated = false;
  let timed: Pipeline["timed"];
  let token = lexer.peek("command");
  const prefixed = token === "!" || token === "time";
  for (; token === "!" || token === "time"; token = lexer.peek("command")) {
    lexer.skip();
    if (token === "!") negated = !negated;
    else timed = readTimeOptions(lexer) ? "posix" : (timed ?? "default");
  }
  if (prefixed && (token === ";" || token === "newline" || (token === ")" && timed && lexer.inSubstitution))) {
    return { kind: "pipeline", line: lexer.input.lastLine, stages: [], negated, timed };
  }

  const first = readCommand(lexer);
  token = lexer.peek("command");
  if (token !== "|" && token !== "|&" && !negated && !timed) return first;
  const stages = [first];
  for (; token === "|" || token === "|&"; token = lexer.peek("command")) {
    if (token === "|&") stages.push(withErrorsPiped(stages.pop()!));
    lexer.skip();
    if (lexer.skipNewlines("command") === "time") lexer.demote();
    stages.push(readCommand(lexer));
  }
  return { kind: "pipeline", line: first.line, stages, negated, timed };
}

/** Tells whether they ask for the POSIX format. */
function readTimeOptions(lexer: Lexer): boolean {
  const portable = lexer.acceptWord("-p", "command");
  return lexer.acceptWord("--", "command") || portable;
}

function readCommand(lexer: Lexer): Command {
  const token = lexer.peek("command");
  if (token === "word" && !lexer.word.assignment) {
    const name = lexer.expectWord("command");
    const place = placeAfter(name);
    return lexer.peek(place) === "(" ? readFunction(lexer, name) : readSimpleCommand(lexer, name, place);
  }
  if (token === "word" || startsRedirect(token)) return readSimpleCommand(lexer, undefined, "prefix");
  if (lexer.accept("function", "command")) return readKeywordFunction(lexer);
  if (lexer.accept("coproc", "command")) return readCoprocess(lexer);
  return readRedirectedCompound(lexer);
}

const placeAfter = (name: Word): Place => (TAKES_ARRAYS.has(plainText(name.parts) ?? "") ? "declaration" : "argument");

/**
 * Bash notes the line once it knows that the command is a simple one: after its first assignment or redirection,
 * or after the token that follows its name.
 */
function readSimpleCommand(lexer: Lexer, name: Argument | undefined, start: Place): Command {
  const assignments: Assignment[] = [];
  const words = name ? [name] : [];
  const redirects: Redirect[] = [];
  let line = name && lexer.input.lastLine;
  for (let place = start; ; line ??= lexer.input.lastLine) {
    const token = lexer.peek(place);
    if (token === "word") {
      const word = lexer.expectWord(place);
      if (words.length === 0 && word.assignment) assignments.push(word.assignment);
      else if (words.push(word) === 1) place = placeAfter(word);
    } else if (startsRedirect(token)) {
      redirects.push(readRedirect(lexer));
      if (words.length + assignments.length > 0) place = "argument";
    } else {
      return { kind: "simple", line: line!, assignments, words, redirects };
    }
  }
}

/** Reads from the `(` after the name. */
function readFunction(lexer: Lexer, name: Word): Command {
  const line = lexer.input.lastLine;
  lexer.skip();
  lexer.expect(")", "argument");
  return readFunctionBody(lexer, name, line);
}

function readKeywordFunction(lexer: Lexer): Command {
  const name = lexer.expectWord("argument");
  const line = lexer.input.lastLine;
  // In `function f (ls)` the parenthesis opens the body.
  const parentheses = lexer.peek("command") === "(" && lexer.nextIs(CLOSE_PAREN);
  return parentheses ? readFunction(lexer, name) : readFunctionBody(lexer, name, line);
}

function readFunctionBody(lexer: Lexer, name: Word, line: number): Command {
  lexer.skipNewlines("command");
  return { kind: "function", line, script: lexer.input.script, name, body: readRedirectedCompound(lexer) };
}

/** The first word is the coprocess's name only if a compound command follows it. */
function readCoprocess(lexer: Lexer): Command {
  const line = lexer.input.lastLine;
  if (lexer.peek("command") === "time") lexer.demote();
  const token = lexer.peek("command");
  let name = "COPROC";
  let body: Command;
  if (token === "word" && !lexer.word.assignment) {
    const word = lexer.expectWord("command");
    if (lexer.peek("command") === "time") lexer.demote();
    const named = COMPOUND_STARTS.has(lexer.peek("command"));
    if (named) name = word.text;
    body = named ? readRedirectedCompound(lexer) : readSimpleCommand(lexer, word, placeAfter(word));
  } else {
    body = token === "word" || startsRedirect(token) ? readCommand(lexer) : readRedirectedCompound(lexer);
  }
  return { kind: "coproc", line, name, body };
}

function readRedirectedCompound(lexer: Lexer): CompoundCommand | Redirected {
  const opener = lexer.peek("command");
  if (!COMPOUND_STARTS.has(opener)) throw lexer.unexpected();
  lexer.skip();
  lexer.input.enter();
  const command = readCompound(lexer, opener, lexer.input.lastLine);
  lexer.input.leave();
  if (!startsRedirect(lexer.peek("command"))) return command;

  const line = lexer.input.lastLine;
  const redirects: Redirect[] = [];
  while (startsRedirect(lexer.peek("argument"))) redirects.push(readRedirect(lexer));
  return { kind: "redirected", line, command, redirects };
}

function readCompound(lexer: Lexer, opener: Token, line: number): CompoundCommand {
  switch (opener) {
    case "{":
      return { kind: "group", line, body: readList(lexer, "}") };
    case "if":
      return readIf(lexer, line);
    case "while":
    case "until":
      return { kind: opener, line, condition: readList(lexer, "do"), body: readList(lexer, "done") };
    case "for":
      return lexer.nextIs(OPEN_PAREN) ? readArithmeticFor(lexer, line) : readLoopOverWords(lexer, opener, line);
    case "select":
      return readLoopOverWords(lexer, opener, line);
    case "case":
      return readCase(lexer, line);
    case "[[": {
      const condition = readCondition(lexer);
      return { kind: "conditional", line: lexer.input.lastLine, condition };
    }
    default:
      return readParenthesized(lexer);
  }
}

/** Bash gives both of these the line on which they end. */
function readParenthesized(lexer: Lexer): CompoundCommand {
  const expression = readArithmeticCommand(lexer.input);
  if (expression) return { kind: "arithmetic", line: lexer.input.lastLine, expression };
  const body = readList(lexer, ")");
  return { kind: "subshell", line: lexer.input.lastLine, body };
}

function readIf(lexer: Lexer, line: number): CompoundCommand {
  const branches: Branch[] = [];
  do branches.push({ condition: readList(lexer, "then"), body: readList(lexer) });
  while (lexer.accept("elif", "command"));
  const otherwise = lexer.accept("else", "command") ? readList(lexer) : undefined;
  lexer.expect("fi", "command");
  return { kind: "if", line, branches, otherwise };
}

function readLoopOverWords(lexer: Lexer, kind: "for" | "select", line: number): CompoundCommand {
  const variable = lexer.expectWord("argument");
  // Right after the name, `{` is an ordinary word.
  if (lexer.peek("argument") === "word" && lexer.plain === "{") throw lexer.unexpected();
  let words: Word[] | undefined;
  if (!lexer.accept(";", "argument")) {
    lexer.skipNewlines("command");
    if (lexer.acceptWord("in", "command")) {
      words = [];
      while (lexer.accept("word", "argument")) words.push(lexer.word);
      if (!lexer.accept(";", "argument")) lexer.expect("newline", "argument");
    }
  }
  return { kind, line, name: plainText(variable.parts) ?? variable.text, words, body: readLoopBody(lexer) };
}

function readArithmeticFor(lexer: Lexer, line: number): CompoundCommand {
  lexer.peek("argument");
  if (!lexer.input.accept(OPEN_PAREN)) throw lexer.unexpected();
  lexer.skip();
  const [init, test, step] = readForClauses(lexer.input);
  lexer.accept(";", "command");
  return { kind: "arithmetic-for", line, init, test, step, body: readLoopBody(lexer) };
}

function readLoopBody(lexer: Lexer): List {
  lexer.skipNewlines("command");
  if (lexer.acceptWord("do", "command")) return readList(lexer, "done");
  lexer.expect("{", "command");
  return readList(lexer, "}");
}

function readCase(lexer: Lexer, line: number): CompoundCommand {
  const subject = lexer.expectWord("argument");
  lexer.skipNewlines("argument");
  if (!lexer.acceptWord("in", "argument")) throw lexer.unexpected();
  const clauses: CaseClause[] = [];
  for (;;) {
    lexer.skipNewlines("argument");
    if (lexer.acceptWord("esac", "argument")) return { kind: "case", line, subject, clauses };
    clauses.push(readCaseClause(lexer));
  }
}

function readCaseClause(lexer: Lexer): CaseClause {
  const patterns: Word[] = [];
  lexer.accept("(", "argument");
  do patterns.push(lexer.expectWord("argument"));
  while (lexer.accept("|", "argument"));
  lexer.expect(")", "argument");
  const body = readOptionalList(lexer);
  const terminator = lexer.peek("command");
  if (terminator === "esac") return { patterns, body, terminator: ";;" };
  if (terminator !== ";;" && terminator !== ";&" && terminator !== ";;&") throw lexer.unexpected();
  lexer.skip();
  return { patterns, body, terminator };
}
