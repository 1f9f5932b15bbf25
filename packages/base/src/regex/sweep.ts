// Working on every match in a block of lines with a few native calls, rather than with several for each line.
import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";
import type { Native } from "./native/native.ts";
import type { Sweeper, Template } from "./types.ts";

const WINDOW = 1 << 14;
/** These two bound what one call can produce. */
const MAX_BLOCK = 1 << 16;
const MAX_TEMPLATE = 128;
/** JavaScript's templates name a group with two digits, and a sweep adds two groups of its own. */
export const MAX_SWEPT_GROUPS = 97;

export class NativeSweeper implements Sweeper {
  constructor(
    private readonly native: Native,
    private readonly groupCount: number,
  ) {}

  replace(block: string, template: Template, global: boolean, meter: Meter): Task<string | undefined> {
    const spellGroup = (index: number): string => `$${index + 1 < 10 ? "0" : ""}${index + 1}`;
    let spelled = "";
    for (const part of template) spelled += typeof part === "string" ? part.replaceAll("$", "$$$$") : spellGroup(part);
    if (!global) spelled += spellGroup(this.groupCount + 1);
    return this.sweep(block, spelled.length, meter, (lines) =>
      lines.replace(this.native.sweeper(global ? "every" : "first"), spelled),
    );
  }

  extract(block: string, meter: Meter): Task<string | undefined> {
    return this.sweep(block, 2, meter, (lines) => {
      const matches = lines.match(this.native.sweeper("bare"));
      return matches ? `${matches.join("\n")}\n` : "";
    });
  }

  /** `convert` makes at most `growth` bytes of each one. */
  private *sweep(
    block: string,
    growth: number,
    meter: Meter,
    convert: (lines: string) => string,
  ): Task<string | undefined> {
    const { native } = this;
    if (block.length > MAX_BLOCK || growth > MAX_TEMPLATE || !native.canRead(block)) return undefined;
    let result = "";
    for (let at = 0; at < block.length; ) {
      const end = native.planLines(block, at, WINDOW);
      if (end < at) return undefined;
      meter.admit(result.length + (end - at) * growth);
      const converted = convert(block.slice(at, end + 1));
      result += converted;
      if (meter.step(native.pay() + ((end - at) >> 4) + stepsFor(converted.length))) yield PAUSE;
      at = end + 1;
    }
    return result;
  }
}
