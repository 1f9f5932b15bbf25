// The part of SQLite's C interface that we use. Pointers are numbers, and 64-bit integers are bigints.

type Integers<Name extends string> = Readonly<Record<`sqlite3_${Name}`, (...args: (number | bigint)[]) => number>>;

export type Api = Integers<
  | `_wasm_db_config_ip`
  | `backup_${"finish" | "init" | "step"}`
  | `bind_${"null" | "parameter_count" | "parameter_name" | "text"}`
  | `column_${"blob" | "bytes" | "count" | "double" | "name" | "text" | "type"}`
  | `result_${"blob" | "error" | "int" | "int64"}`
  | `value_${"blob" | "bytes" | "type"}`
  | `vfs_${"find" | "register" | "unregister"}`
  | `bind_${"blob" | "double" | "int64"}`
  | "busy_handler"
  | "close_v2"
  | "complete"
  | "create_function"
  | "create_module"
  | "db_readonly"
  | "declare_vtab"
  | "errcode"
  | "errmsg"
  | "error_offset"
  | "finalize"
  | "free"
  | "get_autocommit"
  | "initialize"
  | "keyword_check"
  | "limit"
  | "malloc"
  | "open_v2"
  | "prepare_v2"
  | "progress_handler"
  | "reset"
  | "set_authorizer"
  | "step"
  | "stmt_isexplain"
> & {
  sqlite3_column_int64(statement: number, column: number): bigint;
  sqlite3_value_int64(value: number): bigint;
  __wasm_call_ctors(): void;
  readonly __indirect_function_table: WebAssembly.Table;
};

export const Code = {
  OK: 0,
  ERROR: 1,
  BUSY: 5,
  READONLY: 8,
  IOERR: 10,
  NOTFOUND: 12,
  FULL: 13,
  CANTOPEN: 14,
  CONSTRAINT: 19,
  MISMATCH: 20,
  ROW: 100,
  DONE: 101,
  SHORT_READ: 522,
} as const;

export const Type = { INTEGER: 1, FLOAT: 2, TEXT: 3, BLOB: 4, NULL: 5 } as const;

export const Open = { READONLY: 1, READWRITE: 2, CREATE: 4, URI: 0x40, MAIN_DB: 0x100 } as const;

/** In place of a destructor: SQLite is to make its own copy. */
export const TRANSIENT = -1;
