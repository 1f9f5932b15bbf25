import { append, ENTRY_BYTES, type Meter, type Regex } from "@sandshell/bashkit-base";
import type { Span } from "./matcher.ts";

const PART = /\$\$|\$\{(\w+)\}|\$(\w+)|[^$]+|\$/g;

/** A text, and where the matches lie in it. */
export interface Marked {
  readonly text: string;
  readonly spans: readonly Span[];
}

/** The template of `--replace`. A group that the pattern lacks is empty, and `$1x` names the group "1x". */
export class Replacement {
  /** Text, or the number of a group. */
  private readonly parts: readonly (string | number)[];

  constructor(
    template: string,
    { groupNames }: Regex,
    private readonly meter: Meter,
  ) {
    meter.admit(template.length * ENTRY_BYTES);
    this.parts = Array.from(template.matchAll(PART), ([text, braced, name = braced]) => {
      if (name === undefined) return text === "$$" ? "$" : text;
      return /^[0-9]+$/.test(name) ? Number(name) : (groupNames.get(name) ?? "");
    });
  }

  apply({ text, spans }: Marked): Marked {
    let result = "";
    let copied = 0;
    const moved = spans.map(({ start, end, match }) => {
      result += text.slice(copied, start);
      const newStart = result.length;
      this.meter.step(this.parts.length);
      for (const part of this.parts) {
        result = append(result, typeof part === "string" ? part : (match.group(part) ?? ""));
        this.meter.admit(result.length);
      }
      copied = end;
      return { start: newStart, end: result.length, match };
    });
    return { text: result + text.slice(copied), spans: moved };
  }
}
