// `${x:offset:length}`

import { countChars, cutOut, detach, isAscii, sliceChars } from "@sandshell/bashkit-base";
import { ArithmeticError, inExpansion } from "../arithmetic/compile.ts";
import { readValue } from "../state/read.ts";
import type { Shell } from "../state/shell.ts";
import { IndexedArray } from "../state/values.ts";
import type { Subject } from "./subject.ts";

const WORTH_REMEMBERING = 256;
/** Each call's last long ASCII text, so that a loop over `${s:i:1}` does not scan all of it at every turn. */
const knownAscii = new WeakMap<object, string>();

/** `lengthText` is the length as written, for the error. */
export function slice(
  shell: Shell,
  subject: Subject,
  offset: number,
  length: number | undefined,
  lengthText: string,
): string | readonly string[] {
  const negativeLength = (): never => {
    throw inExpansion(new ArithmeticError(lengthText, "substring expression < 0"));
  };
  const { name } = subject;
  const whole = subject.all && readValue(shell, name);
  if (!subject.all || typeof whole === "string") {
    const text = (subject.all ? subject.value[0] : subject.value) ?? "";
    return sliceText(shell, text, offset, length) ?? negativeLength();
  }
  shell.process.step(subject.value.length >>> 5);
  const items = name === "@" || name === "*" ? [shell.name, ...subject.value] : subject.value;
  // Bash counts an associative array's elements from 1, and gives one of them even for a length of 0.
  const isAssociative = whole !== undefined && !(whole instanceof IndexedArray);
  const end = whole instanceof IndexedArray ? Number(whole.end) : items.length + Number(isAssociative);
  const first = offset < 0 ? end + offset : offset;
  if (first < 0 || first > end - Number(isAssociative)) return [];
  if (length !== undefined && length < 0) negativeLength();
  let start = first;
  // In a sparse array the offset is an index, and the length counts elements.
  if (whole instanceof IndexedArray)
    start = whole.size === end ? first : whole.keys().filter((index) => index < first).length;
  else if (isAssociative) start = Math.max(first - 1, 0);
  return items.slice(start, length === undefined ? undefined : start + (length || Number(isAssociative)));
}

/** Undefined if a negative length ends before the start. */
function sliceText(shell: Shell, text: string, offset: number, length: number | undefined): string | undefined {
  const asBytes = countsAsBytes(shell, text);
  const size = asBytes ? text.length : countChars(text);
  const start = offset < 0 ? size + offset : offset;
  if (start < 0 || start > size) return "";
  const end = length === undefined ? size : length < 0 ? size + length : start + length;
  if (end < start) return undefined;
  return asBytes ? cutOut(text, start, end) : detach(sliceChars(text, start, end));
}

export const lengthOf = (shell: Shell, text: string): number =>
  countsAsBytes(shell, text) ? text.length : countChars(text);

function countsAsBytes(shell: Shell, text: string): boolean {
  if (text.length < WORTH_REMEMBERING) return isAscii(text) || shell.byteLocale;
  const { kernel } = shell.process;
  if (knownAscii.get(kernel) === text) return true;
  shell.process.step(text.length >> 7);
  if (!isAscii(text)) return shell.byteLocale;
  knownAscii.set(kernel, text);
  return true;
}
