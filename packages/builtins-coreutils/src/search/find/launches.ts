import { ANY_WORDS, isKnown, type Launch, type Launches, mayBe, SEVERAL, UNKNOWN } from "@sandshell/bashkit-core";

const ACTIONS = ["-exec", "-execdir", "-ok", "-okdir"];
const MAX_ACTIONS = 64;

/** What `analyze` is told. Each word that could be an action is taken for one, even if it is another's argument. */
export function launchesOf(words: readonly string[]): Launches {
  const lastEnd = words.findLastIndex((word) => mayBe(word, ";") || mayBe(word, "+"));
  const pathsEnd = words.findIndex((word) => /^(-[^HLP]|[(!]$)/.test(word));
  const paths = words.slice(0, pathsEnd < 0 ? undefined : pathsEnd).filter((word) => !/^-[HLP]$/.test(word));
  // A path begins with its starting point, so it is no option unless the starting points come from a file.
  const isPathPlain =
    !words.some((word) => mayBe(word, "-files0-from")) && paths.every((path) => /^\.(\/|$)/.test(path));
  const launches: Launch[] = [];
  for (const [at, word] of words.entries()) {
    if (!ACTIONS.some((action) => mayBe(word, action))) continue;
    if (word.endsWith(SEVERAL) || launches.length > MAX_ACTIONS) return undefined;
    if (isKnown(word)) launches.push({ argv: commandIn(words.slice(at + 1), word, isPathPlain ? "." : "") });
    else if (at + 1 < lastEnd && !/^(-[a-z]+|[()!;])$/.test(words[at + 1]!)) return undefined;
  }
  return launches;
}

function commandIn(words: readonly string[], action: string, start: string): string[] {
  const endsBatch = (at: number): boolean => !action.startsWith("-ok") && words[at] === "+" && words[at - 1] === "{}";
  const end = words.findIndex((word, at) => word === ";" || endsBatch(at));
  if (endsBatch(end)) return [...words.slice(0, end - 1), start + ANY_WORDS];
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replaceAll("{}", start + UNKNOWN));
}
