// What ls's options come to. Most have rivals, of which the last one given wins.
import {
  compileGlob,
  Failure,
  type Glob,
  QUOTING_STYLES,
  type QuotingStyle,
  quoteValue,
} from "@sandshell/bashkit-base";
import { type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { type BlockSize, blocksOf, defaultBlockSize, environmentBlockSize, givenBlockSize } from "../block-size.ts";
import { FULL_ISO, LONG_ISO } from "../time-style.ts";
import type { LsArguments } from "./options.ts";
import { Palette } from "./palette.ts";

export type Layout = "verbose" | "commas" | "horizontal" | "vertical" | "single-column";
export type Order = "name" | "none" | "time" | "size" | "extension" | "version" | "width";
type Indicators = "none" | "slash" | "file-type" | "classify";

/** What ls, dir and vdir differ in. */
export interface Defaults {
  readonly layout: Layout;
  readonly quoting: QuotingStyle;
}

export interface Settings extends Defaults {
  readonly options: LsArguments["options"];
  readonly order: Order;
  readonly time: "mtime" | "atime" | "ctime";
  readonly timeFormats: readonly [old: string, recent: string];
  readonly hidden: "all" | "almostAll" | "f" | undefined;
  readonly ignored: readonly Glob[];
  readonly follow: "none" | "operand folders" | "operands" | "all";
  readonly indicators: Indicators;
  readonly hidesControls: boolean;
  readonly palette: Palette | undefined;
  readonly sizeUnit: BlockSize;
  readonly blockUnit: BlockSize;
  readonly lineWidth: number;
  readonly tabSize: number;
  readonly lineEnd: string;
}

type Name = LsArguments["given"][number]["name"];
type Meanings<T> = Partial<Record<Name, T>>;

const LAYOUTS: Meanings<Layout> = {
  long: "verbose",
  noOwner: "verbose",
  o: "verbose",
  numericUidGid: "verbose",
  fullTime: "verbose",
  commas: "commas",
  horizontal: "horizontal",
  vertical: "vertical",
};
const ORDERS: Meanings<Order> = {
  bySize: "size",
  byTime: "time",
  unsorted: "none",
  f: "none",
  byVersion: "version",
  byExtension: "extension",
};
const TIMES: Meanings<Settings["time"] | "birth"> = { ctime: "ctime", atime: "atime" };
const INDICATORS: Meanings<Indicators> = { classify: "classify", fileType: "file-type", slash: "slash" };
const QUOTINGS: Meanings<QuotingStyle> = { escape: "escape", literal: "literal", zero: "literal", quoteName: "c" };
const FOLLOWS: Meanings<Settings["follow"]> = {
  dereference: "all",
  dereferenceCommandLine: "operands",
  dereferenceCommandLineSymlinkToDir: "operand folders",
};
const TIME_STYLES = new Map<string, Settings["timeFormats"]>([
  ["full-iso", [FULL_ISO, FULL_ISO]],
  ["long-iso", [LONG_ISO, LONG_ISO]],
  ["iso", ["%Y-%m-%d ", "%m-%d %H:%M"]],
  ["locale", ["%b %e  %Y", "%b %e %H:%M"]],
]);

export function readSettings(ctx: Context, args: LsArguments, defaults: Defaults): Settings {
  const { options } = args;
  const { env } = ctx;
  const layout = layoutOf(args, defaults.layout);
  const isLong = layout === "verbose";
  const time = chosen(args, TIMES, "time");
  if (time === "birth") throw new Failure("birth times are not kept in this sandbox");
  if (isOn(options.hyperlink)) throw new Failure("option '--hyperlink' is not supported in this sandbox");
  const hidden = lastGiven(args, "all", "almostAll", "f");
  const marks = chosen(args, INDICATORS, "indicatorStyle") ?? "none";
  const indicators = marks === "classify" && options.classify && !isOn(options.classify) ? "none" : marks;
  const unit = givenBlockSize(ctx, args.given) ?? environmentBlockSize(ctx);
  const patterns = [
    ...(options.ignore ?? []),
    ...((!hidden && options.hide) || []),
    ...(options.ignoreBackups ? ["*~", ".*~"] : []),
  ];
  const palette = isOn(options.color) ? Palette.from(env) : undefined;
  return {
    options,
    layout,
    quoting:
      chosen(args, QUOTINGS, "quotingStyle") ??
      QUOTING_STYLES.find((it) => it === env.get("QUOTING_STYLE")) ??
      defaults.quoting,
    order: chosen(args, ORDERS, "sort") ?? (time && !isLong ? "time" : "name"),
    time: time ?? "mtime",
    timeFormats: timeFormatsOf(isLong ? timeStyleOf(ctx, args) : "locale"),
    hidden,
    ignored: patterns.map((pattern) => compileGlob(pattern, { period: true })),
    follow:
      chosen(args, FOLLOWS) ?? (options.directory || isLong || indicators === "classify" ? "none" : "operand folders"),
    indicators,
    hidesControls: lastGiven(args, "hideControlChars", "showControlChars") === "hideControlChars",
    palette,
    sizeUnit: unit ?? blocksOf(1),
    blockUnit: unit ?? (options.kibibytes ? blocksOf(1024) : defaultBlockSize(ctx)),
    lineWidth: columnCount(options.width, "line width", env.get("COLUMNS"), 80) || Number.POSITIVE_INFINITY,
    tabSize: palette ? 0 : columnCount(options.tabsize, "tab size", env.get("TABSIZE"), 8),
    lineEnd: options.zero ? "\0" : "\n",
  };
}

/** Output never goes to a terminal, so "auto" is off. */
const isOn = (when: string | true | undefined): boolean => when === true || when === "always";

/** The last of some rival flags, or of an option that takes their meaning as a word. */
function chosen<T>({ given }: LsArguments, flags: Meanings<T>, byWord?: Name): T | undefined {
  const last = given.findLast(({ name }) => name === byWord || name in flags);
  return last && (flags[last.name] ?? (last.value as T));
}

function layoutOf({ given }: LsArguments, initial: Layout): Layout {
  let layout = initial;
  for (const { name, value } of given) {
    if (name === "format") layout = value as Layout;
    else if ((name === "single" || name === "zero") && layout !== "verbose") layout = "single-column";
    else if (name === "f" && layout === "verbose") layout = "single-column";
    else layout = LAYOUTS[name] ?? layout;
  }
  return layout;
}

function timeStyleOf({ env }: Context, args: LsArguments): string {
  return chosen(args, { fullTime: "full-iso" }, "timeStyle") ?? env.get("TIME_STYLE") ?? "locale";
}

function timeFormatsOf(given: string): Settings["timeFormats"] {
  const style = given.replace(/^(posix-)+/, "");
  if (style.startsWith("+")) {
    const [old = "", recent = old, extra] = style.slice(1).split("\n", 3);
    if (extra !== undefined) throw new Failure(`invalid time style format ${quoteValue(style.slice(1))}`);
    return [old, recent];
  }
  const names = [...TIME_STYLES.keys()];
  const matches = names.filter((name) => name.startsWith(style));
  if (matches.length === 1) return TIME_STYLES.get(matches[0]!)!;
  const valid = [...names.map((name) => `[posix-]${name}`), "+FORMAT (e.g., +%H:%M) for a 'date'-style format"];
  const problem = `${matches.length > 0 ? "ambiguous" : "invalid"} argument ${quoteValue(style)} for ${quoteValue("time style")}`;
  throw new UsageError(`${problem}\nValid arguments are:\n  - ${valid.join("\n  - ")}`);
}

function columnCount(given: string | undefined, noun: string, inherited: string | undefined, usual: number): number {
  const text = given ?? inherited ?? "";
  if (/^\d+$/.test(text)) return Number(text);
  if (given !== undefined) throw new Failure(`invalid ${noun}: ${quoteValue(given)}`);
  return usual;
}
