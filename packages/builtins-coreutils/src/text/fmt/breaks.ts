// Where to break a paragraph's lines. The weights are GNU's, so that the breaks fall where they do there.

export interface Word {
  readonly text: string;
  /** The columns after it, unless it ends a line. */
  readonly space: number;
  /** It ends as a sentence does, and may be only an abbreviation. */
  readonly hasPeriod: boolean;
  readonly endsSentence: boolean;
}

export interface Shape {
  readonly width: number;
  readonly goal: number;
  readonly firstIndent: number;
  readonly indent: number;
  /** Of the line before, if the paragraph has begun. */
  readonly previousLength: number;
}

/** The best way to set the words from some word on. */
export interface Line {
  /** The index of the first word of the next line. */
  readonly end: number;
  readonly length: number;
  /** Of this line and all after it. */
  readonly cost: number;
}

const COST = {
  line: 4900,
  /** For each square column that a line is off the goal, or off its neighbour. */
  short: 100,
  ragged: 50,
  afterSentence: -2500,
  afterAbbreviation: 360_000,
  afterPunctuation: -1600,
  beforeBracket: -1600,
  /** A sentence's first word alone at the end of a line, or its last at the start. Short words are worse. */
  widow: 40_000,
  orphan: 22_500,
};

/** For each word, the best line that starts with it. */
export function bestLines(words: readonly Word[], shape: Shape): Line[] {
  const lines = new Array<Line>(words.length);
  for (let start = words.length - 1; start >= 0; start--) lines[start] = bestLine(words, start, lines, shape);
  return lines;
}

function bestLine(words: readonly Word[], start: number, lines: readonly Line[], shape: Shape): Line {
  let length = (start === 0 ? shape.firstIndent : shape.indent) + words[start]!.text.length;
  let best = { end: 0, length, cost: Number.POSITIVE_INFINITY };
  for (let end = start + 1; ; end++) {
    const next = lines[end];
    let cost = next ? next.cost + COST.short * (shape.goal - length) ** 2 : 0;
    if (next && next.end < words.length) cost += COST.ragged * (length - next.length) ** 2;
    if (start === 0 && shape.previousLength > 0) cost += COST.ragged * (length - shape.previousLength) ** 2;
    if (cost < best.cost) best = { end, length, cost };
    if (!next) break;
    length += words[end - 1]!.space + words[end]!.text.length;
    if (length >= shape.width) break;
  }
  best.cost += COST.line + costAfter(words[start - 1], words[start - 2]) + costBefore(words[start]!);
  return best;
}

function costAfter(word: Word | undefined, earlier: Word | undefined): number {
  if (!word) return 0;
  if (word.hasPeriod) return word.endsSentence ? COST.afterSentence : COST.afterAbbreviation;
  if (/[!-/:-@[-`{-~]/.test(word.text.at(-1)!)) return COST.afterPunctuation;
  return earlier?.endsSentence ? Math.floor(COST.widow / (word.text.length + 2)) : 0;
}

function costBefore({ text, endsSentence }: Word): number {
  if ("(['`\"\0".includes(text[0]!)) return COST.beforeBracket;
  return endsSentence ? Math.floor(COST.orphan / (text.length + 2)) : 0;
}

/** Each line that an early cut would leave to be set again counts this much against it. */
const LINE_CREDIT = 9;

/** Where to cut a paragraph that is too long to set at once: before its cheapest line. */
export function cheapestCut(lines: readonly Line[]): number {
  let cut = lines.length;
  let least = Number.POSITIVE_INFINITY;
  for (let start = lines[0]!.end; start < lines.length; start = lines[start]!.end) {
    const cost = lines[start]!.cost - (lines[lines[start]!.end]?.cost ?? 0);
    if (cost < least) [cut, least] = [start, cost];
    least += LINE_CREDIT;
  }
  return cut;
}
