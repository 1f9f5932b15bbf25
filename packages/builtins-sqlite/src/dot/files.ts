import { Failure } from "@sandshell/bashkit-base";
import { attempt } from "../engine/attempt.ts";
import type { Connection } from "../engine/connection.ts";
import { asSqlError } from "../engine/sql-error.ts";
import type { Shell } from "../shell/shell.ts";
import { type DotCommand, type DotCommands, parseWords, plainPath, unknownOption } from "./command.ts";

function redirect(shell: Shell, words: readonly string[], onceLeft: number): void {
  const { options, operands } = parseWords(words, ["bom"], unknownOption);
  const path = plainPath(operands[0] ?? "stdout");
  if (operands.length > 1) throw new Failure(`ERROR: extra parameter: "${operands[1]}"`);
  shell.redirect(shell.stdout);
  shell.onceLeft = onceLeft;
  if (path !== "stdout") {
    const open = (): number =>
      shell.system.open(path === "off" ? "/dev/null" : path, { write: true, create: true, truncate: true });
    const descriptor = path === "stderr" ? 2 : attempt(open);
    if (descriptor === undefined) throw new Failure(`Error: cannot open "${path}"\nError: cannot write to "${path}"`);
    shell.redirect(shell.sink(descriptor, path));
  }
  if (options.has("bom")) shell.output.write("\xef\xbb\xbf");
}

function withOther(shell: Shell, path: string, readOnly: boolean, use: (other: Connection) => void): void {
  let other: Connection;
  try {
    other = shell.connect(path, readOnly);
  } catch (thrown) {
    asSqlError(thrown);
    throw new Failure(`Error: cannot open "${path}"`);
  }
  try {
    use(other);
  } finally {
    other.close();
  }
}

const backup: DotCommand = {
  usage: "?DB? FILE",
  help: "Copy the database to FILE",
  words: [0, 2],
  shortest: 3,
  run(shell, words) {
    const [path, schema = "main"] = parseWords(words, [], unknownOption).operands.toReversed();
    if (path === undefined) throw new Failure("missing FILENAME argument on .backup");
    withOther(shell, path, false, (copy) => copy.copyFrom(shell.database, schema, "main"));
  },
};

export const FILE_COMMANDS: DotCommands = {
  backup,
  save: backup,
  restore: {
    usage: "?DB? FILE",
    help: "Replace the database with a copy of FILE",
    words: [1, 2],
    shortest: 3,
    run(shell, words) {
      const [path, schema = "main"] = words.toReversed();
      withOther(shell, path!, true, (copy) => shell.database.copyFrom(copy, "main", schema));
    },
  },
  cd: {
    usage: "DIRECTORY",
    help: "Change the working folder",
    words: [1, 1],
    shortest: 2,
    run({ system }, [path]) {
      if (!attempt(() => [system.changeFolder(path!)])) throw new Failure(`Cannot change to directory "${path}"`);
    },
  },
  databases: {
    help: "List the open databases and their files",
    shortest: 2,
    run(shell) {
      const { database } = shell;
      for (const [, name, path] of database.query<[string, string, string]>("PRAGMA database_list"))
        shell.print(`${name}: ${path || '""'} ${database.isReadOnly(name) ? "r/o" : "r/w"}`);
    },
  },
  // The count includes the end of `.once` itself.
  once: {
    usage: "?--bom? FILE",
    help: "Send the next command's output to FILE",
    shortest: 2,
    run: (shell, words) => redirect(shell, words, 2),
  },
  output: {
    usage: "?--bom? ?FILE?",
    help: "Send output to FILE, or back to stdout",
    run: (shell, words) => redirect(shell, words, 0),
  },
  open: {
    usage: "?OPTION? ?FILE?",
    help: "Change to another database; takes --new, --readonly",
    shortest: 2,
    run(shell, words) {
      const { options, operands } = parseWords(words, ["new", "readonly"], unknownOption);
      const [path, extra] = operands;
      if (extra !== undefined) throw new Failure(`extra argument: "${extra}"`);
      shell.close();
      if (path === undefined) return;
      if (options.has("new")) attempt(() => shell.system.unlink(path));
      shell.open(path, options.has("readonly"));
    },
  },
  read: {
    usage: "FILE",
    help: "Run the SQL and dot-commands in FILE",
    words: [1, 1],
    shortest: 3,
    run: (shell, [path]) => (shell.withSource(plainPath(path!), shell.runScript) ? 0 : 1),
  },
};
