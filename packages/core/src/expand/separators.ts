import { charSize, Failure, isAscii, splitChars, TextCache } from "@sandshell/bashkit-base";
import type { Shell } from "../state/shell.ts";

const LONGEST_IFS = 1024;

const ORDINARY = 0;
const BLANK = 1;
const DELIMITER = 2;
const WIDE_DELIMITER = 3;

const GLOB_BYTES = Uint8Array.from({ length: 256 }, (_, code) => Number("*?[(".includes(String.fromCharCode(code))));

/**
 * The characters of IFS, for field splitting and for `read`. A run of its blanks is one separator; each other
 * character is one too, together with any blanks around it.
 */
export class Separators {
  /** What `"$*"` joins with. */
  readonly first: string;
  private readonly kinds = new Uint8Array(256);
  private readonly wide: readonly string[];

  constructor(readonly ifs: string) {
    const characters = [...new Set(splitChars(ifs))];
    this.first = characters[0] ?? "";
    this.wide = isAscii(ifs) ? [] : characters.filter((character) => character.length > 1);
    for (const character of characters) {
      const kind = character.length > 1 ? WIDE_DELIMITER : " \t\n\v\f\r".includes(character) ? BLANK : DELIMITER;
      this.kinds[character.charCodeAt(0)] = kind;
    }
  }

  /** Where the next separator starts, or the length of the text. */
  fieldEnd(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const kind = this.kinds[text.charCodeAt(at)];
      if (kind !== ORDINARY && (kind !== WIDE_DELIMITER || this.wide.some((wide) => text.startsWith(wide, at))))
        return at;
    }
    return text.length;
  }

  /** Whether text has neither a separator nor a glob character, and so is one field as it stands. */
  leavesAlone(text: string): boolean {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.kinds[code] !== ORDINARY || GLOB_BYTES[code]) return false;
    }
    return true;
  }

  isBlank(text: string, at: number): boolean {
    return at < text.length && this.kinds[text.charCodeAt(at)] === BLANK;
  }

  skipBlanks(text: string, from: number): number {
    let at = from;
    while (this.isBlank(text, at)) at++;
    return at;
  }

  /** Past the whole separator that starts at `from`. */
  skipSeparator(text: string, from: number): number {
    const at = this.skipBlanks(text, from);
    const size = charSize(text, at);
    const isDelimiter = at < text.length && this.fieldEnd(text.slice(at, at + size), 0) === 0;
    return isDelimiter ? this.skipBlanks(text, at + size) : at;
  }
}

const cache = new TextCache((ifs) => new Separators(ifs));

let last = new Separators("");

export function separatorsOf(shell: Shell): Separators {
  const ifs = shell.setting("IFS") ?? " \t\n";
  if (ifs === last.ifs) return last;
  if (ifs.length > LONGEST_IFS) throw new Failure(`IFS: longer than ${LONGEST_IFS} bytes`);
  last = cache.get(ifs);
  return last;
}
