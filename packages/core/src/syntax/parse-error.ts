/** A syntax error, in bash's words. Like `Failure`, it carries no stack trace. */
export class ParseError {
  constructor(
    /** Lines to print, each after the shell's name and the line number. */
    readonly messages: readonly string[],
    readonly line: number,
    /** The input ended early, so more lines could mend it. */
    readonly incomplete = false,
    /** What `bash -c` exits with. */
    readonly status = 2,
  ) {}
}

export const MAX_NESTING = 200;

/** Our own limit, which holds even where bash would put off an error until run time. */
export class NestingError extends ParseError {
  constructor(line: number) {
    super([`syntax error: nesting is deeper than ${MAX_NESTING} levels`], line);
  }
}

/** Bash's status depends on the construct around the error. Anything else that was thrown passes through. */
export function withStatus(error: unknown, status: number): unknown {
  if (!(error instanceof ParseError) || error instanceof NestingError) return error;
  return new ParseError(error.messages, error.line, error.incomplete, status);
}
