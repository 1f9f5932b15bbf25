import { controlOf } from "@sandshell/bashkit-base";

export type Warn = (message: string) => void;

const STRING_ESCAPE = /\\(x[0-9A-Fa-f]{1,2}|[0-7]{1,3}|.)/gs;
const REGEX_ESCAPES = "abfnrtvx01234567<>`'BywWsS{}()|*+?.^$\\[]/-";

/** Decodes a string constant, or a value from the command line. */
export function decodeString(text: string, warn: Warn): string {
  if (!text.includes("\\")) return text;
  return text.replace(STRING_ESCAPE, (_, code: string) => {
    if (code === "\n") return "";
    if (code[0]! >= "0" && code[0]! <= "7") return String.fromCharCode(Number.parseInt(code, 8) & 0xff);
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    const meaning = code === '"' || code === "\\" ? code : controlOf(code);
    if (meaning) return meaning;
    if (code === "x") warn("no hex digits in `\\x' escape sequence");
    else warn(`escape sequence \`\\${code}' treated as plain \`${code}'`);
    return code;
  });
}

/** Warns of escapes such as `\d`, which stand for the plain letter. */
export function checkRegexEscapes(source: string, warn: Warn): void {
  for (let at = source.indexOf("\\"); at >= 0; at = source.indexOf("\\", at + 2)) {
    const char = source.charAt(at + 1);
    if (!REGEX_ESCAPES.includes(char)) warn(`regexp escape sequence \`\\${char}' is not a known regexp operator`);
  }
}
