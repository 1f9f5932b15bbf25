import {
  compileGlob,
  ENTRY_BYTES,
  type Glob,
  type GlobOptions,
  hasGlobChars,
  type Meter,
  type Task,
  unescapeGlob,
} from "@sandshell/bashkit-base";
import { asSystemError, type NodeKind } from "@sandshell/bashkit-vfs";
import type { Shell } from "../state/shell.ts";

export interface PathnameSettings {
  readonly glob: GlobOptions;
  readonly globstar: boolean;
  /** A pattern that starts with a dot may match `.` and `..`. */
  readonly dots: boolean;
}

/** All that matching needs of a filesystem, which may be another machine's. */
interface Searchable {
  find(path: string, follow?: boolean): Task<{ readonly kind: NodeKind } | undefined>;
  list(path: string): Task<string[]>;
}

/** The paths that a pattern matches under the shell's options, sorted. */
export function* expandPathname(shell: Shell, pattern: string): Task<string[]> {
  const { shopt, process } = shell;
  const ignored = ignorePatterns(shell);
  const period = !shopt.dotglob && ignored.length === 0;
  const glob = { extglob: shopt.extglob, ignoreCase: shopt.nocaseglob, period, bytes: shell.byteLocale };
  const dots = !shopt.globskipdots && ignored.length === 0;
  const paths = yield* matchPaths(process.files, process, pattern, { glob, globstar: shopt.globstar, dots });
  if (ignored.length === 0) return paths;
  const kept: string[] = [];
  for (const path of paths) if (!(yield* isIgnored(shell, path, ignored))) kept.push(path);
  return kept;
}

/** The paths that a pattern matches, sorted. */
export function* matchPaths(fs: Searchable, meter: Meter, pattern: string, settings: PathnameSettings): Task<string[]> {
  const components = splitOutsideGroups(pattern, "/");
  // Each path ends with its slash, but for the last component's.
  let paths = [""];
  for (const [index, component] of components.entries()) {
    const slash = index < components.length - 1 ? "/" : "";
    const found = new Found(meter);
    if (component === "**" && settings.globstar) {
      if (slash && components[index + 1] === "**") continue;
      for (const folder of paths)
        yield* descend(fs, folder, slash, !settings.glob.period, index > 0 || components[1] === "", found);
    } else if (hasGlobChars(component, settings.glob.extglob === true)) {
      const dots = settings.dots && /^\\?\./.test(component) ? [".", ".."] : [];
      const glob = compileGlob(component, settings.glob);
      for (const folder of paths) {
        for (const name of [...dots, ...(yield* namesIn(fs, folder))]) {
          if (yield* glob.matches(name, meter)) found.add(folder + name + slash);
        }
      }
    } else {
      const name = unescapeGlob(component);
      for (const folder of paths) if (slash || (yield* fs.find(folder + name, false))) found.add(folder + name + slash);
    }
    paths = found.paths;
  }
  return [...new Set(paths)].filter(Boolean).sort();
}

class Found {
  readonly paths: string[] = [];
  private bytes = 0;

  constructor(private readonly meter: Meter) {}

  add(path: string): void {
    this.bytes += path.length + ENTRY_BYTES;
    this.meter.admit(this.bytes);
    this.paths.push(path);
  }
}

function* namesIn(fs: Searchable, folder: string): Task<string[]> {
  if ((yield* fs.find(folder || "."))?.kind !== "directory") return [];
  try {
    return yield* fs.list(folder || ".");
  } catch (thrown) {
    asSystemError(thrown);
    return [];
  }
}

/**
 * `**`: the folder and all below it, or with `slash` only the folders. It does not go down through symlinks, though
 * one may be its last step, unless the pattern starts with it and goes on.
 */
function* descend(
  fs: Searchable,
  start: string,
  slash: string,
  showHidden: boolean,
  takesLinks: boolean,
  found: Found,
): Task<void> {
  if (start && !(yield* fs.find(start))) return;
  found.add(start);
  const folders = [start];
  for (const folder of folders) {
    for (const name of yield* namesIn(fs, folder)) {
      if (name[0] === "." && !showHidden) continue;
      const kind = (yield* fs.find(folder + name, false))?.kind;
      if (kind === "directory") folders.push(`${folder}${name}/`);
      if (kind === "directory" || !slash || (kind === "symlink" && takesLinks)) found.add(folder + name + slash);
    }
  }
}

function ignorePatterns(shell: Shell): Glob[] {
  const options = { extglob: shell.shopt.extglob, ignoreCase: shell.shopt.nocaseglob, pathname: true };
  const patterns = splitOutsideGroups(shell.setting("GLOBIGNORE") ?? "", ":");
  return patterns.filter(Boolean).map((pattern) => compileGlob(pattern, options));
}

function* isIgnored(shell: Shell, path: string, patterns: readonly Glob[]): Task<boolean> {
  for (const pattern of patterns) if (yield* pattern.matches(path, shell.process)) return true;
  return false;
}

/** A slash or a colon inside `@(…)`, or a colon inside `[[:alpha:]]`, separates nothing. */
function splitOutsideGroups(pattern: string, separator: "/" | ":"): string[] {
  const pieces = [""];
  let depth = 0;
  for (const [token] of pattern.matchAll(/\\.|[@*+?!]\(|\[:[a-z]+:\]|./gs)) {
    if (token.length === 2 && token[0] !== "\\") depth++;
    else if (token === ")" && depth > 0) depth--;
    if (depth === 0 && (token === separator || (token === "\\/" && separator === "/"))) pieces.push("");
    else pieces[pieces.length - 1] += token;
  }
  return pieces;
}
