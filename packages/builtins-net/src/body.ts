// What a request carries, and the sending of it.
import { type Task, toBytes } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { NetworkError } from "./network-error.ts";

/** Texts, and files that are read only as they are sent. */
export interface Body {
  readonly parts: readonly (string | { readonly path: string })[];
  /** Undefined if that is not known beforehand. */
  readonly length: number | undefined;
  /** A Content-Type to send after the length, where curl puts its own. */
  readonly type?: string;
}

export const textBody = (text: string): Body => ({ parts: [text], length: text.length });

/** A file, or standard input for "-". */
export function* fileBody(ctx: Context, path: string): Task<Body> {
  const stat = path === "-" ? undefined : yield* ctx.fs.stat(path);
  return { parts: [{ path }], length: stat?.kind === "file" ? stat.size : undefined };
}

/** A body on its way, a piece at a time, so that the reply can be read between the pieces. */
export class Upload {
  readonly stream: ReadableStream<Uint8Array>;
  /** "over" once all is sent, or the transport will take no more. */
  state: "ready" | "busy" | "over" = "ready";
  private readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  private nextPart = 0;
  private input: Input | undefined;
  private length = 0;

  constructor(
    private readonly ctx: Context,
    private readonly body: Body,
    private readonly onChange: () => void,
  ) {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    this.stream = readable;
    this.writer = writable.getWriter();
    this.writer.closed.catch(() => this.become("over"));
  }

  /** Gives the size of the piece. */
  *sendPiece(): Task<number> {
    const text = yield* this.read();
    this.length += text.length;
    const { length: stated = this.length } = this.body;
    // Bytes beyond the stated length would be read as another request.
    if (text ? this.length > stated : this.length < stated)
      throw new NetworkError("upload", "a file changed its size while it was sent");
    this.become("busy");
    (text ? this.writer.write(toBytes(text)) : this.writer.close()).then(
      () => this.become(text ? "ready" : "over"),
      () => this.become("over"),
    );
    return text.length;
  }

  private become(state: Upload["state"]): void {
    if (this.state !== "over") this.state = state;
    this.onChange();
  }

  private *read(): Task<string> {
    for (;;) {
      if (this.input) {
        const text = yield* this.input.read();
        if (text) return text;
        yield* this.ctx.close(this.input);
        this.input = undefined;
      }
      const part = this.body.parts[this.nextPart++];
      if (typeof part === "object") this.input = yield* this.ctx.openInput(part.path);
      else if (part !== "") return part ?? "";
    }
  }
}
