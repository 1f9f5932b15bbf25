import { type LineSpan, type Lines, lineRange, markLine } from "@sandshell/bashkit-base";
import type { Pieces } from "../diff/comparison.ts";
import { type Block, type FileIndex, MINE, OLDER, type Three, textOf, YOURS } from "./blocks.ts";

/** How to carry changes from the older file to yours over into mine. */
export interface Merge {
  readonly files: Three<Lines>;
  readonly labels: Three<string>;
  /** Only the blocks to act on. */
  readonly blocks: readonly Block[];
  readonly isConflict: (block: Block) => boolean;
  /** Whether a conflict shows the older lines too. */
  readonly showsOlder: boolean;
}

export function* listing(files: Three<Lines>, blocks: readonly Block[], indent: string): Pieces {
  for (const { spans, odd } of blocks) {
    yield `====${odd === undefined ? "" : odd + 1}\n`;
    const order: Three<FileIndex> = odd === OLDER ? [MINE, YOURS, OLDER] : [MINE, OLDER, YOURS];
    // Two files that agree are listed together, with their lines given once.
    const twin = odd === undefined ? undefined : odd === MINE ? OLDER : MINE;
    for (const file of order) {
      const { start, end } = spans[file];
      yield `${file + 1}:${lineRange(start, end)}${start === end ? "a" : "c"}\n`;
      if (file !== twin) for (let at = start; at < end; at++) yield markLine(indent, files[file].at(at));
    }
  }
}

export function* mergedFile({ files, labels, blocks, isConflict, showsOlder }: Merge): Pieces {
  let done = 0;
  for (const block of blocks) {
    const { spans, odd } = block;
    const [mine, older, yours] = files.map((lines, file) => textOf(lines, spans[file]!));
    yield files[MINE].between(done, spans[MINE].start);
    done = spans[MINE].end;
    if (!isConflict(block)) {
      yield yours!;
      continue;
    }
    yield odd === OLDER ? `<<<<<<< ${labels[OLDER]}\n${older}` : `<<<<<<< ${labels[MINE]}\n${mine}`;
    if (odd !== OLDER && showsOlder) yield `||||||| ${labels[OLDER]}\n${older}`;
    yield `=======\n${yours}>>>>>>> ${labels[YOURS]}\n`;
  }
  yield files[MINE].between(done, files[MINE].count);
}

export function* edScript({ files, labels, blocks, isConflict, showsOlder }: Merge): Pieces {
  for (const block of blocks.toReversed()) {
    const { spans, odd } = block;
    const { start, end } = spans[MINE];
    const older = textOf(files[OLDER], spans[OLDER]);
    const yours = textOf(files[YOURS], spans[YOURS]);
    const [olderCount, yourCount] = [lengthOf(spans[OLDER]), lengthOf(spans[YOURS])];
    if (!isConflict(block)) {
      yield `${lineRange(start, end)}${yours === "" ? "d" : start === end ? "a" : "c"}\n`;
      if (yours !== "") yield insertion(yours, start, yourCount);
    } else if (odd === OLDER) {
      yield `${end}a\n>>>>>>> ${labels[YOURS]}\n.\n`;
      yield `${start}a\n${insertion(`<<<<<<< ${labels[OLDER]}\n${whole(older)}=======\n`, start + 1, olderCount)}`;
    } else {
      const base = showsOlder ? `||||||| ${labels[OLDER]}\n${whole(older)}` : "";
      const text = `${base}=======\n${whole(yours)}>>>>>>> ${labels[YOURS]}\n`;
      yield `${end}a\n${insertion(text, end + 1, olderCount + yourCount + 1)}`;
      yield `${start}a\n<<<<<<< ${labels[MINE]}\n.\n`;
    }
  }
}

const lengthOf = ({ start, end }: LineSpan): number => end - start;
const whole = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

/** Leading dots are doubled, and then undone on the `count` lines after line `start`. */
function insertion(text: string, start: number, count: number): string {
  const safe = text.replace(/(^|\n)\./g, "$1..");
  return `${whole(safe)}.\n${safe === text ? "" : `${lineRange(start, start + count)}s/^\\.//\n`}`;
}
