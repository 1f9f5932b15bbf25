import { type Api, Code, TRANSIENT, Type } from "./api.ts";
import type { Connection } from "./connection.ts";
import type { Engine } from "./engine.ts";
import type { SqlError } from "./sql-error.ts";

export class Statement {
  readonly engine: Engine;
  private readonly api: Api;
  private failure: SqlError | undefined;

  constructor(
    readonly connection: Connection,
    private readonly pointer: number,
  ) {
    this.engine = connection.engine;
    this.api = this.engine.api;
  }

  get names(): string[] {
    const { api, pointer } = this;
    const length = api.sqlite3_column_count(pointer);
    return Array.from({ length }, (_, column) => this.engine.text(api.sqlite3_column_name(pointer, column)));
  }

  /** A parameter with no name of its own is `?1`, `?2` and so on. */
  get parameters(): string[] {
    const { api, pointer } = this;
    const nameAt = (place: number): string =>
      this.engine.text(api.sqlite3_bind_parameter_name(pointer, place)) || `?${place}`;
    return Array.from({ length: api.sqlite3_bind_parameter_count(pointer) }, (_, index) => nameAt(index + 1));
  }

  get explains(): "nothing" | "program" | "plan" {
    return (["nothing", "program", "plan"] as const)[this.api.sqlite3_stmt_isexplain(this.pointer)]!;
  }

  /** An error ends the rows, and is thrown by `reset`, so that a table can still be finished. */
  next(): boolean {
    const code = this.api.sqlite3_step(this.pointer);
    if (code !== Code.ROW && code !== Code.DONE) this.failure = this.connection.lastError("step");
    return code === Code.ROW;
  }

  reset(): void {
    const { failure } = this;
    this.failure = undefined;
    this.api.sqlite3_reset(this.pointer);
    if (failure) throw failure;
  }

  /** Finalizes it afterwards. */
  use<T>(body: (statement: Statement) => T): T {
    try {
      const result = body(this);
      this.reset();
      return result;
    } finally {
      this.api.sqlite3_finalize(this.pointer);
    }
  }

  type(column: number): number {
    return this.api.sqlite3_column_type(this.pointer, column);
  }

  /** As far as its first NUL, which is all that sqlite3 prints of a value. Undefined for NULL. */
  text(column: number): string | undefined {
    const text = this.api.sqlite3_column_text(this.pointer, column);
    return text === 0 ? undefined : this.engine.text(text);
  }

  bytes(column: number): string {
    const { api, pointer } = this;
    return this.engine.bytes(api.sqlite3_column_blob(pointer, column), api.sqlite3_column_bytes(pointer, column));
  }

  number(column: number): number {
    return this.api.sqlite3_column_double(this.pointer, column);
  }

  bind(index: number, text: string | undefined): void {
    const { api, pointer } = this;
    if (text === undefined) api.sqlite3_bind_null(pointer, index + 1);
    else this.engine.withText(text, (copy) => api.sqlite3_bind_text(pointer, index + 1, copy, text.length, TRANSIENT));
  }

  /** Binds the first column of another statement's row, with its type. */
  bindFrom(index: number, source: Statement): void {
    const { api, pointer } = this;
    const type = source.type(0);
    if (type === Type.INTEGER) api.sqlite3_bind_int64(pointer, index + 1, api.sqlite3_column_int64(source.pointer, 0));
    else if (type === Type.FLOAT) api.sqlite3_bind_double(pointer, index + 1, source.number(0));
    else if (type === Type.BLOB) {
      const blob = source.bytes(0);
      this.engine.withText(blob, (copy) => api.sqlite3_bind_blob(pointer, index + 1, copy, blob.length, TRANSIENT));
    } else this.bind(index, source.text(0));
  }
}
