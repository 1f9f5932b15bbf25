import type { Backend, NodeInfo } from "./backend.ts";
import { SystemError } from "./errors.ts";

export interface FixedEntry {
  /** Relative to the root, after the entry for its folder. */
  readonly path: string;
  readonly kind: NodeInfo["kind"];
  readonly mode: number;
  readonly target?: string;
  readonly text?: string;
}

const ROOT: FixedEntry = { path: "", kind: "directory", mode: 0o755 };

/** A tree that never changes, such as /dev and /usr/bin, so that every session can share one. */
export class FixedBackend implements Backend {
  private readonly nodes: NodeInfo[] = [];
  private readonly texts: string[] = [];
  private readonly folders = new Map<number, Map<string, NodeInfo>>();

  constructor(entries: Iterable<FixedEntry>) {
    const folderAt = new Map<string, Map<string, NodeInfo>>();
    for (const { path, kind, mode, target, text = "" } of [ROOT, ...entries]) {
      const node = {
        id: this.nodes.length + 1,
        kind,
        mode,
        target,
        size: text.length,
        links: 1,
        atime: 0,
        mtime: 0,
        ctime: 0,
      };
      this.nodes.push(node);
      this.texts.push(text);
      const slash = path.lastIndexOf("/");
      folderAt.get(path.slice(0, Math.max(slash, 0)))?.set(path.slice(slash + 1), node);
      if (kind !== "directory") continue;
      folderAt.set(path, new Map());
      this.folders.set(node.id, folderAt.get(path)!);
    }
  }

  root(): NodeInfo {
    return this.nodes[0]!;
  }

  stat(id: number): NodeInfo | undefined {
    return this.nodes[id - 1];
  }

  lookup(folder: number, name: string): NodeInfo | undefined {
    return this.folders.get(folder)?.get(name);
  }

  list(folder: number): string[] {
    return [...this.folders.get(folder)!.keys()];
  }

  read(id: number, offset: number, length: number): string {
    return this.texts[id - 1]!.slice(offset, offset + length);
  }

  open(): void {}
  close(): void {}

  readonly create = refuse;
  readonly link = refuse;
  readonly remove = refuse;
  readonly rename = refuse;
  readonly write = refuse;
  readonly truncate = refuse;
  readonly update = refuse;
}

function refuse(): never {
  throw new SystemError("EROFS");
}
