// LZMA2: chunks of at most 2 MiB, each stored as it is or coded as LZMA's literals and matches.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { check, type Sink, type Source, take, takeNumber } from "../streams.ts";
import { newModel, RangeDecoder } from "./range-decoder.ts";
import { Window } from "./window.ts";

/** A chunk's first byte. From CODED up, each step resets more. */
const Control = {
  END: 0,
  STORED_RESET: 1,
  STORED: 2,
  CODED: 0x80,
  NEW_STATE: 0xa0,
  NEW_PROPERTIES: 0xc0,
  RESET: 0xe0,
} as const;

export function* decodeLzma2(source: Source, sink: Sink, meter: Meter, dictionarySize: number): Task<void> {
  const window = new Window(dictionarySize, meter);
  let lzma: Lzma | undefined;
  try {
    for (let control = yield* takeNumber(source, 1); control !== Control.END; control = yield* takeNumber(source, 1)) {
      check(control <= Control.STORED || control >= Control.CODED);
      const isCoded = control >= Control.CODED;
      const size = (isCoded ? (control & 0x1f) << 16 : 0) + (yield* takeSize(source));
      if (control === Control.STORED_RESET || control >= Control.RESET) window.reset();
      if (meter.step(100 + (size >>> 2))) yield PAUSE;
      window.makeRoom(size);
      if (isCoded) {
        const packedSize = yield* takeSize(source);
        if (control >= Control.NEW_PROPERTIES) lzma = new Lzma(yield* takeNumber(source, 1));
        else if (control >= Control.NEW_STATE) lzma &&= new Lzma(lzma.properties);
        check(lzma !== undefined);
        lzma!.decode(new RangeDecoder(yield* take(source, packedSize)), window, size);
      } else window.append(yield* take(source, size));
      yield* sink.write(window.latest(size));
    }
  } finally {
    window.free();
  }
}

function* takeSize(source: Source): Task<number> {
  const text = yield* take(source, 2);
  return 256 * text.charCodeAt(0) + text.charCodeAt(1) + 1;
}

/** The state tells what the last few items were. In those below FIRST_MATCH_STATE, the last was a literal. */
const STATES = 12;
const FIRST_MATCH_STATE = 7;
const AFTER_LITERAL = [0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5];
/** Many models depend on the low bits of the position. */
const PHASES = 16;
const LITERAL_MODEL_SIZE = 0x300;
const SHORTEST_MATCH = 2;
const FIRST_UNMODELLED_SLOT = 14;
const ALIGN_BITS = 4;

class LengthModel {
  private readonly choices = newModel(2);
  private readonly short = newModel(8 * PHASES);
  private readonly middling = newModel(8 * PHASES);
  private readonly long = newModel(256);

  read(coder: RangeDecoder, phase: number): number {
    if (!coder.bit(this.choices, 0)) return SHORTEST_MATCH + coder.tree(this.short, 8 * phase, 3);
    if (!coder.bit(this.choices, 1)) return SHORTEST_MATCH + 8 + coder.tree(this.middling, 8 * phase, 3);
    return SHORTEST_MATCH + 16 + coder.tree(this.long, 0, 8);
  }
}

class Lzma {
  private readonly contextBits: number;
  private readonly literalPhaseMask: number;
  private readonly phaseMask: number;
  private readonly literals: Uint16Array;
  private readonly isMatch = newModel(STATES * PHASES);
  private readonly isRepeat = newModel(STATES);
  /** Whether a repeat goes further back than the last distance, the second last, and the third last. */
  private readonly isOlder = newModel(3 * STATES);
  private readonly isLongRepeat = newModel(STATES * PHASES);
  private readonly slots = newModel(4 * 64);
  private readonly nearBits = newModel(128);
  private readonly alignBits = newModel(1 << ALIGN_BITS);
  private readonly matchLengths = new LengthModel();
  private readonly repeatLengths = new LengthModel();
  /** The last four, the latest first. */
  private readonly distances = new Int32Array(4).fill(1);
  private state = 0;

