import { isSpace } from "@sandshell/bashkit-base";

const CLOSERS: Readonly<Record<string, string>> = { "'": "'", '"': '"', "`": "`", "[": "]" };

/** Follows SQL line by line, so that SQLite is asked whether a statement is whole only where it might be. */
export class Scanner {
  /** What would end the string, name or comment that is open. */
  closer = "";
  private hasCode = false;
  private hasSemicolon = false;

  get isBlank(): boolean {
    return !this.closer && !this.hasCode;
  }

  get mayBeWhole(): boolean {
    return !this.closer && this.hasSemicolon;
  }

  scan(line: string): void {
    for (let at = 0; at < line.length; at++) {
      const char = line[at]!;
      if (this.closer) {
        at = line.indexOf(this.closer, at);
        if (at < 0) return;
        at += this.closer.length - 1;
        this.closer = "";
      } else if (char === "-" && line[at + 1] === "-") return;
      else if (char === "/" && line[at + 1] === "*") {
        this.closer = "*/";
        at++;
      } else if (char === ";") this.hasSemicolon = true;
      else if (!isSpace(line.charCodeAt(at))) {
        this.hasCode = true;
        this.hasSemicolon = false;
        this.closer = CLOSERS[char] ?? "";
      }
    }
  }
}
