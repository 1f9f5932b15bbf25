import { append, detach, type Quota } from "@sandshell/bashkit-base";
import { SystemError } from "../errors.ts";

const BLOCK = 65_536;
const MAX_SIZE = 2 ** 38;

const zeros = (count: number): string => "\0".repeat(count);

/** A file's bytes, in blocks. A block that is short or missing reads as zeros, so holes cost nothing. */
export class Contents {
  constructor(
    private readonly blocks: (string | undefined)[] = [],
    public size = 0,
    public stored = 0,
  ) {}

  copy(): Contents {
    return new Contents(this.blocks.slice(), this.size, this.stored);
  }

  read(offset: number, length: number): string {
    const start = offset % BLOCK;
    const count = Math.min(length, BLOCK - start, this.size - offset);
    if (count <= 0) return "";
    const found = this.blocks[Math.floor(offset / BLOCK)]?.slice(start, start + count) ?? "";
    return found.length === count ? found : found + zeros(count - found.length);
  }

  write(offset: number, data: string, quota: Quota): void {
    if (offset + data.length > MAX_SIZE) throw new SystemError("EFBIG");
    for (let done = 0; done < data.length; ) {
      const start = (offset + done) % BLOCK;
      const index = (offset + done - start) / BLOCK;
      const piece = data.slice(done, done + BLOCK - start);
      const old = this.blocks[index] ?? "";
      const block =
        start === old.length
          ? append(old, detach(piece))
          : detach(old.slice(0, start).padEnd(start, "\0") + piece + old.slice(start + piece.length));
      this.replace(index, block, quota);
      done += piece.length;
      this.size = Math.max(this.size, offset + done);
    }
  }

  truncate(size: number, quota: Quota): void {
    if (size > MAX_SIZE) throw new SystemError("EFBIG");
    if (size < this.size) {
      this.blocks.forEach((block, index) => {
        const kept = Math.max(0, size - index * BLOCK);
        if (block && block.length > kept) this.replace(index, detach(block.slice(0, kept)), quota);
      });
      this.blocks.length = Math.min(this.blocks.length, Math.ceil(size / BLOCK));
    }
    this.size = size;
  }

  private replace(index: number, block: string, quota: Quota): void {
    const growth = block.length - (this.blocks[index]?.length ?? 0);
    quota.charge(growth);
    this.stored += growth;
    this.blocks[index] = block;
  }
}
