import { type Inode, ROOT } from "./inode.ts";
import type { InodeTable } from "./inode-table.ts";

/**
 * Every path of `table` at which `other` may have something else. Between forks, that takes time in proportion to
 * what either has changed.
 */
export function unsharedPaths(table: InodeTable<Inode>, other: InodeTable<Inode>): Set<string> {
  const paths = new Set<string>();
  const moved: [Inode, string][] = [];
  for (const inode of table.unsharedWith(other)) {
    if (inode.id === ROOT) paths.add("/");
    for (const [folder, name] of inode.names()) {
      const path = `${pathOf(table, folder)}/${name}`;
      paths.add(path);
      const twin = other.get(inode.id);
      if (inode.entries && (twin?.folder !== folder || twin.name !== name)) moved.push([inode, path]);
    }
  }
  // What is below a folder that has moved is the same inode, at another path.
  const visited = new Set<Inode>();
  for (const [folder, path] of moved) {
    if (visited.has(folder)) continue;
    visited.add(folder);
    for (const [name, id] of folder.entries!) {
      const inode = table.get(id)!;
      paths.add(`${path}/${name}`);
      if (inode.entries) moved.push([inode, `${path}/${name}`]);
    }
  }
  return paths;
}

function pathOf(table: InodeTable<Inode>, folder: number): string {
  let path = "";
  for (let inode = table.get(folder)!; inode.id !== ROOT; inode = table.get(inode.folder)!) {
    path = `/${inode.name}${path}`;
  }
  return path;
}
