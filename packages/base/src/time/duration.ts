import { approximate, readLongDouble } from "../format/binary-float.ts";
import { DAY, HOUR } from "./civil.ts";

/** The seconds in an operand of sleep or timeout: `1.5`, `2m`, `1e3`, `inf`. Undefined if invalid or negative. */
export function parseDuration(text: string): number | undefined {
  const { value, end } = readLongDouble(text);
  const unit = [1, 1, 60, HOUR, DAY][["", "s", "m", "h", "d"].indexOf(text.slice(end))];
  const count = approximate(value);
  return end > 0 && unit !== undefined && count >= 0 ? count * unit : undefined;
}
