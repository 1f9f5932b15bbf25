import { Failure } from "@sandshell/bashkit-base";
import { CallError } from "@sandshell/bashkit-guest/worker";
import { QUIT, runDotCommand } from "../dot/run.ts";
import type { Engine } from "../engine/engine.ts";
import { asSqlError } from "../engine/sql-error.ts";
import type { Invocation } from "../options.ts";
import { runScript } from "./script.ts";
import { Exit, Shell } from "./shell.ts";
import { describeError, runSql } from "./sql.ts";

export function main(engine: Engine): number {
  const shell: Shell = new Shell(engine, (source) => runScript(shell, source, false));
  try {
    try {
      return run(shell, engine.guest.input);
    } finally {
      shell.output.flush();
      shell.stdout.flush();
    }
  } catch (thrown) {
    if (thrown instanceof Exit) return thrown.status;
    if (!(thrown instanceof Failure || thrown instanceof CallError)) throw thrown;
    shell.warn(thrown instanceof Failure ? thrown.message : `Error: ${thrown.message}`);
    return 1;
  }
}

function run(shell: Shell, { options, operands, given }: Invocation): number {
  const [filename = ":memory:", ...commands] = operands;
  shell.filename = filename;
  shell.readOnly = Boolean(options.readonly);
  shell.switches.bail = Boolean(options.bail);
  runInitFile(shell, options.init);
  for (const { name, value = "" } of given) {
    if (name === "echo") shell.switches.echo = true;
    else if (name !== "cmd") shell.format.applyFlag(name, value);
    else {
      const status = runArgument(shell, value);
      if (status !== 0 && shell.switches.bail) return status === QUIT ? 0 : status;
    }
  }
  for (const command of commands) {
    const status = runArgument(shell, command);
    if (status !== 0) return status === QUIT ? 0 : status;
  }
  if (commands.length > 0) return 0;
  const isInteractive = options.interactive || (!options.batch && shell.system.isTerminal(0));
  if (isInteractive) {
    const [version] = shell.database.query("SELECT sqlite_version()")[0]!;
    shell.print(`SQLite version ${version}\nEnter ".help" for usage hints.`);
  }
  return runScript(shell, shell.source(0), isInteractive) ? 0 : 1;
}

function runInitFile(shell: Shell, named: string | undefined): void {
  const path = named ?? `${shell.engine.guest.env.get("HOME") ?? ""}/.sqliterc`;
  let isFine = named === undefined;
  if (shell.system.allows(path, 4)) isFine = shell.withSource(path, shell.runScript);
  else if (!isFine) shell.warn(`cannot open: "${path}"`);
  if (!isFine && shell.switches.bail) throw new Exit(1);
}

function runArgument(shell: Shell, command: string): number {
  if (command.startsWith(".")) return runDotCommand(shell, command);
  try {
    runSql(shell, command);
    return 0;
  } catch (thrown) {
    const error = asSqlError(thrown);
    shell.warn(`Error: ${error.stage === "prepare" ? "in prepare" : "stepping"}, ${describeError(error)}`);
    return error.code;
  }
}
