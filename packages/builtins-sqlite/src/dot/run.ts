import { Failure } from "@sandshell/bashkit-base";
import { SqlError } from "../engine/sql-error.ts";
import { Exit, type Shell } from "../shell/shell.ts";
import { type DotCommands, integer } from "./command.ts";
import { dump } from "./dump.ts";
import { FILE_COMMANDS } from "./files.ts";
import { importFile } from "./import.ts";
import { parameter } from "./parameter.ts";
import { SCHEMA_COMMANDS } from "./schema.ts";
import { SETTING_COMMANDS } from "./settings.ts";

/** In place of a status: the script is to be read no further. */
export const QUIT = -1;

const UNSUPPORTED =
  /^(?:archive|auth|binary|check|clone|connection|dbconfig|dbinfo|excel|expert|explain|filectrl|imposter|limit|lint|load|log|nonce|progress|prompt|recover|scanstats|selftest|session|sha3sum|shell|stats|system|testcase|testctrl|trace|vfs(?:info|list|name))$/;

const WORD = /'([^']*)'?|"((?:[^"\\]+|\\.?)*)"?|([^ \t-\r]+)/gs;
const ESCAPES: Readonly<Record<string, string>> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };
const LONGEST_LINE = 2 ** 20;

const COMMANDS: DotCommands = {
  ...SETTING_COMMANDS,
  ...SCHEMA_COMMANDS,
  ...FILE_COMMANDS,
  dump,
  import: importFile,
  parameter,
  exit: {
    usage: "?CODE?",
    help: "End with this status",
    run(_, [code]) {
      if (integer(code) !== 0) throw new Exit(integer(code) & 255);
      return QUIT;
    },
  },
  quit: { help: "Stop reading this input", run: () => QUIT },
  print: {
    usage: "TEXT...",
    help: "Print the words",
    shortest: 3,
    run: (shell, words) => shell.print(words.join(" ")),
  },
  version: {
    help: "Print SQLite's version",
    run: (shell) =>
      shell.print(shell.database.query("SELECT 'SQLite ' || sqlite_version() || ' ' || sqlite_source_id()")[0]![0]),
  },
  help: {
    usage: "?PREFIX?",
    help: "List the dot-commands",
    run(shell, [prefix = ""]) {
      const names = Object.keys(COMMANDS).filter((name) => name.startsWith(prefix.replace(/^\.|^-.*/, "")));
      for (const name of names.sort()) shell.print(`${spell(name).padEnd(24)} ${COMMANDS[name]!.help}`);
      if (names.length === 0) shell.print(`Nothing matches '${prefix}'`);
    },
  },
};

/** An abbreviation means the first of these that it fits. */
const NAMES = Object.keys(COMMANDS).sort();

const spell = (name: string): string => `.${name} ${COMMANDS[name]!.usage ?? ""}`;

const decode = (word: string): string =>
  word.replace(/\\(?:([0-7]{1,3})|(.))/gs, (_, octal: string | undefined, char: string) =>
    octal ? String.fromCharCode(Number.parseInt(octal, 8) & 255) : (ESCAPES[char] ?? char),
  );

/** Gives a status, or QUIT. */
export function runDotCommand(shell: Shell, line: string): number {
  try {
    return dispatch(shell, line) ?? 0;
  } catch (thrown) {
    if (!(thrown instanceof Failure || thrown instanceof SqlError)) throw thrown;
    shell.warn(thrown instanceof Failure ? thrown.message : `Error: ${thrown.message}`);
    return 1;
  } finally {
    if (shell.onceLeft > 0 && --shell.onceLeft === 0) shell.redirect(shell.stdout);
  }
}

function dispatch(shell: Shell, line: string): number | undefined {
  if (line.length > LONGEST_LINE) throw new Failure("Error: a dot-command is longer than 1 MiB");
  const [given, ...words] = Array.from(
    line.slice(1).matchAll(WORD),
    ([, raw, quoted, bare]) => raw ?? decode(quoted ?? bare!),
  );
  if (given === undefined) return 0;
  const name = NAMES.find((it) => it.startsWith(given) && given.length >= (COMMANDS[it]!.shortest ?? 1));
  if (UNSUPPORTED.test(given)) throw new Failure(`Error: .${given} is not supported`);
  if (!name) throw new Failure(`Error: unknown command or invalid arguments:  "${given}". Enter ".help" for help`);
  const { words: [min, max] = [0, words.length], run } = COMMANDS[name]!;
  if (words.length < min || words.length > max) throw new Failure(`Usage: ${spell(name)}`);
  return run(shell, words) ?? undefined;
}
