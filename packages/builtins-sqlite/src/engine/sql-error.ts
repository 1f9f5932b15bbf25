export class SqlError {
  constructor(
    readonly message: string,
    readonly code: number,
    readonly stage: "prepare" | "step",
    /** The text from the start of the statement, and the place of the fault in it, if SQLite knows. */
    readonly place?: { readonly sql: string; readonly offset: number },
  ) {}
}

/** For a `catch` that answers only SQLite's errors. */
export function asSqlError(thrown: unknown): SqlError {
  if (thrown instanceof SqlError) return thrown;
  throw thrown;
}
