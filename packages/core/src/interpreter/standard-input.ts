// Commands that arrive a piece at a time: a script on standard input, and lines typed at a terminal.
import { ready, type Task } from "@sandshell/bashkit-base";
import { Input } from "../kit/input.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import type { Shell } from "../state/shell.ts";
import { ParseError, Parser } from "../syntax/index.ts";
import type { List } from "../syntax/tree.ts";
import { reportSyntaxError, runLine } from "./program.ts";

export interface Arrival {
  /** Undefined if the text held no command. */
  readonly line: List | undefined;
  /** The text that it took, and what came with it. */
  readonly taken: string;
  readonly rest: string;
  readonly nextLine: number;
}

/** Asks for `more` text, in whole lines, until it has a complete command. Undefined at the end of the input. */
export function* readCommand(
  shell: Shell,
  more: (isFirst: boolean) => Task<string>,
  firstLine: number,
): Task<Arrival | undefined> {
  for (let text = ""; ;) {
    const added = yield* more(text === "");
    text += added;
    if (text === "") return undefined;
    shell.process.admit(text.length);
    const settings = new HeldWarnings(shell);
    const parser = new Parser(text, settings, firstLine);
    try {
      const line = parser.next();
      // A here-document or a backslash that ran into the end of what has arrived may yet go on.
      if (added && parser.offset === text.length && (settings.warned || /(?<!\\)(?:\\\\)*\\\n$/.test(text.slice(-80))))
        continue;
      settings.release();
      return { line, taken: text.slice(0, parser.offset), rest: text.slice(parser.offset), nextLine: parser.line };
    } catch (thrown) {
      if (!(added && thrown instanceof ParseError && thrown.incomplete)) throw thrown;
    }
  }
}

/** The script shares its input with the commands that it runs: `read` gets the next line of it. */
export function* runStandardInput(shell: Shell): Task<number> {
  for (let firstLine = 1; ;) {
    const file = shell.process.descriptors.find(0);
    const input = new Input(shell.process, file, "-");
    let arrival: Arrival | undefined;
    try {
      arrival = yield* readCommand(shell, () => (file ? input.readBlock() : ready("")), firstLine);
    } catch (thrown) {
      return reportSyntaxError(shell, thrown, undefined);
    }
    if (!arrival) return shell.status;
    input.unread(arrival.rest);
    input.giveBack();
    firstLine = arrival.nextLine;
    if (arrival.line) yield* runLine(shell, arrival.line, true);
    if (shell.options.onecmd) return shell.status;
  }
}

/** Keeps the parser's warnings back until it is known that no more input will mend them. */
class HeldWarnings extends LiveSettings {
  private readonly held: [message: string, line: number][] = [];

  get warned(): boolean {
    return this.held.length > 0;
  }

  override warn(message: string, line: number): void {
    this.held.push([message, line]);
  }

  release(): void {
    for (const [message, line] of this.held) super.warn(message, line);
  }
}
