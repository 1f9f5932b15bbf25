// How a name is shown: quoted, coloured and marked.
import { displayWidth, quoteInStyle } from "@sandshell/bashkit-base";
import type { Stat } from "@sandshell/bashkit-vfs";
import { hideUnprintable, indicatorOf } from "../describe.ts";
import type { Cell, Entry } from "./entry.ts";
import type { Settings } from "./settings.ts";

export function quoted(name: string, { quoting, hidesControls, indicators }: Settings, isHeading = false): string {
  const marks = indicators === "classify" ? "=>@|" : indicators === "file-type" ? "*=>@|" : "";
  const special = isHeading ? ":" : quoting === "escape" ? ` ${marks}` : marks;
  const text = quoting === "literal" ? name : quoteInStyle(name, quoting, special);
  return hidesControls ? hideUnprintable(text) : text;
}

/** In a long listing, a symlink is followed by its target. */
export function showName({ name, stat, behind }: Entry, settings: Settings): string {
  const shown = painted(name, stat, !behind, settings);
  if (settings.layout !== "verbose" || stat?.kind !== "symlink") return shown + markOf(stat, settings);
  const mark = settings.indicators === "slash" ? "" : markOf(behind, settings);
  return `${shown} -> ${painted(stat.target!, behind, false, settings)}${mark}`;
}

export function nameCell(entry: Entry, settings: Settings): Cell {
  const width = displayWidth(quoted(entry.name, settings)) + markOf(entry.stat, settings).length;
  return { text: showName(entry, settings), width };
}

/** Where only some names are in shell quotes, the others get a space, so that they line up. */
export function alignmentFor(entries: readonly Entry[], settings: Settings): (entry: Entry) => string {
  const { quoting, layout, lineWidth } = settings;
  const varies = quoting === "shell" || quoting === "shell-escape" || quoting === "c-maybe";
  const hasColumns =
    layout === "verbose" || ((layout === "vertical" || layout === "horizontal") && Number.isFinite(lineWidth));
  const isQuoted = ({ name }: Entry): boolean => quoted(name, settings) !== name;
  return varies && hasColumns && entries.some(isQuoted) ? (entry) => (isQuoted(entry) ? "" : " ") : () => "";
}

function painted(name: string, stat: Stat | undefined, leadsNowhere: boolean, settings: Settings): string {
  const text = quoted(name, settings);
  return settings.palette?.paint(text, name, stat, stat?.kind === "symlink" && leadsNowhere) ?? text;
}

function markOf(stat: Stat | undefined, { indicators }: Settings): string {
  const mark = stat && indicators !== "none" ? indicatorOf(stat) : "";
  return indicators === "classify" || mark === "/" || (indicators === "file-type" && mark !== "*") ? mark : "";
}
