import { PAUSE, ready, type Task, toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import { sprintf } from "../runtime/printf.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { plain, waiting } from "./signature.ts";

/** `indexOf` can take quadratic time with a longer one. */
const SHORT_NEEDLE = 200;
const BYTES_PER_STEP = 16;

export const functions = {
  length: plain(["arrayOrText?"], "number", (awk, value = awk.record.text(0)) =>
    typeof value === "string" ? awk.characters.count(value) : value.size,
  ),
  substr: plain(["text", "number", "number?"], "string", substr),
  index: waiting(["text", "text"], "number", index),
  sprintf: plain(["text", "rest"], "string", sprintf),
  tolower: waiting(["text"], "string", (awk, text) => awk.characters.changeCase(text, toLowerCase)),
  toupper: waiting(["text"], "string", (awk, text) => awk.characters.changeCase(text, toUpperCase)),
  // There are no message catalogues, so nothing is translated.
  dcgettext: plain(["text", "text?", "text?"], "string", (_, text) => text),
  dcngettext: plain(["text", "text", "number", "rest"], "string", (_, one, many, count) => (count === 1 ? one : many)),
  bindtextdomain: plain(["text", "text?"], "string", (_, folder) => folder || "/usr/share/locale"),
};

/** A start before the first character counts as 1, and takes nothing from the length. */
function substr(awk: Runtime, text: string, start: number, length = text.length): string {
  if (!(length >= 1) || start >= text.length + 1) return "";
  return awk.characters.slice(text, start >= 1 ? (start | 0) - 1 : 0, length < text.length ? length | 0 : text.length);
}

function index(awk: Runtime, given: string, sought: string): Task<number> {
  const text = awk.fold(given);
  const needle = awk.fold(sought);
  const at = needle.length > text.length ? -1 : text.indexOf(needle.slice(0, SHORT_NEEDLE));
  awk.spend(at < 0 ? text.length : at);
  if (at < 0) return ready(0);
  return needle.length > SHORT_NEEDLE
    ? indexOfLong(awk, text, needle, at)
    : ready(awk.characters.between(text, 0, at) + 1);
}

/** Knuth, Morris and Pratt's search. */
function* indexOfLong(awk: Runtime, text: string, needle: string, first: number): Task<number> {
  awk.allocate(needle.length * Int32Array.BYTES_PER_ELEMENT);
  const borders = new Int32Array(needle.length);
  const advance = (matched: number, code: number): number => {
    let length = matched;
    while (length > 0 && needle.charCodeAt(length) !== code) length = borders[length - 1]!;
    return needle.charCodeAt(length) === code ? length + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++) {
    borders[at] = advance(borders[at - 1]!, needle.charCodeAt(at));
    if (at % BYTES_PER_STEP === 0 && awk.meter.step()) yield PAUSE;
  }
  for (let at = first, matched = 0; at < text.length; at++) {
    matched = advance(matched, text.charCodeAt(at));
    if (matched === needle.length) return awk.characters.between(text, 0, at + 1 - matched) + 1;
    if (at % BYTES_PER_STEP === 0 && awk.meter.step()) yield PAUSE;
  }
  return 0;
}
