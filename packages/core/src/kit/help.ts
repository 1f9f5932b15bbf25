import { longNamesOf, type Option, type OptionTable } from "./options.ts";

const HELP_COLUMN = 30;

/** `-n, --lines=NUM` */
export function spellOption(key: string, option: Option): string {
  const { short = "", value, optional } = option;
  const longs = longNamesOf(key, option).map((long) => `--${long}`);
  const names = [...Array.from(short, (letter) => `-${letter}`), ...longs].join(", ");
  if (value === undefined) return names;
  if (longs.length === 0) return optional ? `${names}[${value}]` : `${names} ${value}`;
  return optional ? `${names}[=${value}]` : `${names}=${value}`;
}

/** One line for each option that we have. */
export function describeOptions(table: OptionTable): string {
  const lines = Object.entries(table)
    .filter(([, option]) => !option.unsupported)
    .map(([key, option]) => {
      const spelling = `  ${option.short ? "" : "    "}${spellOption(key, option)}  `;
      const choices = option.choices ? ` (${option.choices.flat().join(", ")})` : "";
      return `${spelling.padEnd(HELP_COLUMN)}${option.help}${choices}\n`;
    });
  return lines.join("");
}
