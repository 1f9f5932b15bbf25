// From what a terminal sends to what the user meant.

export type Action =
  | "enter"
  | "complete"
  | "interrupt"
  | "end-of-input"
  | "clear-screen"
  | "left"
  | "right"
  | "word-left"
  | "word-right"
  | "start"
  | "end"
  | "older"
  | "newer"
  | "erase"
  | "delete"
  | "cut-word"
  | "cut-to-start"
  | "cut-to-end"
  | "paste";

/** Text to insert, or an action. */
export type Key = { readonly text: string } | Action;

// biome-ignore format: a table
const ACTIONS: ReadonlyMap<string, Action> = new Map([
  ["\r", "enter"], ["\n", "enter"], ["\r\n", "enter"], ["\t", "complete"],
  ["\x03", "interrupt"], ["\x04", "end-of-input"], ["\x0c", "clear-screen"],
  ["\x02", "left"], ["\x1b[D", "left"], ["\x1bOD", "left"], ["\x06", "right"], ["\x1b[C", "right"], ["\x1bOC", "right"],
  ["\x1bb", "word-left"], ["\x1b[1;5D", "word-left"], ["\x1bf", "word-right"], ["\x1b[1;5C", "word-right"],
  ["\x01", "start"], ["\x1b[H", "start"], ["\x1bOH", "start"], ["\x1b[1~", "start"],
  ["\x05", "end"], ["\x1b[F", "end"], ["\x1bOF", "end"], ["\x1b[4~", "end"],
  ["\x10", "older"], ["\x1b[A", "older"], ["\x1bOA", "older"], ["\x0e", "newer"], ["\x1b[B", "newer"], ["\x1bOB", "newer"],
  ["\x7f", "erase"], ["\b", "erase"], ["\x1b[3~", "delete"],
  ["\x17", "cut-word"], ["\x1b\x7f", "cut-word"], ["\x15", "cut-to-start"], ["\x0b", "cut-to-end"], ["\x19", "paste"],
]);

const TOKEN = /([^\0-\x1f\x7f]+)|\r\n|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|\x1b[^\0-\x1f]|./gs;
const UNFINISHED_ESCAPE = /\x1b(?:\[[0-?]{0,16}|O)?$/;

/** Holds back an escape sequence that has not all arrived. Keys that mean nothing to us are dropped. */
export class KeyDecoder {
  private held = "";

  decode(data: string): Key[] {
    const all = this.held + data;
    this.held = UNFINISHED_ESCAPE.exec(all)?.[0] ?? "";
    const tokens = all.slice(0, all.length - this.held.length).matchAll(TOKEN);
    return Array.from(tokens).flatMap(([token, text]): Key | [] => (text ? { text } : (ACTIONS.get(token) ?? [])));
  }
}
