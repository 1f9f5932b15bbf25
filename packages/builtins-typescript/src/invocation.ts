/** The release of Node whose behaviour we match. */
export const NODE_VERSION = "26.15.1";

/** Node's status for a bad command line. */
export const INVALID_ARGUMENT = 9;

/** What a command line asks for. Its strings are Unicode. */
export interface Invocation {
  readonly command: string;
  /** Given by `-e` or `-p`. Without it, the first operand names the script, and `-` or none means standard input. */
  readonly code: string | undefined;
  readonly operands: readonly string[];
  readonly print: boolean;
  /** Only check the syntax. */
  readonly check: boolean;
  /** How to read code that has no file name to go by. Even if false, such code is TypeScript where it is not JavaScript. */
  readonly isTypeScript: boolean;
  readonly format: "commonjs" | "module" | undefined;
  readonly required: readonly string[];
  readonly imported: readonly string[];
  readonly envFiles: readonly (readonly [path: string, isOptional: boolean])[];
  /** The name of a script in package.json. */
  readonly run: string | undefined;
  /** The operands are patterns for files of tests. */
  readonly test: boolean;
  readonly username: string;
  readonly hostname: string;
  readonly pid: number;
  readonly ppid: number;
}

/** All that the realm is told at its start. */
export interface Startup extends Invocation {
  readonly env: readonly (readonly [string, string])[];
  /** The names of the host's functions. */
  readonly functions: readonly string[];
}
