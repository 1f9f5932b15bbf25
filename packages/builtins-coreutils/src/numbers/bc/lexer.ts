// Cuts a file into tokens, and those into the units that bc runs one at a time.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";

/** Whole statements, up to the end of a line. A token is its own text; a string keeps its opening quote. */
export interface Unit {
  readonly tokens: readonly string[];
  readonly firstLine: number;
  /** For each later line, how many tokens come before it. */
  readonly lineStarts: readonly number[];
  /** It had an illegal character, which has been reported, and must not run. */
  readonly isSpoiled: boolean;
}

/** What a token costs, with the instruction that it becomes. */
export const TOKEN_BYTES = 48;

const TOKEN = /[ \t]+|#[^\n]*|[\dA-Z]*\.[\dA-Z]*|[\dA-Z]+|[a-z][a-z\d_]*|\/\*|\+\+|--|&&|\|\||[-+*/%^<>=!]=|./sy;
const ILLEGAL_CHARACTER = /^[^\n!%&(-9;->A-[\]^a-{}]$/;
const HEADERS = ["if", "while", "for", "define"];

export const isNumeral = (token: string): boolean => token !== "." && /^[\dA-Z.]/.test(token);

/** A newline counts as being on the line that it leads to. */
export const lineOf = ({ tokens, firstLine, lineStarts }: Unit, at: number): number =>
  firstLine + lineStarts.filter((start) => start <= at).length + Number(tokens[at] === "\n");

export class Lexer {
  private text = "";
  private at = 0;
  private line = 0;
  private tokens: string[] = [];
  private lineStarts: number[] = [];

  constructor(
    private readonly ctx: Context,
    private readonly input: Input,
  ) {}

  /** Undefined at the end of the file. The caller releases what is held for the tokens. */
  *nextUnit(): Task<Unit | undefined> {
    const { meter } = this.ctx;
    const unit = { tokens: [] as string[], firstLine: this.line + 1, lineStarts: [], isSpoiled: false };
    const nesting = new Nesting();
    this.tokens = unit.tokens;
    if (!(yield* this.nextLine())) return undefined;
    this.lineStarts = unit.lineStarts;
    while (this.at < this.text.length || (yield* this.nextLine())) {
      if (meter.step(2)) yield PAUSE;
      let token = this.scan();
      if (token[0] === " " || token[0] === "\t" || token[0] === "#") continue;
      if (token === "/*") {
        if ((yield* this.through("*/")) === undefined) yield* this.ctx.writeError("EOF encountered in a comment.\n");
        continue;
      }
      const string = token === '"' ? yield* this.through('"') : undefined;
      if (string !== undefined) token += string;
      else if (this.atContinuation(token)) token = yield* this.continued(token);
      else if (ILLEGAL_CHARACTER.test(token)) {
        unit.isSpoiled = true;
        yield* this.report(this.line, `illegal character: ${showCharacter(token)}`);
        continue;
      }
      if (token === "") continue;
      meter.hold(TOKEN_BYTES + token.length);
      unit.tokens.push(token);
      if (nesting.endsAt(token)) break;
    }
    return unit;
  }

  report(line: number, message: string): Task<void> {
    const { ctx, input } = this;
    return ctx.writeError(`${input === ctx.stdin ? "(standard_in)" : input.name} ${line}: ${message}\n`);
  }

  private scan(): string {
    TOKEN.lastIndex = this.at;
    TOKEN.test(this.text);
    const token = this.text.slice(this.at, TOKEN.lastIndex);
    this.at = TOKEN.lastIndex;
    return token;
  }

  private atContinuation(token: string): boolean {
    return token === "\\" ? this.text[this.at] === "\n" : this.text.startsWith("\\\n", this.at) && isNumeral(token);
  }

  /** A backslash joins two lines, even inside a number, which is how bc prints a long one. */
  private *continued(start: string): Task<string> {
    let numeral = start === "\\" ? "" : start;
    while ((yield* this.nextLine()) && numeral !== "") {
      const [more] = (numeral.includes(".") ? /^[\dA-Z]*/ : /^[\dA-Z]*\.?[\dA-Z]*/).exec(this.text)!;
      numeral += more;
      this.ctx.meter.admit(numeral.length);
      this.ctx.meter.step(numeral.length >> 6);
      this.at = more.length;
      if (!this.text.startsWith("\\\n", this.at)) break;
    }
    return numeral;
  }

  /** The text up to `closer`, over any number of lines. */
  private *through(closer: string): Task<string | undefined> {
    let text = "";
    do {
      const end = this.text.indexOf(closer, this.at);
      text += this.text.slice(this.at, end < 0 ? undefined : end);
      this.ctx.meter.admit(text.length);
      this.at = end + closer.length;
      if (end >= 0) return text;
    } while (yield* this.nextLine());
    return undefined;
  }

  private *nextLine(): Task<boolean> {
    const line = yield* this.input.readLine();
    this.text = line === undefined ? "" : this.input.terminated ? `${line}\n` : line;
    this.at = 0;
    if (line === undefined) return false;
    this.line++;
    this.ctx.meter.admit(this.lineStarts.push(this.tokens.length) * 8);
    return true;
  }
}

function showCharacter(character: string): string {
  const code = character.charCodeAt(0);
  return code < 32 ? `^${String.fromCharCode(code + 64)}` : code > 126 ? `\\${code.toString(8)}` : character;
}

/** A newline ends a unit unless it is within braces, or comes between `if (…)` or the like and its body. */
class Nesting {
  private braces = 0;
  private parentheses = 0;
  private inHeader = false;
  private awaitsBody = false;

  endsAt(token: string): boolean {
    if (token === "\n") {
      const ends = this.braces <= 0 && !this.awaitsBody;
      this.awaitsBody = false;
      return ends;
    }
    if (token === "{") this.braces++;
    else if (token === "}") this.braces--;
    else if (token === "(") this.parentheses++;
    else if (token === ")") this.parentheses--;
    const closesHeader = this.inHeader && token === ")" && this.parentheses === 0;
    this.inHeader = HEADERS.includes(token) || (this.inHeader && !closesHeader);
    this.awaitsBody = closesHeader || token === "else";
    return false;
  }
}
