import {
  compareBytes,
  compareVersions,
  displayWidth,
  type Meter,
  sortMetered,
  type Task,
} from "@sandshell/bashkit-base";
import type { Entry } from "./entry.ts";
import { quoted } from "./names.ts";
import type { Settings } from "./settings.ts";

type Compare = (a: Entry, b: Entry) => number;

export function* sorted(entries: Entry[], settings: Settings, meter: Meter): Task<Entry[]> {
  const { order, options } = settings;
  if (order === "none") return entries;
  const compare = comparisonFor(settings);
  const ordered = yield* sortMetered(entries, meter, (a, b) => compare(a, b) || compareBytes(a.name, b.name));
  if (options.reverse) ordered.reverse();
  if (!options.groupDirectoriesFirst) return ordered;
  return [...ordered.filter(leadsToFolder), ...ordered.filter((entry) => !leadsToFolder(entry))];
}

function comparisonFor(settings: Settings): Compare {
  const { order, time } = settings;
  switch (order) {
    case "time":
      return (a, b) => (b.stat?.[time] ?? 0) - (a.stat?.[time] ?? 0);
    case "size":
      return (a, b) => (b.stat?.size ?? 0) - (a.stat?.size ?? 0);
    case "extension":
      return (a, b) => compareBytes(extensionOf(a), extensionOf(b));
    case "version":
      return (a, b) => compareVersions(a.name, b.name);
    case "width":
      return (a, b) => displayWidth(quoted(a.name, settings)) - displayWidth(quoted(b.name, settings));
    default:
      return () => 0;
  }
}

const extensionOf = ({ name }: Entry): string => (name.includes(".") ? name.slice(name.lastIndexOf(".")) : "");
const leadsToFolder = ({ stat, behind }: Entry): boolean => (behind ?? stat)?.kind === "directory";
