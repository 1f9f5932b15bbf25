// Lines from a stream. There is no line editing: a terminal's own does that.
import { EventEmitter } from "events";
import type { Readable, Writable } from "stream";
import { StringDecoder } from "string_decoder";
import { codedError, invalidType } from "../errors.ts";

interface Options {
  readonly input: Readable;
  readonly output?: Writable;
  readonly prompt?: string;
}

/** How far reading may run ahead of a `for await`. */
const MAX_QUEUED = 1024;

class Interface extends EventEmitter {
  readonly input: Readable;
  readonly output: Writable | undefined;
  readonly terminal = false;
  closed = false;
  #prompt: string;
  #partial = "";
  #endedInReturn = false;
  #answer: ((line: string) => void) | undefined;

  constructor({ input, output, prompt = "> " }: Options) {
    super();
    if (typeof input?.on !== "function") throw invalidType("input", "a readable stream", input);
    this.input = input;
    this.output = output;
    this.#prompt = prompt;
    const decoder = new StringDecoder();
    const listeners = {
      data: (chunk: Buffer | string) => this.#take(typeof chunk === "string" ? chunk : decoder.write(chunk)),
      error: (error: Error) => this.emit("error", error),
      end: () => {
        const last = this.#partial + decoder.end();
        if (last !== "") this.emit("line", last);
        this.close();
      },
    };
    for (const [event, listener] of Object.entries(listeners)) {
      input.on(event, listener);
      this.once("close", () => input.off(event, listener));
    }
    input.resume();
  }

  #take(text: string): void {
    const fresh = this.#endedInReturn ? text.replace(/^\n/, "") : text;
    const lines = fresh.includes("\r") ? fresh.split(/\r\n?|\n/) : fresh.split("\n");
    this.#endedInReturn = text.endsWith("\r");
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop()!;
    for (const line of lines) {
      const answer = this.#answer;
      this.#answer = undefined;
      if (answer) answer(line);
      else this.emit("line", line);
    }
  }

  question(query: string, ...rest: unknown[]): unknown {
    if (this.closed) throw codedError("ERR_USE_AFTER_CLOSE", "readline was closed");
    this.#answer ??= rest.at(-1) as (line: string) => void;
    this.resume().output?.write(query);
    return undefined;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  getPrompt(): string {
    return this.#prompt;
  }

  prompt(): void {
    this.output?.write(this.#prompt);
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    if (!this.closed) this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator](): AsyncIterator<string> {
    let queued: string[] = [];
    let failure: unknown;
    let wake = (): void => {};
    this.on("line", (line: string) => {
      if (queued.push(line) === MAX_QUEUED) this.pause();
      wake();
    });
    this.on("error", (error) => {
      failure = error;
      wake();
    });
    this.on("close", () => wake());
    return async function* (this: Interface) {
      try {
        while (queued.length > 0 || !this.closed) {
          if (failure) throw failure;
          if (queued.length === 0)
            await new Promise<void>((resolve) => {
              wake = resolve;
            });
          const lines = queued;
          queued = [];
          for (const line of lines) yield line;
          this.resume();
        }
      } finally {
        this.close();
      }
    }.call(this);
  }
}

class PromisingInterface extends Interface {
  override question(query: string): Promise<string> {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

interface ReadlineModule {
  readonly Interface: typeof Interface;
  createInterface(first: Options | Readable, output?: Writable): Interface;
}

const moduleOf = (Kind: typeof Interface): ReadlineModule => ({
  Interface: Kind,
  createInterface: (first, output) => new Kind("input" in first ? first : { input: first, output }),
});

const write = (stream: Writable, controls: string): boolean => stream.write(controls);
const move = (steps: number, back: string, forth: string): string =>
  steps ? `\x1b[${Math.abs(steps)}${steps < 0 ? back : forth}` : "";

const cursor = {
  clearLine: (stream: Writable, side: number) => write(stream, `\x1b[${side < 0 ? 1 : side > 0 ? 0 : 2}K`),
  clearScreenDown: (stream: Writable) => write(stream, "\x1b[0J"),
  cursorTo: (stream: Writable, x: number, y?: number) =>
    write(stream, typeof y === "number" ? `\x1b[${y + 1};${x + 1}H` : `\x1b[${x + 1}G`),
  moveCursor: (stream: Writable, x: number, y: number) => write(stream, move(x, "D", "C") + move(y, "A", "B")),
};

export const readline = { ...moduleOf(Interface), ...cursor, promises: moduleOf(PromisingInterface) };
