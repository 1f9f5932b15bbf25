import type { Bash } from "@sandshell/bashkit-core";
import { complete } from "./completion.ts";
import { History } from "./history.ts";
import { type Key, KeyDecoder } from "./keys.ts";
import { EDITS, EMPTY_LINE, insert, type Line, textOf } from "./line.ts";
import { Screen } from "./screen.ts";

export interface TerminalOptions {
  /** Receives what to show, with ANSI escapes. A promise that it returns holds commands back. */
  readonly write: (data: string) => unknown;
  /** The default is 80. */
  readonly columns?: number;
  /** Earlier lines, oldest first. */
  readonly history?: readonly string[];
  /** Called before each prompt. From then until `onLine` returns, the session may be looked at or forked. */
  readonly onPrompt?: (isContinuation: boolean) => void;
  /** Called with each line that is entered at a prompt, before the shell gets it. */
  readonly onLine?: (line: string) => void;
}

/** Somebody who is waiting for a line: the shell at its prompt, or a command that reads. */
interface Reader {
  readonly isShell: boolean;
  /** Null is the end of the input. */
  readonly deliver: (text: string | null) => void;
}

/**
 * An interactive shell on a session, from keys to output. Connect it to xterm.js or to a terminal in raw mode.
 *
 * ```ts
 * const terminal = new Terminal(new Bash(), { write: (data) => xterm.write(data) });
 * xterm.onData((keys) => terminal.send(keys));
 * ```
 */
export class Terminal {
  /** The shell's exit status, once it has ended. */
  readonly closed: Promise<number>;
  private readonly screen: Screen;
  private readonly past: History;
  private readonly decoder = new KeyDecoder();
  /** Keys that nobody has been ready for yet. */
  private typedAhead: Key[] = [];
  private reader: Reader | undefined;
  private line: Line = EMPTY_LINE;
  private isCompleting = false;

  constructor(
    private readonly bash: Bash,
    { write, columns = 80, history = [], onPrompt, onLine }: TerminalOptions,
  ) {
    this.screen = new Screen(write, columns);
    this.past = new History(history);
    const text = new TextDecoder();
    this.closed = bash.interact({
      readLine: async (prompt, isContinuation) => {
        // The host may use the session in onPrompt, so let the shell come to rest first.
        await Promise.resolve();
        onPrompt?.(isContinuation);
        this.screen.release();
        this.screen.print(this.screen.isAtRowStart ? prompt : `\n${prompt}`);
        const line = await this.read(true);
        if (line !== null) onLine?.(line);
        return line;
      },
      input: () => this.typedInput(),
      write: (bytes) => this.screen.print(text.decode(bytes, { stream: true })),
    });
  }

  /** The lines entered so far, oldest first. */
  get history(): readonly string[] {
    return this.past.entries;
  }

  /** Takes keys, as a terminal sends them. */
  send(keys: string): void {
    for (const key of this.decoder.decode(keys)) {
      if (key === "interrupt") this.interrupt();
      else this.typedAhead.push(key);
      this.catchUp();
    }
  }

  resize(columns: number): void {
    this.screen.columns = columns;
  }

  private async *typedInput(): AsyncGenerator<string> {
    for (let text = await this.read(false); text !== null; text = await this.read(false)) yield text;
  }

  private read(isShell: boolean): Promise<string | null> {
    return new Promise((deliver) => {
      this.reader = { isShell, deliver };
      this.line = { ...EMPTY_LINE, clipboard: this.line.clipboard };
      if (isShell) this.screen.draw(this.line);
      this.catchUp();
    });
  }

  private catchUp(): void {
    while (this.reader && !this.isCompleting && this.typedAhead.length > 0)
      this.press(this.typedAhead.shift()!, this.reader);
  }

  private press(key: Key, { isShell }: Reader): void {
    const text = textOf(this.line);
    if (typeof key === "object") this.show(insert(this.line, key.text));
    else if (key === "enter") this.submit(isShell ? text : `${text}\n`, "\n");
    else if (key === "end-of-input" && text === "") this.submit(null, isShell ? "exit\n" : "");
    else if (key === "end-of-input" && !isShell) this.submit(text, "");
    else if (key === "clear-screen") this.screen.clear();
    else if (key === "complete" && isShell && this.line.before.trim() !== "") void this.complete();
    else if (key === "complete") this.show(insert(this.line, "\t"));
    else if (key === "older" || key === "newer") {
      if (isShell) this.show({ ...this.line, before: this.past.move(key === "older" ? -1 : 1, text), after: "" });
    } else this.show(EDITS[key === "end-of-input" ? "delete" : key]!(this.line));
  }

  private show(line: Line): void {
    this.line = line;
    this.screen.draw(line);
  }

  private submit(text: string | null, echo: string): void {
    const { isShell, deliver } = this.leaveLine(echo)!;
    if (isShell) this.past.add(text ?? "");
    deliver(text);
  }

  private interrupt(): void {
    this.leaveLine("^C\n");
    this.typedAhead = [];
    this.past.add("");
    this.bash.interrupt();
  }

  private leaveLine(echo: string): Reader | undefined {
    const { reader } = this;
    this.reader = undefined;
    this.screen.release();
    this.screen.print(echo);
    return reader;
  }

  private async complete(): Promise<void> {
    const { reader } = this;
    this.isCompleting = true;
    try {
      const { insertion, choices } = await complete(this.bash, this.line.before);
      if (this.reader !== reader) return;
      if (insertion) this.show(insert(this.line, insertion));
      else if (choices.length > 1) this.screen.print(this.screen.tabulate(choices));
    } finally {
      this.isCompleting = false;
      this.catchUp();
    }
  }
}
