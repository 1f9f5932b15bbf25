import { countOf, Failure, isDigit, isSpace } from "@sandshell/bashkit-base";

/** One command is read without a pause. */
const MAX_COMMAND_LENGTH = 2 ** 19;

/** One piece of a script: the value of a `-e`, or the contents of a `-f`. */
export interface Fragment {
  readonly text: string;
  /** The file's name, or the expression's number. */
  readonly origin: string | number;
}

/** Reads a fragment a byte at a time, and knows where it is for the sake of error messages. "" is the end. */
export class Scanner {
  private readonly text: string;
  private at = 0;
  private commandStart = 0;
  /** The number of the line at `countedTo`. */
  private line = 1;
  private countedTo = 0;

  constructor(private readonly fragment: Fragment) {
    this.text = fragment.text;
  }

  /** How much has been read of the current command. */
  get commandLength(): number {
    return this.at - this.commandStart;
  }

  peek(): string {
    if (this.commandLength > MAX_COMMAND_LENGTH)
      throw this.failure(`command is longer than ${MAX_COMMAND_LENGTH} bytes`);
    return this.text[this.at] ?? "";
  }

  next(): string {
    const byte = this.peek();
    this.at += byte.length;
    return byte;
  }

  accept(byte: string): boolean {
    const found = this.peek() === byte;
    if (found) this.at++;
    return found;
  }

  takeWhile(test: (byte: string) => boolean): string {
    const start = this.at;
    for (let byte = this.peek(); byte !== "" && test(byte); byte = this.peek()) this.at++;
    return this.text.slice(start, this.at);
  }

  skipBlanks(): this {
    this.takeWhile((byte) => byte === " " || byte === "\t");
    return this;
  }

  /** Moves to the next command, and tells whether there is one. */
  skipSeparators(): boolean {
    this.commandStart = this.at;
    this.takeWhile((byte) => byte === ";" || isSpace(byte.charCodeAt(0)));
    return this.at < this.text.length;
  }

  number(): number | undefined {
    const digits = this.takeWhile((byte) => isDigit(byte.charCodeAt(0)));
    return digits === "" ? undefined : Number(digits);
  }

  label(): string {
    return this.skipBlanks().takeWhile((byte) => !";}#".includes(byte) && !isSpace(byte.charCodeAt(0)));
  }

  restOfLine(): string {
    const line = this.takeWhile((byte) => byte !== "\n");
    this.next();
    return line;
  }

  /** Moves past the end of a command if it is at one. A `}` or a comment ends one too, and is left to be read. */
  acceptEnd(): boolean {
    const byte = this.skipBlanks().peek();
    return byte === "" || byte === "}" || byte === "#" || this.accept(";") || this.accept("\n");
  }

  expectEnd(): void {
    if (!this.acceptEnd()) throw this.failureAtNext("extra characters after command");
  }

  /** The text up to a delimiter, which a backslash can quote. Undefined if the line ends first. */
  delimited(delimiter: string, kind: "regex" | "text"): string | undefined {
    let text = "";
    while (this.peek() !== "" && this.peek() !== "\n") {
      const byte = this.next();
      if (byte === delimiter) return text;
      if (byte === "\\") {
        const quoted = this.next();
        const isBare = quoted === "\n" || (quoted === delimiter && (kind === "regex" || quoted !== "&"));
        text += isBare ? quoted : byte + quoted;
      } else text += byte === "[" && kind === "regex" ? this.bracket() : byte;
    }
    return undefined;
  }

  failure(message: string, at = this.at): Failure {
    const { origin } = this.fragment;
    if (typeof origin === "number") return new Failure(`-e expression #${origin}, char ${at}: ${message}`);
    this.line += countOf(this.text.slice(this.countedTo, at), "\n");
    this.countedTo = at;
    return new Failure(`file ${origin} line ${this.line}: ${message}`);
  }

  /** Blames the byte that comes next. */
  failureAtNext(message: string): Failure {
    this.next();
    return this.failure(message);
  }

  /** A failure that is found only once the fragment has been read, which GNU places at "char 0". */
  lateFailure(message: string): Failure {
    return this.failure(message, typeof this.fragment.origin === "number" ? 0 : this.at);
  }

  /** A delimiter has no meaning inside brackets: `s/[/]/x/`. */
  private bracket(): string {
    const start = this.at - 1;
    this.accept("^");
    this.accept("]");
    while (this.peek() !== "" && this.peek() !== "\n") {
      const byte = this.next();
      if (byte === "]") break;
      if (byte === "[" && /[:.=]/.test(this.peek())) this.skipClassName(this.next());
    }
    return this.text.slice(start, this.at);
  }

  private skipClassName(mark: string): void {
    this.takeWhile((byte) => byte !== "\n" && !this.text.startsWith(`${mark}]`, this.at));
    if (this.accept(mark)) this.next();
  }
}
