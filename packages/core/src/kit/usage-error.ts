import { Failure } from "@sandshell/bashkit-base";

/** A bad command line. The message is followed by a pointer to `--help`. */
export class UsageError extends Failure {}

/** An option that is unknown or lacks its value. The message is GNU's; bash's builtins word their own from the parts. */
export class OptionError extends UsageError {
  constructor(
    message: string,
    readonly problem: "unknown" | "missing value",
    /** As written, with its dashes. */
    readonly option: string,
  ) {
    super(message);
  }
}
