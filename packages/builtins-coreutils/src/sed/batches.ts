import { append, type Meter, PAUSE, ready, skipChars, type Task } from "@sandshell/bashkit-base";

export const BYTES_PER_BATCH = 4096;

/** Converts a text that may be huge, in pieces of whole characters. */
export function convertInBatches(text: string, convert: (piece: string) => string, meter: Meter): Task<string> {
  const isQuick = text.length <= BYTES_PER_BATCH && !meter.step(text.length >> 3);
  return isQuick ? ready(convert(text)) : convertSlowly(text, convert, meter);
}

function* convertSlowly(text: string, convert: (piece: string) => string, meter: Meter): Task<string> {
  let result = "";
  for (let at = 0; at < text.length;) {
    const end = skipChars(text, BYTES_PER_BATCH, at);
    result = append(result, convert(text.slice(at, end)));
    meter.admit(result.length);
    meter.step((end - at) >> 3);
    at = end;
    yield PAUSE;
  }
  return result;
}
