import type { Task } from "@sandshell/bashkit-base";
import { Input } from "../kit/input.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import type { Shell } from "../state/shell.ts";
import { ParseError, Parser } from "../syntax/index.ts";
import type { List } from "../syntax/tree.ts";
import { reportSyntaxError, runLine } from "./program.ts";

/** A script on standard input, which it shares with the commands that it runs: `read` gets the next line of it. */
export function* runStandardInput(shell: Shell): Task<number> {
  for (let nextLine = 1; ; ) {
    const input = new Input(shell.process, shell.process.descriptors.find(0), "-");
    let parser: Parser | undefined;
    let line: List | undefined;
    for (let text = ""; !line; ) {
      const more = shell.process.descriptors.find(0) ? yield* input.readBlock() : "";
      text += more;
      shell.process.admit(text.length);
      const settings = new HeldWarnings(shell);
      parser = new Parser(text, settings, nextLine);
      try {
        line = parser.next();
      } catch (thrown) {
        if (more && thrown instanceof ParseError && thrown.incomplete) continue;
        return reportSyntaxError(shell, thrown, undefined);
      }
      // A here-document or a backslash that ran into the end of what has arrived may yet go on.
      if (more && parser.offset === text.length && (settings.warned || text.endsWith("\\\n"))) line = undefined;
      else if (!line && !more) return shell.status;
      else if (line) input.unread(text.slice(parser.offset));
      if (line) settings.release();
    }
    input.giveBack();
    nextLine = parser!.line;
    yield* runLine(shell, line, true);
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
