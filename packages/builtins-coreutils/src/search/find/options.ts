// The primaries that are always true, and change how the search goes.
import { Failure, localTime, quoteValue, type RegexSyntax, secondsOf, timeZone } from "@sandshell/bashkit-base";
import type { Search } from "./search.ts";

const REGEX_TYPES = new Map<string, RegexSyntax>([
  ["findutils-default", "emacs"],
  ["ed", "basic"],
  ["emacs", "emacs"],
  ["gnu-awk", "awk"],
  ["grep", "basic"],
  ["posix-awk", "awk"],
  ["awk", "awk"],
  ["posix-basic", "basic"],
  ["posix-egrep", "extended"],
  ["egrep", "extended"],
  ["posix-extended", "extended"],
  ["posix-minimal-basic", "basic"],
  ["sed", "basic"],
]);

/** Returns whether `name` is an option. */
export function readOption(search: Search, name: string): boolean {
  if (name === "-maxdepth") search.maxDepth = readDepth(search, name);
  else if (name === "-mindepth") search.minDepth = readDepth(search, name);
  else if (name === "-depth" || name === "-d") search.contentsFirst = true;
  else if (name === "-xdev" || name === "-mount") search.staysOnDevice = true;
  else if (name === "-follow") search.follow = "all";
  else if (name === "-daystart") search.now = endOfToday(search);
  else if (name === "-regextype") search.regexSyntax = syntaxNamed(search.argument(name));
  else if (name === "-files0-from") search.startsFrom = search.argument(name);
  else if (/^-(no)?ignore_readdir_race$/.test(name)) search.ignoresVanished = name[1] === "i";
  else return name === "-noleaf" || name === "-warn" || name === "-nowarn";
  return true;
}

function readDepth(search: Search, name: string): number {
  const text = search.argument(name);
  if (/^\d+$/.test(text)) return Number(text);
  throw new Failure(`Expected a positive decimal integer argument to ${name}, but got ${quoteValue(text)}`);
}

function endOfToday({ ctx }: Search): number {
  const zone = timeZone(ctx.env.get("TZ"));
  const today = localTime(Math.floor(ctx.machine.clock.now() / 1000), zone);
  return 1000 * secondsOf({ ...today, day: today.day + 1, hour: 0, minute: 0, second: 0 }, zone);
}

function syntaxNamed(name: string): RegexSyntax {
  const syntax = REGEX_TYPES.get(name);
  if (syntax) return syntax;
  const valid = Array.from(REGEX_TYPES.keys(), (it) => quoteValue(it)).join(", ");
  throw new Failure(`Unknown regular expression type ${quoteValue(name)}; valid types are ${valid}.`);
}
