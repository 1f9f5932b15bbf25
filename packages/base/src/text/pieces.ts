// Work on a long text, a piece at a time, so that it can pause.
import { type Meter, Stop, stepsFor } from "../meter.ts";
import { PAUSE, ready, type Task } from "../task.ts";

const PIECE_BYTES = 65_536;
const LONGEST_CHARACTER = 4;
const MOST_ESCAPES = 1_000_000;

/** Reading and writing escapes cannot pause, and takes about a step for each, so a text may have only so many. */
export function checkEscapes(count: number): void {
  if (count > MOST_ESCAPES)
    throw new Stop("limit", `one value has more than ${MOST_ESCAPES} escapes; work on it in parts`);
}

/** No piece ends inside a character. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + PIECE_BYTES;
    for (let more = 1; more < LONGEST_CHARACTER && (text.charCodeAt(end) & 0xc0) === 0x80; more++) end++;
    yield text.slice(start, end);
  }
}

/** Applies a change that treats each character by itself, such as one of case. */
export function mapPieces(meter: Meter, text: string, change: (piece: string) => string): Task<string> {
  return text.length <= PIECE_BYTES ? ready(change(text)) : mapEach(meter, text, change);
}

function* mapEach(meter: Meter, text: string, change: (piece: string) => string): Task<string> {
  let result = "";
  for (const piece of piecesOf(text)) {
    result += change(piece);
    meter.admitText(result.length);
    if (meter.step(4 * stepsFor(piece.length))) yield PAUSE;
  }
  return result;
}
