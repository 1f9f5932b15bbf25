import { toLowerCase, toUpperCase } from "@sandshell/bashkit-base";
import { sprintf } from "../runtime/printf.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { plain } from "./signature.ts";

export const functions = {
  length: plain(["arrayOrText?"], "number", (awk, value = awk.record.text(0)) =>
    typeof value === "string" ? awk.characters.count(value) : value.size,
  ),
  substr: plain(["text", "number", "number?"], "string", substr),
  index: plain(["text", "text"], "number", index),
  sprintf: plain(["text", "rest"], "string", sprintf),
  tolower: plain(["text"], "string", (awk, text) => changeCase(awk, text, toLowerCase)),
  toupper: plain(["text"], "string", (awk, text) => changeCase(awk, text, toUpperCase)),
  // There are no message catalogues, so nothing is translated.
  dcgettext: plain(["text", "text?", "text?"], "string", (_, text) => text),
  dcngettext: plain(["text", "text", "number", "rest"], "string", (_, one, many, count) => (count === 1 ? one : many)),
  bindtextdomain: plain(["text", "text?"], "string", (_, folder) => folder || "/usr/share/locale"),
};

/** A start before the first character counts as 1, and takes nothing from the length. */
function substr(awk: Runtime, text: string, start: number, length = text.length): string {
  if (!(length >= 1) || start > text.length) return "";
  return awk.characters.slice(text, start >= 1 ? (start | 0) - 1 : 0, length < text.length ? length | 0 : text.length);
}

function index(awk: Runtime, text: string, sought: string): number {
  const folded = awk.fold(text);
  const at = folded.indexOf(awk.fold(sought));
  awk.spend(at < 0 ? text.length : at + sought.length);
  return at < 0 ? 0 : awk.characters.between(folded, 0, at) + 1;
}

function changeCase(awk: Runtime, text: string, change: typeof toUpperCase): string {
  awk.allocate(text.length);
  return change(text, awk.bytes);
}
