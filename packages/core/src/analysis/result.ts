export type CommandPlace = "direct" | "substitution" | "function_body";

export interface AnalyzedCommand {
  /** Null if only running the script would tell, or if there are only assignments. */
  readonly name: string | null;
  /** Null for a word that is not literal, which may become any number of arguments. */
  readonly args: (string | null)[];
  readonly context: CommandPlace;
  /** The names that are assigned before the command: `["A"]` for `A=1 make`. */
  readonly assignments: string[];
  readonly isAssignmentOnly: boolean;
}

export interface AnalyzedRedirect {
  /** Null if it is not literal. */
  readonly path: string | null;
  readonly mode: "read" | "write" | "append";
  readonly isWrite: boolean;
}

/** What a script could run. Unless it `isOpaque`, it runs no command that is not listed. */
export interface ScriptAnalysis {
  /** In the order of the source. What a command would run in its turn comes after it. */
  readonly commands: AnalyzedCommand[];
  /** The known names among `commands`, once each. */
  readonly commandNames: string[];
  /** The shell's redirections to and from files. */
  readonly redirects: AnalyzedRedirect[];
  /** The names of the functions that it defines. */
  readonly functions: string[];
  readonly hasDynamicCommands: boolean;
  /** It has `$(…)`, backticks, `<(…)` or `>(…)`. */
  readonly hasCommandSubstitution: boolean;
  /** It hands text to a shell, as `eval`, `source`, `trap` and `sh` do, whether or not that could be followed. */
  readonly hasInterpreterReentry: boolean;
  /** It is too large or too deeply nested, so the lists stop short. */
  readonly truncated: boolean;
  /** It may run something that is not listed. */
  readonly isOpaque: boolean;
  /** Why it is opaque, in words for a person. */
  readonly opaqueReasons: string[];
}
