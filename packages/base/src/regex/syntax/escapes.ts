// sed and awk turn escapes into bytes before the regex is parsed, so `\x5e` is an anchor and `\xc3\xa9` one character.

export const CONTROLS: ReadonlyMap<string, number> = new Map([
  ["a", 7],
  ["t", 9],
  ["n", 10],
  ["v", 11],
  ["f", 12],
  ["r", 13],
]);

const SED_ESCAPE = /\\(?:x[0-9A-Fa-f]{1,2}|o[0-7]{1,3}|d[0-9]{1,3}|c(?:\\\\|[^\\])|.)/gs;
const AWK_ESCAPE = /\\(?:x[0-9A-Fa-f]{1,2}|[0-7]{1,3}|.)/gs;
const RADIXES = new Map([
  ["x", 16],
  ["o", 8],
  ["d", 10],
]);

/** The code of Control with a key, as in `\cA`. */
export const controlCode = (key: number): number => (key >= 97 && key <= 122 ? key - 32 : key) ^ 64;

function codeOf(text: string): number | undefined {
  const letter = text[1]!;
  if (text.length === 2) return CONTROLS.get(letter);
  return letter === "c" ? controlCode(text.charCodeAt(2)) : Number.parseInt(text.slice(2), RADIXES.get(letter));
}

const byteOr = (code: number | undefined, text: string): string =>
  code === undefined ? text : String.fromCharCode(code & 0xff);

/** `spell` gets each escape, with its byte if it stands for one. By default the others are left as they are. */
export function decodeSedEscapes(
  source: string,
  spell = (sequence: string, byte: string): string => byte || sequence,
): string {
  return source.replace(SED_ESCAPE, (sequence) => spell(sequence, byteOr(codeOf(sequence), "")));
}

export function decodeAwkEscapes(source: string): string {
  return source.replace(AWK_ESCAPE, (text) => {
    const letter = text[1]!;
    if (letter >= "0" && letter <= "7") return byteOr(Number.parseInt(text.slice(1), 8), text);
    return letter === "b" ? "\b" : byteOr(codeOf(text), text);
  });
}
