import { fromUnicode, isAscii, toUnicode } from "@sandshell/bashkit-base";
import type { ParserSettings } from "./input.ts";
import { ParseError } from "./parse-error.ts";
import { Parser } from "./parser.ts";
import { fixedSettings, type ParseOptions } from "./settings.ts";
import type { Command, List } from "./tree.ts";

/** A script is not valid bash. */
export class BashSyntaxError extends SyntaxError {
  override readonly name = "BashSyntaxError";

  constructor(
    message: string,
    readonly line: number,
    /** The script ended early, so more lines could mend it. */
    readonly incomplete: boolean,
  ) {
    super(`line ${line}: ${message}`);
  }
}

/** A script's syntax tree, with ordinary Unicode strings in it. Aliases are not expanded. Throws a `BashSyntaxError`. */
export function parse(script: string, options: ParseOptions = {}): List {
  if (typeof script !== "string") throw new TypeError(`the script must be a string, not ${typeof script}`);
  const bytes = fromUnicode(script);
  try {
    const commands = [...parseLines(bytes, fixedSettings(options))];
    decodeTexts(commands);
    return commands;
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    throw new BashSyntaxError(toUnicode(thrown.messages.join("\n")), thrown.line, thrown.incomplete);
  }
}

/** Those before a syntax error arrive before it is thrown, as bash would run them. */
export function* parseLines(bytes: string, settings: ParserSettings): Generator<Command> {
  const parser = new Parser(bytes, settings);
  for (let line = parser.next(); line; line = parser.next()) yield* line;
}

function decodeTexts(tree: object): void {
  // A node may be reached twice, and must be decoded once.
  const nodes = new Set([tree as Record<string, unknown>]);
  for (const node of nodes) {
    for (const [key, value] of Object.entries(node)) {
      // Respellings are the printer's, and count in bytes.
      if (key === "respellings") node[key] = undefined;
      else if (typeof value === "object" && value !== null) nodes.add(value as Record<string, unknown>);
      else if (typeof value === "string" && !isAscii(value)) node[key] = toUnicode(value);
    }
  }
}
