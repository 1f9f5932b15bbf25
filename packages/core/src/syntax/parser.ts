import { type AssignmentRules, readArgument } from "./assignments.ts";
import { readLine, readSubstitution } from "./grammar.ts";
import { Input, type ParserSettings } from "./input.ts";
import { Lexer, readArray } from "./lexer.ts";
import { HERE_DOCUMENT, SUBSCRIPT, WHOLE_TEXT } from "./modes.ts";
import type { ArrayLiteral, Assignment, List, Word } from "./tree.ts";
import { readWord } from "./words.ts";

/** Parses a script a line at a time, since running one line may define aliases or set options for the next. */
export class Parser {
  private readonly input: Input;
  private readonly lexer: Lexer;

  constructor(source: string, settings: ParserSettings, firstLine = 1) {
    this.input = new Input(source, settings, firstLine, readSubstitution);
    this.lexer = new Lexer(this.input);
  }

  /**
   * The next complete command up to its newline, here-documents included, or undefined at the end.
   * After a `ParseError`, it goes on with the line that follows the error.
   */
  next(): List | undefined {
    const start = this.input.offset;
    try {
      return readLine(this.lexer);
    } catch (error) {
      this.lexer.abandonLine();
      throw error;
    } finally {
      this.input.settle(start);
    }
  }

  /** How much of the source has been consumed. */
  get offset(): number {
    return this.input.offset;
  }

  /** The line at that offset. */
  get line(): number {
    return this.input.line;
  }

  /** Whether text of an alias is still pending. */
  get inAlias(): boolean {
    return this.input.inAlias;
  }
}

function parseText<T>(text: string, settings: ParserSettings, read: (input: Input) => T): T {
  const input = new Input(text, settings, 1, readSubstitution);
  const result = read(input);
  input.settle();
  return result;
}

/** Parses text as the body of a here-document, which is how prompts are expanded. */
export const parseExpandable = (text: string, settings: ParserSettings): Word =>
  parseText(text, settings, (input) => readWord(input, HERE_DOCUMENT));

/** Parses the whole text as one word, in which blanks and operators are ordinary. */
export const parseWord = (text: string, settings: ParserSettings): Word =>
  parseText(text, settings, (input) => readWord(input, WHOLE_TEXT));

const RUN_TIME_RULES: AssignmentRules = {
  subscript: { ...SUBSCRIPT, closer: undefined },
  value: WHOLE_TEXT,
  readArray,
};

/** Parses the whole text as an assignment, if it has that form. Blanks and operators in a value are ordinary. */
export const parseAssignment = (text: string, settings: ParserSettings): Assignment | undefined =>
  parseText(text, settings, (input) => readArgument(input, RUN_TIME_RULES).assignment);

/** Parses the whole text as `(…)`, if it has that form. A mistake between the parentheses is a `ParseError`. */
export function parseArrayLiteral(text: string, settings: ParserSettings): ArrayLiteral | undefined {
  if (!text.startsWith("(") || !text.endsWith(")")) return undefined;
  return parseText(text, settings, (input) => {
    const array = readArray(input);
    return input.position === text.length ? array : undefined;
  });
}
