import { charSize, countChars, isAscii, PAUSE, ready, skipChars, type Task } from "@sandshell/bashkit-base";
import type { Runtime } from "./runtime.ts";

/** A text this long is worth remembering. */
const LONG_TEXT = 48;
const REMEMBERED = 3;
/** As much as changes case without a pause. */
const CASE_PIECE = 16_384;

type CaseChange = (text: string, asBytes: boolean) => string;

/** What is known of a long text: its length in characters, and the offset of one of them. */
interface Survey {
  readonly text: string;
  readonly count: number;
  index: number;
  offset: number;
}

/** Counts in characters. It remembers the last few long texts, so that a loop of `substr(s, i, 1)` is linear. */
export class Characters {
  private readonly surveys: Survey[] = [];

  constructor(private readonly awk: Runtime) {}

  count(text: string): number {
    if (this.awk.bytes) return text.length;
    return text.length < LONG_TEXT ? countChars(text) : this.survey(text).count;
  }

  /** How many characters lie between two offsets. */
  between(text: string, start: number, end: number): number {
    if (this.awk.bytes || start === end) return end - start;
    this.awk.spend(end - start);
    return countChars(text.slice(start, end));
  }

  /** `start` counts from 0; neither number is negative. */
  slice(text: string, start: number, count: number): string {
    if (this.awk.bytes) return text.slice(start, start + count);
    if (text.length < LONG_TEXT) {
      if (isAscii(text)) return text.slice(start, start + count);
      const from = skipChars(text, start);
      return text.slice(from, skipChars(text, count, from));
    }
    const survey = this.survey(text);
    if (survey.count === text.length) return text.slice(start, start + count);
    if (start >= survey.count) return "";
    const from = this.seek(survey, start);
    if (start + count >= survey.count) return text.slice(from);
    this.awk.spend(8 * count);
    return text.slice(from, skipChars(text, count, from));
  }

  changeCase(text: string, change: CaseChange): Task<string> {
    this.awk.allocate(text.length);
    return text.length <= CASE_PIECE ? ready(change(text, this.awk.bytes)) : this.changeCaseInPieces(text, change);
  }

  private *changeCaseInPieces(text: string, change: CaseChange): Task<string> {
    let changed = "";
    for (let start = 0; start < text.length;) {
      const end = lastCharacterEnd(text, start + CASE_PIECE);
      changed += change(text.slice(start, end), this.awk.bytes);
      start = end;
      if (this.awk.meter.step(CASE_PIECE >>> 2)) yield PAUSE;
    }
    return changed;
  }

  private seek(survey: Survey, index: number): number {
    const { text } = survey;
    this.awk.spend(8 * Math.abs(index - survey.index));
    for (; survey.index > index; survey.index--) survey.offset = characterBefore(text, survey.offset);
    survey.offset = skipChars(text, index - survey.index, survey.offset);
    survey.index = index;
    return survey.offset;
  }

  private survey(text: string): Survey {
    const { surveys } = this;
    // Comparing is free for the very same string, but not for another of its length.
    this.awk.spend(text.length >>> 6);
    for (const survey of surveys) if (survey.text === text) return survey;
    this.awk.spend(text.length);
    const survey = { text, count: countChars(text), index: 0, offset: 0 };
    if (surveys.push(survey) > REMEMBERED) surveys.shift();
    return survey;
  }
}

/** The offset itself, unless it lies inside a character. */
function lastCharacterEnd(text: string, offset: number): number {
  for (let back = 1; back < 4; back++) if (charSize(text, offset - back) > back) return offset - back;
  return offset;
}

function characterBefore(text: string, offset: number): number {
  for (let size = 2; size <= 4; size++) if (charSize(text, offset - size) === size) return offset - size;
  return offset - 1;
}
