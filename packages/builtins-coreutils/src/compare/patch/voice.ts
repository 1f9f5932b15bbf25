import { DONE, quoteInStyle, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Options } from "./options.ts";
import type { Source } from "./source.ts";

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** What patch tells its user. With no terminal to ask, each question is printed and gets its default answer. */
export class Voice {
  constructor(
    private readonly ctx: Context,
    private readonly options: Options,
  ) {}

  say(text: string): Task<void> {
    return this.options.output === "-" ? this.ctx.writeError(text) : this.ctx.write(text);
  }

  /** What `-s` silences. */
  remark(text: string): Task<void> {
    return this.options.quiet ? DONE : this.say(text);
  }

  /** What only `--verbose` shows. */
  detail(text: string): Task<void> {
    return this.options.verbose ? this.say(text) : DONE;
  }

  *warnIfCutShort(source: Source): Task<void> {
    if (!source.isCutShort) return;
    source.position++;
    yield* this.say("patch unexpectedly ends in middle of line\n");
  }

  quote(name: string): string {
    return quoteInStyle(name, this.options.quotingStyle ?? "shell");
  }

  /** Decides about a patch that seems to run the wrong way. */
  *considerReversing(suspicion: string, isReversed: boolean): Task<"skip" | "apply" | "reverse"> {
    const { forward, force, batch } = this.options;
    if (forward) yield* this.say(`${suspicion}  Skipping patch.\n`);
    else if (force) {
      yield* this.remark(`${suspicion}  Applying it anyway.\n`);
      return "apply";
    } else if (batch) {
      yield* this.say(`${suspicion}  ${isReversed ? "Ignoring" : "Assuming"} -R.\n`);
      return "reverse";
    } else {
      yield* this.say(`${suspicion}  ${isReversed ? "Ignore" : "Assume"} -R? [n] \nApply anyway? [n] \n`);
      yield* this.remark("Skipping patch.\n");
    }
    return "skip";
  }
}
