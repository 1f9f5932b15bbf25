// The framing of git's protocol: each packet starts with its length, in four hexadecimal digits.
import { DONE, type Task } from "@sandshell/bashkit-base";
import type { Sink } from "@sandshell/bashkit-builtins-archive";
import type { Context } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";

export const FLUSH = "0000";
const LENGTH_DIGITS = 4;

export const packet = (text: string): string =>
  (text.length + LENGTH_DIGITS).toString(16).padStart(LENGTH_DIGITS, "0") + text;

/** Cuts what is written to it into packets, and passes over the empty ones. */
export class PacketSink implements Sink {
  private pending = "";

  constructor(private readonly visit: (payload: string) => Task<void>) {}

  *write(text: string): Task<void> {
    this.pending += text;
    while (this.pending.length >= LENGTH_DIGITS) {
      const digits = this.pending.slice(0, LENGTH_DIGITS);
      if (!/^[0-9a-f]{4}$/.test(digits)) throw fatal("protocol error: bad line length character");
      const length = Math.max(LENGTH_DIGITS, Number.parseInt(digits, 16));
      if (this.pending.length < length) return;
      const payload = this.pending.slice(LENGTH_DIGITS, length);
      this.pending = this.pending.slice(length);
      if (payload.startsWith("ERR ")) throw fatal(`remote error: ${payload.slice(4)}`);
      if (payload !== "") yield* this.visit(payload);
    }
  }
}

/** Sorts packets by their first byte: data, messages for the user, a failure, or a line outside those bands. */
export function sideBands(ctx: Context, data: Sink, onLine: (line: string) => void): PacketSink {
  let isAtLineStart = true;
  return new PacketSink((payload) => {
    const text = payload.slice(1);
    if (payload[0] === "\x01") return data.write(text);
    if (payload[0] === "\x03") throw fatal(`remote error: ${text}`);
    if (payload[0] !== "\x02") {
      onLine(payload);
      return DONE;
    }
    const lines = text.replace(/([^\r\n]*)([\r\n]|$)/g, (whole, line: string, end: string) => {
      if (whole === "") return "";
      const start = isAtLineStart ? "remote: " : "";
      isAtLineStart = end !== "";
      // git pads each line, to wipe what a terminal showed there before.
      return start + line + (line && end ? " ".repeat(8) : "") + end;
    });
    return ctx.writeError(lines);
  });
}
