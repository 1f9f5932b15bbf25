// The hunks that failed, as a patch of their own.
import { lineRange, unifiedHeader } from "@sandshell/bashkit-base";
import type { Header, Version } from "./header.ts";
import { type Format, type Hunk, type HunkSide, interleave, isContext } from "./hunk.ts";

export function rejectHeader({ old, fresh, index }: Header, format: Format): string {
  const [oldMark, newMark] = format === "unified" ? ["---", "+++"] : ["***", "---"];
  const indexLine = index !== undefined && format === "unified" ? `Index: ${index}\n` : "";
  return `${indexLine}${oldMark} ${title(old)}\n${newMark} ${title(fresh)}\n`;
}

const title = ({ name = "/dev/null", stamp = "" }: Version): string => name + stamp;

/** `shift` is how many lines the hunks before it added, so that its numbers suit the patched file. */
export function rejectHunk(hunk: Hunk, shift: number, format: Format): string {
  const [oldStart, oldEnd] = boundsOf(hunk.old, shift);
  const [newStart, newEnd] = boundsOf(hunk.fresh, shift);
  if (format === "unified") {
    const lines = Array.from(interleave(hunk), ({ mark, text }) => mark + text);
    return `${unifiedHeader({ oldStart, oldEnd, newStart, newEnd })}${hunk.heading}\n${lines.join("")}`;
  }
  // A normal diff's rejects are in the oldest form of context diff.
  const [stars, dashes] = format === "normal" ? ["", " -----"] : [" ****", " ----"];
  const old = `*** ${range(oldStart, oldEnd)}${stars}\n${listed(hunk.old, format === "context" ? hunk.fresh : undefined)}`;
  return `***************${hunk.heading}\n${old}--- ${range(newStart, newEnd)}${dashes}\n${listed(hunk.fresh, format === "context" ? hunk.old : undefined)}`;
}

const boundsOf = ({ start, lines }: HunkSide, shift: number): [number, number] => [
  start + shift - 1,
  start + shift - 1 + lines.length,
];

const range = (start: number, end: number): string => (start === end ? "0" : lineRange(start, end));

/** Changed lines that face changed lines of the `other` side are marked "!". */
function listed({ lines }: HunkSide, other: HunkSide | undefined): string {
  const facing = other?.lines ?? [];
  const isChanged = (at: number): boolean => at < facing.length && !isContext(facing[at]!);
  let at = 0;
  let text = "";
  for (const line of lines) {
    text += `${!isContext(line) && isChanged(at) ? "!" : line.mark} ${line.text}`;
    if (!isContext(line)) continue;
    while (isChanged(at)) at++;
    at++;
  }
  return text;
}
