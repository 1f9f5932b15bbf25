// What an assertion can see of the characters on either side of it.
import { isWordByte } from "../../text/ascii.ts";
import { charSize, codePointAt } from "../../text/utf8.ts";
import { isWideLetter } from "../classes.ts";
import type { Assertion, Pattern } from "../tree.ts";

export type Side = "edge" | "newline" | "word" | "other";

export type Alphabet = Pick<Pattern, "bytes" | "wideWords">;

/** Stands for the character beyond either end of the text. */
export const EDGE = -2;

export function pointAt(text: string, at: number, bytes: boolean): number {
  if (at < 0 || at >= text.length) return EDGE;
  return bytes ? text.charCodeAt(at) : codePointAt(text, at);
}

export const stepForward = (text: string, at: number, bytes: boolean): number => at + (bytes ? 1 : charSize(text, at));

export function stepBack(text: string, at: number, bytes: boolean): number {
  if (bytes || at === 0 || text.charCodeAt(at - 1) < 0x80) return at - 1;
  for (let size = 2; size <= 4; size++) if (charSize(text, at - size) === size) return at - size;
  return at - 1;
}

export function sideOf(point: number, wideWords: boolean): Side {
  if (point === EDGE) return "edge";
  if (point === 10) return "newline";
  return (point < 0x80 ? isWordByte(point) : wideWords && isWideLetter(point)) ? "word" : "other";
}

export const sideAfter = (text: string, at: number, { bytes, wideWords }: Alphabet): Side =>
  sideOf(pointAt(text, at, bytes), wideWords);

export const sideBefore = (text: string, at: number, alphabet: Alphabet): Side =>
  sideAfter(text, stepBack(text, at, alphabet.bytes), alphabet);

export function holds(assertion: Assertion, before: Side, after: Side): boolean {
  switch (assertion) {
    case "textStart":
      return before === "edge";
    case "textEnd":
      return after === "edge";
    case "lineStart":
      return before === "edge" || before === "newline";
    case "lineEnd":
      return after === "edge" || after === "newline";
    case "boundary":
      return (before === "word") !== (after === "word");
    case "notBoundary":
      return (before === "word") === (after === "word");
    case "wordStart":
      return before !== "word" && after === "word";
    case "wordEnd":
      return before === "word" && after !== "word";
    case "notAfterWord":
      return before !== "word";
    case "notBeforeWord":
      return after !== "word";
  }
}
