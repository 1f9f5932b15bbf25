// What `s` and `l` make of a text.
import {
  charSize,
  detach,
  isReady,
  type Match,
  type Meter,
  PAUSE,
  type Regex,
  type Task,
  toLowerCase,
  toUpperCase,
} from "@sandshell/bashkit-base";
import { BYTES_PER_BATCH, convertInBatches } from "./batches.ts";
import { showByte } from "./escapes.ts";
import type { Sink } from "./sink.ts";
import type { ReplacementPart, Substitution } from "./tree.ts";

type Case = "U" | "L" | "E";

export class Rewriter {
  constructor(
    private readonly meter: Meter,
    /** Whether each byte is a character. */
    private readonly bytes: boolean,
  ) {}

  /** Goes on from the search for the first match. Undefined if nothing was replaced. */
  *substitute(
    text: string,
    command: Substitution,
    regex: Regex,
    first: Task<Match | undefined>,
  ): Task<string | undefined> {
    const { meter } = this;
    let result = "";
    let batch = "";
    let copied = 0;
    let count = 0;
    let lastEnd = -1;
    for (let search = first; ;) {
      const match = isReady(search) ? search.value : yield* search;
      if (!match) break;
      const { start, end } = match;
      // An empty match does not count where another has just ended: `s/a*/x/g` makes "xbxcx" of "baac".
      if (end > lastEnd && ++count >= command.occurrence) {
        batch += text.slice(copied, start);
        batch += command.changesCase ? yield* this.expandWithCase(command, match) : this.expand(command, match);
        copied = end;
        if (!command.global) break;
      }
      if (batch.length > BYTES_PER_BATCH) {
        meter.admit(result.length + batch.length);
        result += detach(batch);
        batch = "";
      }
      lastEnd = end;
      search = regex.exec(text, end > start ? end : end + this.sizeAt(text, end), meter);
    }
    return count < command.occurrence ? undefined : result + batch + text.slice(copied);
  }

  /** The text with one match replaced, by a replacement that changes no case. */
  replace(text: string, command: Substitution, match: Match): string {
    return text.slice(0, match.start) + this.expand(command, match) + text.slice(match.end);
  }

  /** Writes a text unambiguously, folded to a width unless that is 0. */
  *list(text: string, width: number, sink: Sink): Task<void> {
    let column = 0;
    for (let at = 0; at < text.length; at += BYTES_PER_BATCH) {
      let batch = "";
      for (const byte of text.slice(at, at + BYTES_PER_BATCH)) {
        const shown = showByte(byte);
        const folds = width > 0 && column + shown.length >= width;
        batch += folds ? `\\${sink.separator}${shown}` : shown;
        column = (folds ? 0 : column) + shown.length;
      }
      yield* sink.write(batch);
      if (this.meter.step(batch.length >> 2)) yield PAUSE;
    }
    yield* sink.writeLine("$");
  }

  private expand({ replacement }: Substitution, match: Match): string {
    // No part is longer than the script, or than the match.
    const most = replacement.length * (match.end - match.start);
    if (most > BYTES_PER_BATCH) this.meter.admit(most);
    this.meter.step(replacement.length >> 3);
    let text = "";
    for (const part of replacement) text += textOf(part, match);
    return text;
  }

  private *expandWithCase({ replacement }: Substitution, match: Match): Task<string> {
    let result = "";
    let lasting: Case = "E";
    let once: Case | undefined;
    for (const part of replacement) {
      if (part.kind === "case") {
        const { letter } = part;
        if (letter === "u" || letter === "l") once = letter === "u" ? "U" : "L";
        else lasting = letter;
        continue;
      }
      const text = textOf(part, match);
      if (text === "") continue;
      const size = once ? this.sizeAt(text, 0) : 0;
      result += this.inCase(text.slice(0, size), once ?? "E");
      result += yield* convertInBatches(text.slice(size), (piece) => this.inCase(piece, lasting), this.meter);
      this.meter.admit(result.length);
      once = undefined;
    }
    return result;
  }

  private inCase(text: string, wanted: Case): string {
    return wanted === "E" ? text : (wanted === "U" ? toUpperCase : toLowerCase)(text, this.bytes);
  }

  private sizeAt(text: string, at: number): number {
    return this.bytes ? 1 : charSize(text, at);
  }
}

function textOf(part: ReplacementPart, match: Match): string {
  return part.kind === "text" ? part.text : part.kind === "group" ? (match.group(part.index) ?? "") : "";
}
