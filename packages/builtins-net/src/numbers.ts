import { UsageError } from "@sandshell/bashkit-core";

/** An option's value, times `unit`. */
export function numberOf(text: string | undefined, option: string, unit = 1): number | undefined {
  if (text === undefined) return undefined;
  if (!/^(?:[0-9]+\.?[0-9]*|\.[0-9]+)$/.test(text))
    throw new UsageError(`option ${option}: expected a proper numerical parameter`);
  return Math.ceil(Number(text) * unit);
}