  constructor(readonly properties: number) {
    const literalPhaseBits = Math.floor(properties / 9) % 5;
    this.contextBits = properties % 9;
    check(properties < 9 * 5 * 5 && this.contextBits + literalPhaseBits <= 4);
    this.literalPhaseMask = (1 << literalPhaseBits) - 1;
    this.phaseMask = (1 << Math.floor(properties / 45)) - 1;
    this.literals = newModel(LITERAL_MODEL_SIZE << (this.contextBits + literalPhaseBits));
  }

  decode(coder: RangeDecoder, window: Window, size: number): void {
    const { bytes } = window;
    const skew = window.dropped % PHASES;
    const end = window.end + size;
    for (let at = window.end; at < end;) {
      const phase = (at + skew) & this.phaseMask;
      if (!coder.bit(this.isMatch, this.state * PHASES + phase)) {
        bytes[at] = this.readLiteral(coder, bytes, at, at + skew);
        at++;
        continue;
      }
      const length = coder.bit(this.isRepeat, this.state)
        ? this.readRepeat(coder, phase)
        : this.readMatch(coder, phase);
      const distance = this.distances[0]!;
      check(distance > 0 && distance <= at && at + length <= end);
      for (const stop = at + length; at < stop; at++) bytes[at] = bytes[at - distance]!;
    }
    check(coder.endedCleanly);
    window.end = end;
  }

  private readLiteral(coder: RangeDecoder, bytes: Uint8Array, at: number, position: number): number {
    const { literals, contextBits } = this;
    const previous = at > 0 ? bytes[at - 1]! : 0;
    const base =
      LITERAL_MODEL_SIZE * (((position & this.literalPhaseMask) << contextBits) + (previous >>> (8 - contextBits)));
    let node = 1;
    // After a match, the byte that would have come next is a guide, for as long as the bits agree with it.
    if (this.state >= FIRST_MATCH_STATE)
      for (let guide = bytes[at - this.distances[0]!]!, agrees = true; agrees && node < 0x100; guide <<= 1) {
        const expected = (guide >>> 7) & 1;
        node = 2 * node + coder.bit(literals, base + 0x100 * (1 + expected) + node);
        agrees = (node & 1) === expected;
      }
    while (node < 0x100) node = 2 * node + coder.bit(literals, base + node);
    this.state = AFTER_LITERAL[this.state]!;
    return node & 0xff;
  }

  private readMatch(coder: RangeDecoder, phase: number): number {
    const length = this.matchLengths.read(coder, phase);
    this.remember(this.readDistance(coder, length) + 1, 3);
    this.state = this.state < FIRST_MATCH_STATE ? 7 : 10;
    return length;
  }

  private readRepeat(coder: RangeDecoder, phase: number): number {
    const { state } = this;
    let age = 0;
    while (age < 3 && coder.bit(this.isOlder, age * STATES + state)) age++;
    const isSingleByte = age === 0 && !coder.bit(this.isLongRepeat, state * PHASES + phase);
    this.remember(this.distances[age]!, age);
    this.state = state >= FIRST_MATCH_STATE ? 11 : isSingleByte ? 9 : 8;
    return isSingleByte ? 1 : this.repeatLengths.read(coder, phase);
  }

  /** The slot gives a distance's top two bits and how many follow. */
  private readDistance(coder: RangeDecoder, length: number): number {
    const slot = coder.tree(this.slots, 64 * Math.min(length - SHORTEST_MATCH, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >>> 1) - 1;
    const top = (2 | (slot & 1)) << count;
    if (slot < FIRST_UNMODELLED_SLOT) return top + coder.reversedTree(this.nearBits, top - slot, count);
    return top + (coder.plain(count - ALIGN_BITS) << ALIGN_BITS) + coder.reversedTree(this.alignBits, 0, ALIGN_BITS);
  }

  private remember(distance: number, replaced: number): void {
    const { distances } = this;
    for (let age = replaced; age > 0; age--) distances[age] = distances[age - 1]!;
    distances[0] = distance;
  }
}
