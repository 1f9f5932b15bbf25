import { countOf } from "@sandshell/bashkit-base";

/** The start and end of a long text, around a note on what is missing. The note fits in `room` unless that is tiny. */
export function cutMiddle(text: string, room: number): string {
  if (text.length <= room) return text;
  const longestNote = note(text.length, text.length - 1, text.length).length;
  const half = Math.floor((room > 2 * longestNote ? room - longestNote : room) / 2);
  const head = text.slice(0, splitsPair(text, half) ? half - 1 : half);
  const end = text.length - half;
  const tail = text.slice(splitsPair(text, end) ? end + 1 : end);
  const missing = text.slice(head.length, text.length - tail.length);
  const firstLine = 1 + countOf(head, "\n");
  return head + note(missing.length, firstLine, firstLine + countOf(missing.slice(0, -1), "\n")) + tail;
}

const splitsPair = (text: string, at: number): boolean => (text.codePointAt(at - 1) ?? 0) > 0xffff;

function note(count: number, firstLine: number, lastLine: number): string {
  const filter = firstLine === lastLine ? "cut -c or grep -o" : `grep or sed -n '${firstLine},${lastLine}p'`;
  return `\n[... ${count} characters omitted. To see them, filter the output with ${filter} ...]\n`;
}
