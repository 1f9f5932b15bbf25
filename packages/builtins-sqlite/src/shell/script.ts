// A script is dot-commands, each on a line of its own, and SQL, which runs when a line completes it.
import { trimStart } from "@sandshell/bashkit-base";
import { QUIT, runDotCommand } from "../dot/run.ts";
import { asSqlError } from "../engine/sql-error.ts";
import { Scanner } from "./scanner.ts";
import type { Shell } from "./shell.ts";
import { describeError, runSql } from "./sql.ts";
import type { Source } from "./streams.ts";

const MAX_DEPTH = 25;
/** What ends a statement in Oracle and in SQL Server. */
const FOREIGN_TERMINATOR = /^[ \t]*(?:\/|[Gg][Oo])[ \t]*(?:--.*)?$/;

/** Gives whether all went well. */
export function runScript(shell: Shell, source: Source, isInteractive: boolean): boolean {
  shell.depth++;
  try {
    return new Script(shell, source, isInteractive).run();
  } finally {
    shell.depth--;
  }
}

class Script {
  private sql = "";
  private scanner = new Scanner();
  private lineNumber = 0;
  private firstLine = 0;
  private hasFailed = false;

  constructor(
    private readonly shell: Shell,
    private readonly source: Source,
    private readonly isInteractive: boolean,
  ) {}

  run(): boolean {
    const { shell, isInteractive } = this;
    if (shell.depth > MAX_DEPTH) {
      shell.warn(`Input nesting limit (${MAX_DEPTH}) reached at line 1. Check recursion.`);
      return false;
    }
    while (!this.hasFailed || !shell.switches.bail || isInteractive) {
      shell.output.mark();
      if (isInteractive) shell.stdout.write(this.sql ? "   ...> " : "sqlite> ");
      const line = this.source.readLine();
      if (line === undefined && isInteractive) shell.stdout.write("\n");
      if (line === undefined || this.take(line) === QUIT) break;
    }
    if (this.sql) this.execute();
    return !this.hasFailed;
  }

  private take(given: string): number {
    const { shell, scanner } = this;
    this.lineNumber++;
    if (!this.sql && (given.startsWith(".") || given.startsWith("#"))) {
      this.echo(given);
      const status = given.startsWith(".") ? runDotCommand(shell, given) : 0;
      this.hasFailed ||= status > 0;
      return status;
    }
    const line =
      !scanner.closer && FOREIGN_TERMINATOR.test(given) && shell.engine.isComplete(`${this.sql};`) ? ";" : given;
    scanner.scan(line);
    if (!this.sql) this.firstLine = this.lineNumber;
    this.sql = this.sql ? this.source.join(this.sql, `\n${line}`) : scanner.isBlank ? line : trimStart(line);
    if (scanner.isBlank) this.echo(this.takeSql());
    else if (scanner.mayBeWhole && shell.engine.isComplete(this.sql)) this.execute();
    return 0;
  }

  private takeSql(): string {
    const { sql } = this;
    this.sql = "";
    this.scanner = new Scanner();
    return sql;
  }

  private execute(): void {
    const { shell } = this;
    const { guest } = shell.engine;
    const sql = this.takeSql();
    this.echo(sql);
    const start = shell.switches.timer ? guest.monotonic() : 0;
    try {
      runSql(shell, sql);
      if (shell.switches.changes) {
        const [last, total] = shell.database.query<[string, string]>("SELECT changes(), total_changes()")[0]!;
        shell.print(`changes: ${last}   total_changes: ${total}`);
      }
    } catch (thrown) {
      const error = asSqlError(thrown);
      const place = this.isInteractive ? "" : ` near line ${this.firstLine}`;
      shell.warn(`${error.stage === "prepare" ? "Parse" : "Runtime"} error${place}: ${describeError(error)}`);
      this.hasFailed = true;
    }
    if (shell.switches.timer) shell.stdout.write(`Run Time: real ${((guest.monotonic() - start) / 1000).toFixed(3)}\n`);
    if (shell.onceLeft > 0) shell.redirect(shell.stdout);
    shell.onceLeft = 0;
  }

  private echo(text: string): void {
    if (this.shell.switches.echo) this.shell.print(text);
  }
}
