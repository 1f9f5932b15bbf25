import { append, detach, ENTRY_BYTES, type Quota } from "@sandshell/bashkit-base";
import { SystemError } from "../errors.ts";

const BLOCK = 65_536;
const MAX_SIZE = 2 ** 38;

const zeros = (count: number): string => "\0".repeat(count);

/** A file's bytes, in blocks. A block that is short or missing reads as zeros, so holes cost nothing. */
export class Contents {
  /** What a commit has hashed the block at each offset to, until the block changes. */
  blockIds: Map<number, string> | undefined = undefined;

  constructor(
    private first = "",
    /** The other blocks, which few files have. */
    private later: Map<number, string> | undefined = undefined,
    public size = 0,
    public stored = 0,
  ) {}

  /** What it has been charged. */
  get cost(): number {
    return this.stored + (this.later?.size ?? 0) * ENTRY_BYTES;
  }

  copy(): Contents {
    const copy = new Contents(this.first, this.later && new Map(this.later), this.size, this.stored);
    copy.blockIds = this.blockIds && new Map(this.blockIds);
    return copy;
  }

  /** All that is not a hole, in order. */
  blocks(): [offset: number, data: string][] {
    const blocks: [number, string][] = this.first === "" ? [] : [[0, this.first]];
    if (!this.later) return blocks;
    for (const [index, data] of this.later) blocks.push([index * BLOCK, data]);
    return blocks.sort(([a], [b]) => a - b);
  }

  /** A hole equals the zeros that it reads as. */
  equals(other: Contents): boolean {
    const isSameAt = ([offset]: [number, string]): boolean => this.read(offset, BLOCK) === other.read(offset, BLOCK);
    return this.size === other.size && this.blocks().every(isSameAt) && other.blocks().every(isSameAt);
  }

  read(offset: number, length: number): string {
    const start = offset % BLOCK;
    const count = Math.min(length, BLOCK - start, this.size - offset);
    if (count <= 0) return "";
    const found = this.blockAt(Math.floor(offset / BLOCK)).slice(start, start + count);
    return found.length === count ? found : found + zeros(count - found.length);
  }

  write(offset: number, data: string, quota: Quota): void {
    if (offset + data.length > MAX_SIZE) throw new SystemError("EFBIG");
    for (let done = 0; done < data.length;) {
      const start = (offset + done) % BLOCK;
      const index = (offset + done - start) / BLOCK;
      const piece = data.slice(done, done + BLOCK - start);
      const old = this.blockAt(index);
      const block =
        start === old.length
          ? append(old, detach(piece))
          : detach(old.slice(0, start).padEnd(start, "\0") + piece + old.slice(start + piece.length));
      this.replace(index, block, quota);
      done += piece.length;
      this.size = Math.max(this.size, offset + done);
    }
  }

  /** Takes one of another's `blocks()` as it is, with no copy. */
  adopt(offset: number, block: string, quota: Quota): void {
    if (offset % BLOCK !== 0 || block.length > BLOCK || offset >= MAX_SIZE) throw new SystemError("EINVAL");
    this.replace(offset / BLOCK, block, quota);
    this.size = Math.max(this.size, offset + block.length);
  }

  truncate(size: number, quota: Quota): void {
    if (size > MAX_SIZE) throw new SystemError("EFBIG");
    for (const index of size < this.size ? [0, ...(this.later?.keys() ?? [])] : []) {
      const kept = Math.max(0, size - index * BLOCK);
      const block = this.blockAt(index);
      if (block.length > kept) this.replace(index, detach(block.slice(0, kept)), quota);
    }
    this.size = size;
  }

  private blockAt(index: number): string {
    return index === 0 ? this.first : (this.later?.get(index) ?? "");
  }

  private replace(index: number, block: string, quota: Quota): void {
    const old = this.blockAt(index);
    const entries = index === 0 ? 0 : Math.sign(block.length) - Math.sign(old.length);
    quota.charge(block.length - old.length + entries * ENTRY_BYTES);
    this.stored += block.length - old.length;
    this.blockIds?.delete(index * BLOCK);
    if (index === 0) this.first = block;
    else if (block === "") this.later?.delete(index);
    else this.later = (this.later ?? new Map()).set(index, block);
  }
}
