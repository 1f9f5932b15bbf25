import { charSize, isAlpha, isDigit, isSpace } from "@sandshell/bashkit-base";

const TAB_STOP = 8;
const CONTROL = /[^ -\xff]/;

const isAlphanumeric = (code: number): boolean => isAlpha(code) || isDigit(code);

/** Whether `wrap` would give the text back as it is. */
export const fits = (text: string, width: number): boolean => text.length < width && !CONTROL.test(text);

/** The lines of a cell, of at most `width` characters. Any control character but a tab ends one. */
export function* wrap(text: string, width: number, atWords: boolean): Generator<string> {
  let start = 0;
  do {
    let [line, end, isFull] = takeLine(text, start, text.length, width);
    const gap = isFull && atWords ? lastGap(text, start, end) : undefined;
    if (gap !== undefined) {
      [line, end] = takeLine(text, start, gap, width);
      while (text[end] === " ") end++;
    }
    yield line;
    start = isFull && text[end]! >= " " ? end : end + (text.startsWith("\r\n", end) ? 2 : 1);
  } while (start < text.length);
}

function takeLine(text: string, start: number, limit: number, width: number): [string, end: number, isFull: boolean] {
  let line = "";
  let from = start;
  let at = start;
  let count = 0;
  while (count < width && at < limit && (text[at]! >= " " || text[at] === "\t")) {
    if (text[at] === "\t") {
      const spaces = Math.min(TAB_STOP - (count % TAB_STOP), width - count);
      line += text.slice(from, at) + " ".repeat(spaces);
      count += spaces;
      from = ++at;
    } else {
      count++;
      at += charSize(text, at);
    }
  }
  return [line + text.slice(from, at), at, count >= width];
}

/** In the second half of a line: the place after its last space, or else the last edge of a word. */
function lastGap(text: string, start: number, end: number): number | undefined {
  const middle = start + ((end - start) >> 1);
  for (let at = end; at > middle; at--) if (isSpace(text.charCodeAt(at - 1))) return at;
  for (let at = end; at > middle; at--)
    if (isAlphanumeric(text.charCodeAt(at - 1)) !== isAlphanumeric(text.charCodeAt(at))) return at;
  return undefined;
}
