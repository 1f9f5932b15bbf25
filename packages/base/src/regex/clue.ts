const SAMPLE_SIZE = 2048;
const BYTES_BEFORE_FIRST_SAMPLE = 1 << 14;
const BYTES_BETWEEN_SAMPLES = 1 << 19;
/** A byte that is more common than one in this many stops `memchr` too often to help. */
const MIN_RARITY = 48;
/** V8 finds a needle this short with `memchr` on its first byte, and a longer one with a loop that is ten times slower. */
const PROBE_LENGTH = 6;
const MAX_FALSE_ALARMS = 256;

/** Text that every match holds. Like ripgrep, it looks first for whichever of its bytes is rare in the text at hand. */
export class Clue {
  /** The part that starts with the rare byte, or the whole if none is rare. */
  private probe: string;
  private probeStart = 0;
  private untilSample = BYTES_BEFORE_FIRST_SAMPLE;

  constructor(readonly text: string) {
    this.probe = text;
  }

  /** As `indexOf`. */
  findIn(subject: string, from: number): number {
    if (this.untilSample < 0) this.chooseProbe(subject.slice(from, from + SAMPLE_SIZE));
    const found = this.search(subject, from);
    this.untilSample -= (found < 0 ? subject.length : found) - from;
    return found;
  }

  private search(subject: string, from: number): number {
    const { text, probe, probeStart } = this;
    let start = from;
    for (let alarms = 0; probe !== text && alarms < MAX_FALSE_ALARMS; alarms++, start++) {
      start = subject.indexOf(probe, start + probeStart) - probeStart;
      if (start < 0) return -1;
      if (subject.startsWith(text, start)) return start;
    }
    return subject.indexOf(text, start);
  }

  private chooseProbe(sample: string): void {
    if (sample.length < SAMPLE_SIZE / 4) return;
    const { text } = this;
    const counts = new Uint16Array(256);
    for (let at = 0; at < sample.length; at++) counts[sample.charCodeAt(at)]!++;
    const countAt = (at: number): number => counts[text.charCodeAt(at)]!;
    let rarest = 0;
    for (let at = 1; at < text.length; at++) if (countAt(at) < countAt(rarest)) rarest = at;
    const isRare = countAt(rarest) * MIN_RARITY <= sample.length;
    this.probeStart = isRare ? rarest : 0;
    this.probe = isRare ? text.slice(rarest, rarest + PROBE_LENGTH) : text;
    this.untilSample = BYTES_BETWEEN_SAMPLES;
  }
}
