import { append } from "@sandshell/bashkit-base";
import type { Source } from "../shell/streams.ts";

export interface Dialect {
  readonly separator: string;
  readonly rowSeparator: string;
  /** Whether quotes and CRLF mean anything, as they do in all but the `ascii` mode. */
  readonly isCsv: boolean;
}

/** Reads fields as leniently as sqlite3 does: a stray quote is kept, with a warning. */
export class Fields {
  line = 1;
  /** Whether the last field was followed by another in its row. */
  hasMore = false;

  constructor(
    private readonly source: Source,
    private readonly dialect: Dialect,
    readonly warn: (line: number, message: string) => void,
  ) {
    if (dialect.isCsv) source.skip("\xef\xbb\xbf");
  }

  /** Undefined at the end of the input. */
  next(): string | undefined {
    const { source } = this;
    const { separator, rowSeparator, isCsv } = this.dialect;
    this.hasMore = false;
    if (source.isAtEnd) return undefined;
    if (isCsv && source.skip('"')) return this.quoted();
    const text = source.readUntil(separator, rowSeparator);
    this.hasMore = source.terminator === separator;
    if (source.terminator !== rowSeparator) return text;
    this.line++;
    return isCsv && text.endsWith("\r") ? text.slice(0, -1) : text;
  }

  /** Drops the rest of the row, and gives how many fields that was. */
  skipRest(): number {
    let count = 0;
    for (; this.hasMore; count++) this.next();
    return count;
  }

  private quoted(): string {
    const { source, line: firstLine } = this;
    const { separator, rowSeparator } = this.dialect;
    for (let text = ""; ;) {
      text = source.join(text, source.readUntil('"', rowSeparator));
      const { terminator } = source;
      if (terminator === "") {
        this.warn(firstLine, 'unterminated "-quoted field');
        return text;
      }
      if (terminator === rowSeparator) this.line++;
      else if (!source.skip('"')) {
        this.hasMore = source.skip(separator);
        if (this.hasMore || source.isAtEnd) return text;
        if (source.skip(rowSeparator) || source.skip(`\r${rowSeparator}`)) {
          this.line++;
          return text;
        }
        this.warn(this.line, 'unescaped " character');
      }
      text = append(text, terminator);
    }
  }
}
