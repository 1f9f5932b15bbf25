// Changes that would let a script act on the host later, with nobody choosing to run anything.
import {
  componentsOf,
  dirName,
  type ImmediateBackend,
  isWithin,
  type Layers,
  type NodeInfo,
  nodeAt,
  normalizePath,
  textOf,
} from "@sandshell/bashkit-vfs";
import type { Edit } from "./changes.ts";

/** What git only reads as data. The rest of its folder can name a program, or another folder to take settings from. */
const GIT_DATA = /^(?:(?:refs|logs|objects(?!\/info\/.))(?:\/.*)?|index|packed-refs|[a-z_]*head|commit_editmsg)$/;
const GIT_SETTINGS = new Set([".gitconfig", ".githooks", ".husky"]);
/** Beside a HEAD, these make any folder a repository that git obeys. */
const BARE_SETTINGS = ["config", "commondir", "hooks"];
const HOOKS_PATH = /^[ \t]*hookspath[ \t]*=[ \t]*"?([^"\r\n]*?)"?[ \t\r]*$/m;
/** Zero-width characters, which HFS+ skips in names. */
const IGNORABLE = /\xe2\x80[\x8c-\x8f\xaa-\xae]|\xe2\x81[\xaa-\xaf]|\xef\xbb\xbf/g;
const MAX_SYMLINKS = 40;

/** As a host that ignores case would see it. */
const fold = (name: string): string =>
  name.replace(IGNORABLE, "").replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 32));

export const isGitFolder = (name: string): boolean => /^(?:\.git|git~1)$/.test(fold(name));

export class Hazards {
  /** Where the project's `core.hooksPath` points. */
  private readonly hooksFolder: string | undefined;

  constructor(private readonly layers: Layers) {
    const config = nodeAt(layers.lower, "/.git/config");
    const setting = config && HOOKS_PATH.exec(fold(textOf(layers.lower, config)))?.[1];
    this.hooksFolder = setting && normalizePath(setting);
  }

  /** Why a change is unsafe, if it is. */
  of({ path, after }: Edit): string | undefined {
    if (this.steersGit(path, after)) return "it is among git's hooks or configuration";
    return after?.kind === "symlink" && this.leadsOut(path, after.target!) ? "it is a link that leads out" : undefined;
  }

  private steersGit(path: string, after: NodeInfo | undefined): boolean {
    const names = componentsOf(fold(path));
    if (names.some((name) => GIT_SETTINGS.has(name))) return true;
    if (this.hooksFolder && isWithin(fold(path), this.hooksFolder)) return true;
    const gitFolder = names.findIndex(isGitFolder);
    if (gitFolder < 0) return this.steersBareRepository(componentsOf(path));
    const inside = names.slice(gitFolder + 1).join("/");
    return inside === "" ? after?.kind !== "directory" : after?.kind === "symlink" || !GIT_DATA.test(inside);
  }

  private steersBareRepository(names: readonly string[]): boolean {
    return names.some((name, depth) => {
      const has = (sibling: string): boolean => this.exists([...names.slice(0, depth), sibling].join("/"));
      return name === "HEAD" ? BARE_SETTINGS.some(has) : BARE_SETTINGS.includes(fold(name)) && has("HEAD");
    });
  }

  private exists(path: string): boolean {
    return (nodeAt(this.layers.upper, path) ?? nodeAt(this.layers.lower, path)) !== undefined;
  }

  private leadsOut(path: string, target: string): boolean {
    // Where `name/..` leads depends on what `name` is, which a later change could alter.
    const names = componentsOf(target);
    if (target.includes("\\") || names.some((name, at) => name === ".." && at > 0 && names[at - 1] !== ".."))
      return true;
    // Any other change may be refused, so the link must stay inside with those and without them.
    const { upper, lower } = this.layers;
    return [[upper, lower], [lower]].some((layers) => escapes(layers, componentsOf(dirName(path)), target));
  }
}

/** Follows a target from a folder as the host would. At each path, the first layer that has a node wins. */
function escapes(layers: readonly ImmediateBackend[], folder: string[], target: string): boolean {
  const pending = componentsOf(target);
  if (target.startsWith("/")) return true;
  for (let links = 0; pending.length > 0;) {
    const name = pending.shift()!;
    if (name === "..") {
      if (folder.pop() === undefined) return true;
      continue;
    }
    const node = layers.map((layer) => nodeAt(layer, [...folder, name].join("/"))).find(Boolean);
    if (node?.kind !== "symlink") folder.push(name);
    else if (node.target!.startsWith("/") || ++links > MAX_SYMLINKS) return true;
    else pending.unshift(...componentsOf(node.target!));
  }
  return false;
}
