import { append, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CorruptData } from "@sandshell/bashkit-builtins-archive";
import { Cursor } from "./binary.ts";

const COPY = 0x80;

/** Makes an object from pieces of another and new text. */
export function* applyDelta(base: string, delta: string, meter: Meter): Task<string> {
  const cursor = new Cursor(delta);
  if (cursor.size() !== base.length) throw new CorruptData("length");
  const size = cursor.size();
  meter.admit(base.length + 2 * size);
  let result = "";
  while (cursor.at < delta.length) {
    const command = cursor.byte();
    let piece: string;
    if (command & COPY) {
      const offset = readSparse(cursor, command & 15);
      piece = base.slice(offset, offset + (readSparse(cursor, (command >> 4) & 7) || 0x10000));
    } else {
      piece = delta.slice(cursor.at, cursor.at + command);
      cursor.at += command;
    }
    if (piece === "" || result.length + piece.length > size) throw new CorruptData("invalid");
    result = append(result, piece);
    if (meter.step(stepsFor(piece.length))) yield PAUSE;
  }
  if (result.length !== size) throw new CorruptData("length");
  return result;
}

/** A little-endian number, of which only the bytes that have their bit in `present` are stored. */
function readSparse(cursor: Cursor, present: number): number {
  let value = 0;
  for (let place = 0; present >> place; place++) if ((present >> place) & 1) value += cursor.byte() * 256 ** place;
  return value;
}
