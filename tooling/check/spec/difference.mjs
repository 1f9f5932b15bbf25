import { outcomeLines } from "./format.mjs";

const SHOWN_LINES = 6;
const SHOWN_COLUMNS = 200;

/** The lines where two outcomes part, marked `-` and `+`. Empty when they are the same. */
export function difference(expected, actual) {
  const before = outcomeLines(expected);
  const after = outcomeLines(actual);
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (lines) => lines.slice(head, lines.length - tail);
  return [...excerpt("-", middle(before)), ...excerpt("+", middle(after))].join("\n");
}

function excerpt(sign, lines) {
  const shown = lines.slice(0, SHOWN_LINES).map((line) => line.slice(0, SHOWN_COLUMNS));
  if (lines.length > SHOWN_LINES) shown.push(`and ${lines.length - SHOWN_LINES} more`);
  return shown.map((line) => `  ${sign} ${line}`);
}
