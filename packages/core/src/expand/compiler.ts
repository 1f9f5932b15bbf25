import type { Task } from "@sandshell/bashkit-base";
import type { Int } from "../arithmetic/int64.ts";
import type { Shell } from "../state/shell.ts";
import type { Word, WordPart } from "../syntax/tree.ts";
import type { Emit, Origin, Text } from "./sinks.ts";

/** Where a tilde may start a prefix: nowhere, at the start, or also after each colon as in `PATH=~/a:~/b`. */
export type Tildes = "none" | "start" | "assignment";

/** A compiled arithmetic expression. */
export type Arithmetic = (shell: Shell) => Task<Int>;

/** How a parameter compiles the words inside it, which may hold parameters in turn. */
export interface WordCompiler {
  /** `literal` is the origin that unquoted text gets. */
  parts(parts: readonly WordPart[], literal: Origin, tildes: Tildes): Emit;
  text(word: Word, tildes: Tildes, protect?: (quoted: string) => string): Text;
  arithmetic(word: Word): Arithmetic;
}
