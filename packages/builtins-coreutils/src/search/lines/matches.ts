import { charSize, DONE, isReady, type Match, type Meter, type Regex, type Task } from "@sandshell/bashkit-base";

/** Visits each match in a text, from left to right. An empty one does not count where another has just ended. */
export function* eachMatch(regex: Regex, text: string, meter: Meter, visit: (match: Match) => Task<void>): Task<void> {
  let lastEnd = -1;
  for (let at = 0; at <= text.length;) {
    const search = regex.exec(text, at, meter);
    const match = isReady(search) ? search.value : yield* search;
    if (!match) return;
    const { start, end } = match;
    const work = end > lastEnd ? visit(match) : DONE;
    if (work !== DONE) yield* work;
    lastEnd = end;
    at = end > start ? end : end + charSize(text, end);
  }
}
