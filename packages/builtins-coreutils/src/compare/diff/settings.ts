import { compileRegex, Failure, type Regex } from "@sandshell/bashkit-base";
import { type Context, UsageError } from "@sandshell/bashkit-core";
import type { DiffArguments, Options } from "./options.ts";
import { Pen } from "./pen.ts";

export type Style = "normal" | "context" | "unified" | "ed" | "forward-ed" | "rcs" | "columns" | "merged";

/** The options, checked and settled. */
export interface Settings {
  readonly options: Options;
  readonly style: Style;
  readonly context: number;
  readonly horizon: number;
  readonly width: number;
  readonly tabSize: number;
  readonly pen: Pen;
  readonly headingPattern: Regex | undefined;
  readonly ignoredPattern: Regex | undefined;
}

const STYLES: Partial<Record<keyof Options, Style>> = {
  normal: "normal",
  c: "context",
  C: "context",
  context: "context",
  u: "unified",
  U: "unified",
  unified: "unified",
  ed: "ed",
  forwardEd: "forward-ed",
  rcs: "rcs",
  sideBySide: "columns",
  ifdef: "merged",
};

export function settingsOf(ctx: Context, args: DiffArguments): Settings {
  const { options } = args;
  const { label = [], color = "never", showFunctionLine = [], ignoreMatchingLines = [] } = options;
  if (label.length > 2) throw new Failure("too many file label options");
  if (color !== true && !["never", "always", "auto"].includes(color)) throw new UsageError(`invalid color '${color}'`);
  const style = styleOf(args);
  const context = style === "context" || style === "unified" ? contextOf(args) : 0;
  const tabSize = count(options.tabsize ?? "8", "tabsize", 1);
  return {
    options,
    style,
    context,
    horizon: Math.max(context, count(options.horizonLines ?? "0", "horizon length")),
    width: count(options.width ?? "130", "width", 1),
    tabSize,
    pen: new Pen(options, tabSize, ctx.meter),
    headingPattern: anyOf(ctx, options.showCFunction ? [...showFunctionLine, "^[[:alpha:]$_]"] : showFunctionLine),
    ignoredPattern: anyOf(ctx, ignoreMatchingLines),
  };
}

function styleOf({ given, options }: DiffArguments): Style {
  const styles = new Set(given.flatMap(({ name }) => (name.endsWith("Format") ? "merged" : (STYLES[name] ?? []))));
  if (styles.size > 1) throw new UsageError("conflicting output style options");
  const [style = options.showCFunction ? "context" : "normal"] = styles;
  return style;
}

/** The largest amount wins, but `-5` beats the 3 that a bare `-u` implies. */
function contextOf({ given, options }: DiffArguments): number {
  const amounts = given.filter(({ name }) => name === "contextLines" || STYLES[name]);
  const counted = options.contextLines === undefined ? amounts : amounts.filter(({ value }) => value !== undefined);
  if (counted.length === 0) return 3;
  return counted.reduce((most, { value = "3" }) => Math.max(most, count(value, "context length")), 0);
}

function count(text: string, what: string, least = 0): number {
  if (!/^(\+?\d+)?$/.test(text) || Number(text) < least) throw new UsageError(`invalid ${what} '${text}'`);
  return Math.min(Number(text), Number.MAX_SAFE_INTEGER);
}

function anyOf(ctx: Context, patterns: readonly string[]): Regex | undefined {
  return patterns.length > 0 ? compileRegex(patterns, { syntax: "basic", bytes: ctx.byteLocale }) : undefined;
}
