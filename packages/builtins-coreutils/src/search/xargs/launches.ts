import { ANY_WORDS, type Arguments, isKnown, type Launches, UNKNOWN } from "@sandshell/bashkit-core";
import type { OPTIONS } from "./settings.ts";

/** What `analyze` is told: the input goes where the mark is, or at the end. */
export function launchesOf({ options, operands, given }: Arguments<typeof OPTIONS>): Launches {
  const command = operands.length > 0 ? operands : ["echo"];
  const variables = options.processSlotVar === undefined ? [] : [options.processSlotVar];
  const at = given.findLastIndex(({ name }) => name === "I" || name === "replace");
  if (at < 0) return [{ argv: [...command, ANY_WORDS], variables }];
  const mark = given[at]!.value ?? "{}";
  if (!isKnown(mark) || !command.every(isKnown)) return undefined;
  const argv = command.map((word) => word.replaceAll(mark, UNKNOWN));
  // A later -n or -L takes the place of -I.
  const mayBeUndone = given.slice(at + 1).some(({ name }) => ["maxArgs", "maxLines", "L"].includes(name));
  return [{ argv, variables }, ...(mayBeUndone ? [{ argv: [...command, ANY_WORDS], variables }] : [])];
}
