import { Failure } from "@sandshell/bashkit-base";
import type { Arguments, OptionTable } from "@sandshell/bashkit-core";

export const OPTIONS = {
  bail: { help: "stop at the first error" },
  batch: { help: "show no prompts, even on a terminal" },
  cmd: { value: "COMMAND", repeats: true, help: "run SQL or a dot-command first" },
  echo: { help: "print each input before running it" },
  header: { long: ["header", "headers"], help: "print the columns' names" },
  noheader: { long: ["noheader", "noheaders"], help: "do not print the columns' names" },
  init: { value: "FILE", help: "run this file first, and not ~/.sqliterc" },
  interactive: { help: "show prompts, even with no terminal" },
  newline: { value: "TEXT", help: "what ends a row" },
  nullvalue: { value: "TEXT", help: "what stands for NULL" },
  readonly: { help: "open the database for reading only" },
  separator: { value: "TEXT", help: "what separates columns" },
  ascii: { help: "separate with the bytes 0x1F and 0x1E" },
  box: { help: "draw a table with box characters" },
  column: { help: "print aligned columns" },
  csv: { help: "print CSV" },
  html: { help: "print the rows of an HTML table" },
  json: { help: "print a JSON array of objects" },
  line: { help: "print one value on each line" },
  list: { help: "separate values with |" },
  markdown: { help: "print a Markdown table" },
  quote: { help: "print SQL literals" },
  table: { help: "draw a table in ASCII" },
  tabs: { help: "separate values with tabs" },
} as const satisfies OptionTable;

const UNSUPPORTED =
  /^(?:A.*|append|deserialize|lookaside|maxsize|memtrace|mmap|nofollow|nonce|pagecache|safe|stats|vfs|zip)$/;

/** What the worker is started with. */
export interface Invocation extends Arguments<typeof OPTIONS> {
  /** The most bytes in one value, line or statement. */
  readonly longestText: number;
}

/** sqlite3's options are whole words after one dash or two. This gives each two, and joins its value to it. */
export function spellOut(args: readonly string[]): string[] {
  const words: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    const name = word.replace(/^--?/, "");
    const option = (OPTIONS as OptionTable)[name];
    if (word === "--") return [...words, ...args.slice(at)];
    if (name === "version" && name !== word) return ["", "SELECT sqlite_version() || ' ' || sqlite_source_id()"];
    if (name === word) words.push(word);
    else if (UNSUPPORTED.test(name)) throw new Failure(`Error: -${name} is not supported`);
    else if (!Object.hasOwn(OPTIONS, name) && !/^(?:help|(?:no)?headers)$/.test(name))
      throw new Failure(`Error: unknown option: -${name}\nUse -help for a list of options.`);
    else if (!option?.value) words.push(`--${name}`);
    else if (++at < args.length) words.push(`--${name}=${args[at]}`);
    else throw new Failure(`Error: missing argument to ${word}`);
  }
  return words;
}
