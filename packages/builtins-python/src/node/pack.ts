import { inflateRawSync } from "node:zlib";

export interface PackEntry {
  readonly inode: number;
  readonly size: number;
  /** A folder's names. */
  readonly children?: string[];
}

/** The files that `build/library.py` packed, by their paths from the library's folder, which is "". */
export class Pack {
  private readonly index: Record<string, readonly [start: number, end: number, size: number]>;
  private readonly body: Buffer;
  private readonly entries = new Map<string, PackEntry>([["", { inode: 1, size: 0, children: [] }]]);

  constructor(packed: SharedArrayBuffer) {
    const bytes = Buffer.from(packed);
    const indexEnd = 4 + bytes.readUint32LE();
    this.index = JSON.parse(bytes.toString("latin1", 4, indexEnd));
    this.body = bytes.subarray(indexEnd);
    for (const [name, [, , size]] of Object.entries(this.index)) this.add(name, size);
  }

  find(name: string): PackEntry | undefined {
    return this.entries.get(name);
  }

  read(name: string): Uint8Array {
    const [start, end] = this.index[name]!;
    return inflateRawSync(this.body.subarray(start, end));
  }

  private add(name: string, size: number, children?: string[]): void {
    const slash = name.lastIndexOf("/");
    const folder = name.slice(0, Math.max(slash, 0));
    if (!this.entries.has(folder)) this.add(folder, 0, []);
    this.entries.get(folder)!.children!.push(name.slice(slash + 1));
    this.entries.set(name, { inode: this.entries.size + 1, size, children });
  }
}
