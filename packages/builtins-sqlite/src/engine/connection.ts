import { isSpace } from "@sandshell/bashkit-base";
import { Code, Open } from "./api.ts";
import type { DatabaseFile } from "./database-file.ts";
import type { Engine } from "./engine.ts";
import { addFunctions } from "./functions.ts";
import { Policy } from "./policy.ts";
import { addSeries } from "./series.ts";
import { SqlError } from "./sql-error.ts";
import { Statement } from "./statement.ts";
import type { Vfs } from "./vfs.ts";

/** Whether "text" can be a string, in queries and in schemas. Debian's build allows it, and this one only if asked. */
const DOUBLE_QUOTE_SETTINGS = [1013, 1014];
/** Where a connection keeps the digits of a real as text. This build refuses SQLITE_DBCONFIG_FP_DIGITS, which sets it. */
const REAL_DIGITS = { offset: 94, usual: 17, wanted: 15 };
const LIMIT_LENGTH = 0;
const STEPS_PER_BREATH = 2 ** 20;
const USUAL_PATIENCE_MS = 10_000;

export interface OpenOptions {
  readonly readOnly?: boolean;
  /** Called now and then during a long statement. */
  readonly breathe?: () => void;
}

export class Connection {
  readonly pointer: number;
  /** Undefined for a database in memory. */
  readonly file: DatabaseFile | undefined;
  /** How long it waits for a lock. */
  patienceMs = USUAL_PATIENCE_MS;
  private readonly policy: Policy;

  constructor(
    readonly engine: Engine,
    vfs: Vfs,
    name: string,
    { readOnly, breathe }: OpenOptions = {},
  ) {
    const { api, out } = engine;
    const flags = Open.URI | (readOnly ? Open.READONLY : Open.READWRITE | Open.CREATE);
    const others = vfs.files.size;
    const code = engine.withText(name, (path) => api.sqlite3_open_v2(path, out, flags, 0));
    this.pointer = engine.int(out);
    if (code !== Code.OK) throw this.lastError("prepare");
    this.file = [...vfs.files.values()][others];
    const { pointer } = this;
    for (const setting of DOUBLE_QUOTE_SETTINGS) api.sqlite3__wasm_db_config_ip(pointer, setting, 1, 0);
    if (engine.heap[pointer + REAL_DIGITS.offset] !== REAL_DIGITS.usual) throw new Error("SQLite's layout has changed");
    engine.heap[pointer + REAL_DIGITS.offset] = REAL_DIGITS.wanted;
    api.sqlite3_limit(pointer, LIMIT_LENGTH, Math.min(engine.guest.input.longestText, 2 ** 28));
    api.sqlite3_busy_handler(
      pointer,
      engine.callback("ii:i", () => vfs.awaitLock(this.patienceMs)),
      0,
    );
    if (breathe) api.sqlite3_progress_handler(pointer, STEPS_PER_BREATH, engine.callback("i:i", breathe), 0);
    this.policy = new Policy(this);
    addFunctions(engine, pointer);
    addSeries(engine, pointer);
    if (!this.file?.opened.header) this.query("PRAGMA page_size = 4096");
  }

  get isInTransaction(): boolean {
    return this.engine.api.sqlite3_get_autocommit(this.pointer) === 0;
  }

  isReadOnly(schema: string): boolean {
    return this.engine.withText(schema, (name) => this.engine.api.sqlite3_db_readonly(this.pointer, name)) === 1;
  }

  /** Joins the transaction that is open, if there is one. */
  inTransaction<T>(body: () => T): T {
    if (this.isInTransaction) return body();
    this.query("BEGIN");
    try {
      const result = body();
      this.query("COMMIT");
      return result;
    } finally {
      if (this.isInTransaction) this.query("ROLLBACK");
    }
  }

  close(): void {
    this.engine.api.sqlite3_close_v2(this.pointer);
  }

  /** Prepares each statement of a text when the one before has been used. */
  each(sql: string, use: (statement: Statement, text: string) => void): void {
    this.engine.withText(sql, (start) => {
      for (let at = 0; at < sql.length;) {
        const [statement, end] = this.prepareAt(sql, start, at);
        const text = sql.slice(at, end);
        statement?.use(() => use(statement, text));
        if (end === at) return;
        for (at = end; isSpace(sql.charCodeAt(at));) at++;
      }
    });
  }

  /** For our own statements, which are known not to be empty. */
  prepare(sql: string, ...parameters: string[]): Statement {
    const statement = this.engine.withText(sql, (start) => this.prepareAt(sql, start, 0)[0]!);
    for (const [index, value] of parameters.entries()) statement.bind(index, value);
    return statement;
  }

  /** All the rows, as text. */
  query<Row extends string[] = [string]>(sql: string, ...parameters: string[]): Row[] {
    return this.prepare(sql, ...parameters).use((statement) => {
      const rows: string[][] = [];
      const { names } = statement;
      while (statement.next()) rows.push(names.map((_, column) => statement.text(column) ?? ""));
      return rows as Row[];
    });
  }

  /** Replaces one of our databases with one of another connection's. */
  copyFrom(source: Connection, from: string, to: string): void {
    const { engine } = this;
    const { api } = engine;
    const backup = engine.withText(to, (toName) =>
      engine.withText(from, (fromName) => api.sqlite3_backup_init(this.pointer, toName, source.pointer, fromName)),
    );
    if (backup !== 0) api.sqlite3_backup_step(backup, -1);
    if (backup === 0 || api.sqlite3_backup_finish(backup) !== Code.OK) throw this.lastError("step");
  }

  lastError(stage: SqlError["stage"], sql?: string): SqlError {
    const { engine, pointer } = this;
    const { api, cause } = engine;
    engine.cause = undefined;
    const offset = api.sqlite3_error_offset(pointer);
    const place = sql !== undefined && offset >= 0 ? { sql, offset } : undefined;
    return new SqlError(cause ?? engine.text(api.sqlite3_errmsg(pointer)), api.sqlite3_errcode(pointer), stage, place);
  }

  /** `start` is the address of a copy of `sql`. Blanks and comments give no statement. */
  private prepareAt(sql: string, start: number, at: number): [Statement | undefined, end: number] {
    const { engine } = this;
    const { api, out } = engine;
    const [code, standIn] = this.policy.watch(() => api.sqlite3_prepare_v2(this.pointer, start + at, -1, out, out + 4));
    if (code !== Code.OK) throw this.lastError("prepare", sql.slice(at));
    const [pointer, end] = [engine.int(out), engine.int(out + 4) - start];
    let statement = pointer === 0 ? undefined : new Statement(this, pointer);
    if (standIn && statement?.explains === "nothing") statement = this.prepare(statement.use(standIn));
    return [statement, end];
  }
}
