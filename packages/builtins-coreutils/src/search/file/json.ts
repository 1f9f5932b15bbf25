// Recognises JSON without building it: `JSON.parse` can be neither paused nor charged.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";

const MAX_DEPTH = 500;
const BLANKS = /[ \t\r\n]*/y;
const SCALAR = /-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|true|false|null/y;
const PLAIN_TEXT = /[^"\\\0]*/y;

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

function endOfString(text: string, start: number): number {
  let at = skip(PLAIN_TEXT, text, start + 1);
  while (text[at] === "\\") at = skip(PLAIN_TEXT, text, at + 2);
  return text[at] === '"' ? at + 1 : -1;
}

/** Where the value at `start` ends, with the blanks after it; or -1. Like file(1), it forgives a last comma. */
export function* endOfJson(text: string, start: number, meter: Meter): Task<number> {
  const closers: string[] = [];
  let expected: "value" | "key" | ":" | "," = "value";
  let at = start;
  do {
    const byte = text[at];
    if (expected !== ":" && byte !== undefined && byte === closers.at(-1)) {
      closers.pop();
      [expected, at] = [",", at + 1];
    } else if (expected === ":" || expected === ",") {
      if (byte !== expected) return -1;
      [expected, at] = [byte === "," && closers.at(-1) === "}" ? "key" : "value", at + 1];
    } else if (byte === '"') [expected, at] = [expected === "key" ? ":" : ",", endOfString(text, at)];
    else if (expected === "key") return -1;
    else if (byte === "{" || byte === "[") {
      if (closers.push(byte === "{" ? "}" : "]") > MAX_DEPTH) return -1;
      [expected, at] = [byte === "{" ? "key" : "value", at + 1];
    } else [expected, at] = [",", skip(SCALAR, text, at)];
    if (at < 0) return -1;
    at = skip(BLANKS, text, at);
    if (meter.step()) yield PAUSE;
  } while (closers.length > 0);
  return at;
}
