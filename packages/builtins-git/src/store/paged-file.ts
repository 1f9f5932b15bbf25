import { andThen, ready, type Task } from "@sandshell/bashkit-base";
import type { Source } from "@sandshell/bashkit-builtins-archive";
import { type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import type { Cache } from "./cache.ts";

const PAGE = 16_384;

/** A file that is read here and there, since a pack may be far larger than the memory allowed. */
export class PagedFile {
  private input: Input | undefined;

  constructor(
    private readonly ctx: Context,
    readonly path: string,
    private readonly pages: Cache<string, string>,
  ) {}

  /** Shorter only at the end of the file. */
  *read(offset: number, length: number): Task<string> {
    let text = "";
    while (text.length < length) {
      const piece = yield* this.piece(offset + text.length, length - text.length);
      if (piece === "") break;
      text += piece;
    }
    return text;
  }

  /** `expected` is about how much will be wanted. */
  from(offset: number, expected: number): Source & { offset: number } {
    const source = {
      offset,
      read: (length = expected): Task<string> =>
        andThen(this.piece(source.offset, length), (piece) => {
          source.offset += piece.length;
          return ready(piece);
        }),
      unread(text: string): void {
        source.offset -= text.length;
      },
    };
    return source;
  }

  private *piece(offset: number, length: number): Task<string> {
    const start = offset % PAGE;
    const key = `${offset - start}${this.path}`;
    const page = this.pages.get(key) ?? this.pages.keep(key, yield* this.load(offset - start), PAGE);
    return page.slice(start, start + length);
  }

  private *load(offset: number): Task<string> {
    this.input ??= yield* this.ctx.openInput(this.path);
    const { file } = this.input;
    if (!(file instanceof RegularFile)) throw fatal(`${this.path} is not a regular file`);
    file.offset = offset;
    return yield* this.input.readExactly(PAGE);
  }
}
