import { choice, type Node, sequence } from "../tree.ts";

const MIN_BRANCHES = 8;
const MAX_LEVELS = 64;

/**
 * A choice in which branches that start alike share that start: `ab|ac` becomes `a(b|c)`. With thousands of patterns,
 * that keeps the automaton's states small. The order of the branches is lost, so it suits only the longest match.
 */
export function sharingPrefixes(branches: readonly Node[]): Node {
  return merge(
    branches.map((branch) => (branch.kind === "sequence" ? branch.items : [branch])),
    0,
  );
}

/** The branches are the same before `at`. Plain characters and `.` are shared nodes, so they can be told by identity. */
function merge(branches: readonly (readonly Node[])[], at: number): Node {
  if (branches.length < MIN_BRANCHES || at === MAX_LEVELS)
    return choice(branches.map((items) => sequence(items.slice(at))));
  const byNext = Map.groupBy(branches, (items) => items[at]);
  return choice(Array.from(byNext, ([next, alike]) => sequence(next ? [next, merge(alike, at + 1)] : [])));
}
