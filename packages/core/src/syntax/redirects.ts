import { MINUS } from "./characters.ts";
import type { Lexer, Token } from "./lexer.ts";
import { EMPTY_WORD, literalWord } from "./parts.ts";
import type { Command, Redirect, RedirectOperator, Word } from "./tree.ts";

export function startsRedirect(token: Token): boolean {
  const first = token[0];
  return first === "<" || first === ">" || token === "descriptor" || token === "&>" || token === "&>>";
}

export function readRedirect(lexer: Lexer): Redirect {
  const descriptor = lexer.accept("descriptor", "argument") ? descriptorOf(lexer.plain!) : undefined;
  const operator = lexer.peek("argument") as Redirect["operator"];
  lexer.skip();
  if (operator !== "<<" && operator !== "<<-") return { descriptor, operator, target: readTarget(lexer, operator) };

  const { input } = lexer;
  const redirect = { descriptor, operator, delimiter: lexer.expectWord("argument"), body: EMPTY_WORD };
  input.hereDocuments ??= [];
  input.hereDocuments.push({ redirect, line: input.line });
  return redirect;
}

const descriptorOf = (text: string): number | string => (text.startsWith("{") ? text.slice(1, -1) : Number(text));

function readTarget(lexer: Lexer, operator: RedirectOperator): Word {
  if (operator === "<&" || operator === ">&") {
    // The dash is a token by itself: `echo >&-x` has the argument `x`.
    if (lexer.nextIs(MINUS) && lexer.input.accept(MINUS)) return literalWord("-");
    // In `2>&1>file` the 1 belongs to what precedes it.
    if (lexer.accept("descriptor", "argument")) return lexer.word;
  }
  return lexer.expectWord("argument");
}

/** The left side of `|&`. */
export function withErrorsPiped(command: Command): Command {
  const redirect: Redirect = { descriptor: 2, operator: ">&", target: literalWord("1") };
  switch (command.kind) {
    case "simple":
    case "redirected":
      return { ...command, redirects: [...command.redirects, redirect] };
    case "function":
    case "coproc":
    case "pipeline":
    case "chain":
    case "background":
      return command;
    default:
      return { kind: "redirected", line: command.line, command, redirects: [redirect] };
  }
}
