// Working on every match in a block of lines with a few native calls, rather than with several for each line.
import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, ready, type Task } from "../task.ts";
import type { Shortcuts } from "./lines.ts";
import type { Native } from "./native/native.ts";
import type { Sweeper, Template } from "./types.ts";

const WINDOW = 1 << 14;
/** These two bound what one call can produce. */
const MAX_BLOCK = 1 << 16;
const MAX_TEMPLATE = 128;
/** JavaScript's templates name a group with two digits, and a sweep adds two groups of its own. */
export const MAX_SWEPT_GROUPS = 97;

const REFUSED = /* @__PURE__ */ ready(undefined);

export class NativeSweeper implements Sweeper {
  constructor(
    private readonly shortcuts: Shortcuts,
    private readonly groupCount: number,
    private readonly nullable: boolean,
  ) {}

  replace(block: string, template: Template, global: boolean, meter: Meter): Task<string | undefined> {
    if (global && this.nullable) return REFUSED;
    const spellGroup = (index: number): string => `$${index + 1 < 10 ? "0" : ""}${index + 1}`;
    let spelled = "";
    for (const part of template) spelled += typeof part === "string" ? part.replaceAll("$", "$$$$") : spellGroup(part);
    if (!global) spelled += spellGroup(this.groupCount + 1);
    return this.sweep(block, spelled.length, meter, (lines, native) =>
      lines.replace(native.sweeper(global ? "every" : "first"), spelled),
    );
  }

  extract(block: string, meter: Meter): Task<string | undefined> {
    if (this.nullable) return REFUSED;
    return this.sweep(block, 2, meter, (lines, native) => {
      const matches = lines.match(native.sweeper("bare"));
      return matches ? `${matches.join("\n")}\n` : "";
    });
  }

  /** `convert` makes at most `growth` bytes of each one. */
  private *sweep(
    block: string,
    growth: number,
    meter: Meter,
    convert: (lines: string, native: Native) => string,
  ): Task<string | undefined> {
    const native = block.length <= MAX_BLOCK && growth <= MAX_TEMPLATE && this.shortcuts.nativeFor(block, meter);
    if (!native) return undefined;
    let result = "";
    for (let at = 0; at < block.length;) {
      const end = native.planLines(block, at, WINDOW);
      if (end < at) return undefined;
      meter.admit(result.length + (end + 1 - at) * growth);
      const converted = convert(block.slice(at, end + 1), native);
      result += converted;
      if (meter.step(native.pay() + ((end - at) >> 4) + stepsFor(converted.length))) yield PAUSE;
      at = end + 1;
    }
    return result;
  }
}
