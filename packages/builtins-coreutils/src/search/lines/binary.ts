import { fromBytes, type Meter, PAUSE, stepsFor, type Task, toBytes } from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";

const NEWLINE = 10;

/** In a binary file a NUL ends a line too. `replaceAll` is a hundred times slower where they are dense. */
export function* withNulsAsNewlines(block: string, meter: Meter): Task<string> {
  meter.admit(2 * block.length);
  let result = "";
  for (let start = 0; start < block.length; start += CHUNK_SIZE) {
    const bytes = toBytes(block.slice(start, start + CHUNK_SIZE));
    for (let at = 0; at < bytes.length; at++) bytes[at] ||= NEWLINE;
    result += fromBytes(bytes);
    if (meter.step(stepsFor(bytes.length))) yield PAUSE;
  }
  return result;
}
