import { Stop, toUnicode } from "@sandshell/bashkit-base";
import { isKnown } from "../kit/launches.ts";
import type { AnalyzedCommand, AnalyzedRedirect, CommandPlace, ScriptAnalysis } from "./result.ts";

const MAX_WORDS = 1_000_000;
const LONGEST_QUOTED = 60;

const literalOf = (word: string): string | null => (isKnown(word) ? toUnicode(word) : null);

/** The result, as it is gathered. */
export class Findings {
  readonly functions = new Set<string>();
  readonly names = new Set<string>();
  hasCommandSubstitution = false;
  hasInterpreterReentry = false;
  truncated = false;
  private readonly commands: AnalyzedCommand[] = [];
  private readonly redirects: AnalyzedRedirect[] = [];
  private readonly reasons = new Set<string>();
  private words = 0;

  addCommand(argv: readonly string[], assignments: readonly string[], context: CommandPlace): void {
    this.words += 1 + argv.length;
    if (this.words > MAX_WORDS) throw new Stop("limit", `has more than ${MAX_WORDS} words`);
    const [name = null, ...args] = argv.map(literalOf);
    if (name !== null) this.names.add(argv[0]!);
    this.commands.push({ name, args, context, assignments: [...assignments], isAssignmentOnly: argv.length === 0 });
  }

  addRedirect(path: string, mode: AnalyzedRedirect["mode"]): void {
    this.redirects.push({ path: literalOf(path), mode, isWrite: mode !== "read" });
  }

  /** Makes the script opaque. */
  doubt(subject: string, problem: string): void {
    const shown = subject.length > LONGEST_QUOTED ? `${subject.slice(0, LONGEST_QUOTED)}...` : subject;
    this.reasons.add(toUnicode(`${shown.replace(/[^\0-\xff]+/g, "...")}: ${problem}`));
  }

  result(): ScriptAnalysis {
    const { commands, redirects, hasCommandSubstitution, hasInterpreterReentry, truncated, reasons } = this;
    return {
      commands,
      commandNames: Array.from(this.names, toUnicode),
      redirects,
      functions: Array.from(this.functions, toUnicode),
      hasDynamicCommands: commands.some(({ name, isAssignmentOnly }) => name === null && !isAssignmentOnly),
      hasCommandSubstitution,
      hasInterpreterReentry,
      truncated,
      isOpaque: reasons.size > 0,
      opaqueReasons: [...reasons],
    };
  }
}
