import layout from "./layout.json" with { type: "json" };
import { type Builtins, Definitions, type Primitive } from "./library.ts";
import type { Memory } from "./memory.ts";

/** A row of the table of primitives is a function, its name and its arity. */
const ROW_SIZE = 12;

/** What jq's memory holds before it has ever run. build/symbols.mjs explains the layout. */
export class Stock implements Builtins {
  readonly data: Uint8Array;
  readonly writableData: Uint8Array;
  readonly definitions: Definitions;
  readonly primitives: readonly Primitive[];

  constructor(memory: Memory) {
    this.data = memory.bytes.slice(0, layout.stackEnd);
    this.writableData = this.data.subarray(layout.writableData);
    this.definitions = new Definitions(memory.text(layout.library.address, layout.library.size));
    this.primitives = Array.from({ length: layout.primitives.count }, (_, index) => {
      const row = [0, 1, 2].map((column) => memory.word(rowAddress(index), column));
      return { name: memory.cString(row[1]!), row };
    });
  }
}

export function storePrimitives(memory: Memory, primitives: readonly Primitive[]): void {
  for (const [index, { row }] of primitives.entries()) memory.setWords(rowAddress(index), row);
  memory.setWord(layout.primitiveCount, primitives.length);
}

const rowAddress = (index: number): number => layout.primitives.address + ROW_SIZE * index;
