// An overlay reads the store below it without waiting.
import type { MaybePromise } from "@sandshell/bashkit-base";
import type { Backend, NodeInfo } from "../backend.ts";
import { componentsOf } from "../paths.ts";

/** A backend that answers at once. */
export type ImmediateBackend = {
  [Name in keyof Backend]: NonNullable<Backend[Name]> extends (...args: infer Args) => MaybePromise<infer Result>
    ? (...args: Args) => Result
    : never;
};

const CHUNK = 65_536;

/** The node at a path below the root. No symlink is followed. */
export function nodeAt(backend: ImmediateBackend, path: string): NodeInfo | undefined {
  let node: NodeInfo | undefined = backend.root();
  for (const name of componentsOf(path)) node = node?.kind === "directory" ? backend.lookup(node.id, name) : undefined;
  return node;
}

export function* chunksOf(backend: ImmediateBackend, { id }: NodeInfo): Generator<string, void> {
  backend.open(id, false);
  try {
    for (let offset = 0; ;) {
      const chunk = backend.read(id, offset, CHUNK);
      if (chunk === "") return;
      offset += chunk.length;
      yield chunk;
    }
  } finally {
    backend.close(id);
  }
}

/** A file's bytes, or where a symlink points. */
export const textOf = (backend: ImmediateBackend, node: NodeInfo): string =>
  node.kind === "file" ? [...chunksOf(backend, node)].join("") : (node.target ?? "");
