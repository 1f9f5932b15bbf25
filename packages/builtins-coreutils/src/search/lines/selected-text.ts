import { isReady, type Meter, type Regex, type Task } from "@sandshell/bashkit-base";

/** The lines of a block that match, or those that do not, each with its newline. Neighbours are cut out together. */
export function* selectedText(regex: Regex, block: string, invert: boolean, meter: Meter): Task<string> {
  let text = "";
  let runStart = 0;
  let at = 0;
  while (at < block.length) {
    const finding = regex.findLine(block, at, meter);
    const found = isReady(finding) ? finding.value : yield* finding;
    if (found < 0) break;
    const end = block.indexOf("\n", found) + 1 || block.length;
    if (invert || found > at) {
      text += block.slice(runStart, invert ? found : at);
      runStart = invert ? end : found;
    }
    at = end;
  }
  const last = block.slice(runStart, invert ? block.length : at);
  return last === "" || last.endsWith("\n") ? text + last : `${text}${last}\n`;
}
