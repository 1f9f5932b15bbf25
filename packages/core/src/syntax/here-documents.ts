import type { Input, OpenHereDocument } from "./input.ts";
import { endOfLine } from "./lines.ts";
import { HERE_DOCUMENT } from "./modes.ts";
import { NestingError, ParseError } from "./parse-error.ts";
import { makeWord } from "./parts.ts";
import type { Word } from "./tree.ts";
import { decodeAnsiC, findUnescaped, readInnerWord } from "./words.ts";

export interface Delimiter {
  readonly text: string;
  /** Any quoting in the delimiter keeps the body from being expanded. */
  readonly quoted: boolean;
}

const QUOTING = /\\.|\$?['"]/gs;

/** A delimiter loses its quotes, but is not expanded. */
export function delimiterOf(word: Word): Delimiter {
  let text = "";
  let quoted = false;
  for (let index = 0; index < word.text.length;) {
    QUOTING.lastIndex = index;
    const match = QUOTING.exec(word.text);
    text += word.text.slice(index, match?.index);
    if (!match) break;
    const [opener] = match;
    index = QUOTING.lastIndex;
    if (opener === "\\\n") continue;
    quoted = true;
    if (opener.startsWith("\\")) {
      text += opener.slice(1);
    } else {
      const end = opener === "'" ? word.text.indexOf("'", index) : findUnescaped(word.text, index, opener.at(-1)!);
      text += unquote(opener, word.text.slice(index, end < 0 ? undefined : end));
      index = end < 0 ? word.text.length : end + 1;
    }
  }
  return { text, quoted };
}

function unquote(opener: string, inside: string): string {
  if (opener === "'") return inside;
  return opener === "$'" ? decodeAnsiC(inside) : inside.replace(/\\(?:\n|([$`\\"]))/g, "$1");
}

/** Where the commands that own the here-documents stand. */
export interface Surroundings {
  readonly inSubstitution: boolean;
  /** Whether there is more to read, once any alias that has run out is left. */
  hasMore(): boolean;
}

/** Reads the bodies of all open here-documents, from the start of a line. */
export function readHereDocuments(input: Input, surroundings: Surroundings): void {
  const documents = input.hereDocuments ?? [];
  input.hereDocuments = undefined;
  for (const document of documents) {
    const delimiter = delimiterOf(document.redirect.delimiter);
    const text = readBody(input, document, delimiter, surroundings);
    document.redirect.body = delimiter.quoted
      ? makeWord([{ kind: "quoted", text }], text)
      : parseBody(input, text, document.line);
  }
}

function readBody(input: Input, document: OpenHereDocument, delimiter: Delimiter, surroundings: Surroundings): string {
  const lines: string[] = [];
  while (surroundings.hasMore()) {
    const whole = readLine(input, !delimiter.quoted);
    const line = document.redirect.operator === "<<-" ? whole.replace(/^\t+/, "") : whole;
    if (line === delimiter.text || whole === delimiter.text) return joinLines(lines);
    // `EOF)` ends both the document and the substitution, with a warning.
    if (surroundings.inSubstitution && line.startsWith(delimiter.text) && line.includes(")", delimiter.text.length)) {
      const newline = input.text[input.position - 1] === "\n" ? 1 : 0;
      input.position -= line.length - delimiter.text.length + newline;
      break;
    }
    lines.push(line);
  }
  const message = `warning: here-document at line ${document.line} delimited by end-of-file (wanted \`${delimiter.text}')`;
  input.settings.warn(message, input.lastLine);
  return joinLines(lines);
}

const joinLines = (lines: readonly string[]): string => (lines.length === 0 ? "" : `${lines.join("\n")}\n`);

function readLine(input: Input, continues: boolean): string {
  const { text } = input;
  let line = "";
  for (;;) {
    input.countNode();
    const start = input.position;
    const end = endOfLine(text, start);
    input.position = Math.min(end + 1, text.length);
    let backslashes = 0;
    while (continues && end - backslashes > start && text[end - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0 || end === text.length) return line + text.slice(start, end);
    line += text.slice(start, end - 1);
  }
}

/** Bash looks inside a body only to expand it, so a mistake there fails that command and not the script. */
function parseBody(input: Input, text: string, line: number): Word {
  try {
    return input.within(text, line, (body) => readInnerWord(body, HERE_DOCUMENT));
  } catch (error) {
    if (!(error instanceof ParseError) || error instanceof NestingError) throw error;
    return makeWord([{ kind: "bad-substitution", text }], text);
  }
}
