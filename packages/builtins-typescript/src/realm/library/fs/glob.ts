import { unavailable } from "../../errors.ts";
import { host } from "../../host.ts";
import { path } from "../path.ts";
import { type PathLike, pathOf } from "./paths.ts";
import { Dirent, kindAt } from "./stats.ts";

export interface GlobOptions {
  readonly cwd?: PathLike;
  readonly exclude?: readonly string[] | ((entry: string | Dirent) => unknown);
  readonly withFileTypes?: boolean;
  readonly followSymlinks?: boolean;
}

/** How far each pattern has got, as the names that it has left. */
type Remainders = (readonly string[])[];

/** In Node's order: what a folder holds, and then its subfolders from the last. */
export function globSync(patterns: string | readonly string[], options: GlobOptions = {}): (string | Dirent)[] {
  const { cwd = path.resolve(), exclude = [], withFileTypes, followSymlinks } = options;
  if (followSymlinks) throw unavailable("The option 'followSymlinks'");
  const root = pathOf(cwd, "options.cwd");
  const kindOf = (name: string, follow: boolean): unknown => kindAt(path.resolve(root, name), follow);
  const entryOf = (name: string): string | Dirent => {
    const file = path.isAbsolute(name) ? name : path.join(root, name);
    return withFileTypes ? new Dirent(path.basename(file), path.dirname(file), kindAt(file, false)!) : name;
  };
  // Node gives a function the bare name too.
  const isExcluded = (name: string): unknown =>
    typeof exclude === "function"
      ? exclude(entryOf(name)) || (!withFileTypes && name.includes("/") && exclude(path.basename(name)))
      : exclude.some((pattern) => host.matchGlob([name, `${name}/`], pattern.replace(/^\.\//, "")).length > 0);

  const found = new Set<string>();
  const pending: [folder: string, remainders: Remainders][] = [patterns]
    .flat()
    .flatMap(withoutBraces)
    .map((pattern) => [pattern.startsWith("/") ? "/" : ".", [pattern.replace(/^\/+/, "").split(/\/+/)]]);
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [folder, remainders] = next;
    const below = new Map<string, Remainders>();
    const reach = (name: string, rest: readonly string[]): void => {
      const file = path.join(folder, name);
      if (isExcluded(file)) return;
      if (rest.length === 0) found.add(file);
      else if (kindOf(file, true) === "directory") below.set(file, [...(below.get(file) ?? []), rest]);
    };
    let listed: string[] | undefined;
    const names = (): string[] => (listed ??= namesIn(path.resolve(root, folder)));
    for (const remainder of remainders) {
      const [part = "", ...rest] = remainder;
      if (part === "") found.add(folder);
      else if (part === "**") {
        remainders.push(rest);
        for (const name of names().filter((it) => !it.startsWith("."))) {
          if (kindOf(path.join(folder, name), false) === "directory") reach(name, remainder);
          else if (rest.length === 0) reach(name, rest);
        }
      } else if (/[*?[({]/.test(part)) for (const name of host.matchGlob(names(), part)) reach(name, rest);
      else if (kindOf(path.join(folder, part), false)) reach(part, rest);
    }
    for (const entry of below) pending.push(entry);
  }
  return Array.from(found, entryOf);
}

function namesIn(folder: string): string[] {
  try {
    return host.list(folder);
  } catch {
    return [];
  }
}

/** Only those that hold a slash, since Node's matcher takes the others. */
function withoutBraces(pattern: string): string[] {
  const [, before, choices, after] = /^(.*?)\{([^{}]*\/[^{}]*)\}(.*)$/s.exec(pattern) ?? [];
  return choices?.includes(",")
    ? choices.split(",").flatMap((choice) => withoutBraces(before + choice + after))
    : [pattern];
}
