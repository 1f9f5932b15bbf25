// A parsed script. It is flat, as sed's control flow is: a block is a "{" statement and a later "}".
import type { Failure, Regex } from "@sandshell/bashkit-base";
import type { Transliteration } from "./transliteration.ts";

/** An empty regex stands for the last one used, and fails if there is none. */
export type Pattern = { readonly regex: Regex } | { readonly regex: undefined; readonly orElse: Failure };

export type Address =
  | { readonly kind: "line"; readonly line: number }
  | { readonly kind: "last" }
  | { readonly kind: "match"; readonly pattern: Pattern }
  /** `first~step` */
  | { readonly kind: "every"; readonly first: number; readonly step: number };

export type RangeEnd =
  | Address
  /** `+count` */
  | { readonly kind: "following"; readonly count: number }
  /** `~count` */
  | { readonly kind: "multiple"; readonly count: number };

export type ReplacementPart =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "group"; readonly index: number }
  | { readonly kind: "case"; readonly letter: "U" | "L" | "E" | "u" | "l" };

export interface Substitution {
  readonly name: "s";
  readonly pattern: Pattern;
  readonly replacement: readonly ReplacementPart[];
  readonly changesCase: boolean;
  /** The first match to replace, counted from 1. */
  readonly occurrence: number;
  readonly global: boolean;
  /** What follows a replacement, from the flags `e`, `p` and `w`. */
  readonly afterwards: readonly Command[];
}

export type PlainName = "{" | "}" | "=" | "d" | "D" | "F" | "g" | "G" | "h" | "H" | "n" | "N" | "p" | "P" | "x" | "z";

export type Command =
  | { readonly name: PlainName }
  /** The text ends with its newline, unless it is empty. */
  | { readonly name: "a" | "i" | "c" | "e"; readonly text: string }
  | { readonly name: ":" | "b" | "t" | "T"; readonly label: string }
  | { readonly name: "q" | "Q" | "l"; readonly number: number | undefined }
  | { readonly name: "r" | "0r" | "R" | "w" | "W"; readonly path: string }
  | { readonly name: "y"; readonly table: Transliteration }
  | Substitution;

export interface Statement {
  readonly start: Address | undefined;
  readonly end: RangeEnd | undefined;
  readonly negated: boolean;
  readonly command: Command;
}

/** What the command line says about reading and running a script. */
export interface Settings {
  readonly extended: boolean;
  readonly posix: boolean;
  readonly sandbox: boolean;
  readonly bytes: boolean;
  readonly quiet: boolean;
  readonly separator: string;
  readonly lineLength: number;
}
