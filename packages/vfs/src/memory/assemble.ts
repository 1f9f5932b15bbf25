// Builds a store's table from inodes that come from outside, and so cannot be trusted to form a tree.
import { Failure } from "@sandshell/bashkit-base";
import { type Inode, ROOT } from "./inode.ts";
import { InodeTable } from "./inode-table.ts";

const isFileName = (name: string): boolean => /^[^/\0]{1,255}$/.test(name) && name !== "." && name !== "..";

/** Fills in each folder's entries and every count of links, from the names that the inodes know themselves by. */
export function assemble(inodes: readonly Inode[]): InodeTable<Inode> {
  const table = new InodeTable<Inode>();
  for (const inode of inodes) {
    if (table.get(inode.id)) throw new Failure(`two files have the number ${inode.id}`);
    table.set(inode.id, inode);
  }
  if (table.get(ROOT)?.kind !== "directory") throw new Failure("there is no root folder");
  for (const inode of inodes) enter(table, inode);
  if (countReachable(table) !== inodes.filter(({ kind }) => kind === "directory").length) {
    throw new Failure("a folder is inside itself");
  }
  return table;
}

function enter(table: InodeTable<Inode>, inode: Inode): void {
  const names = inode.names();
  const isFolder = inode.kind === "directory";
  if (isFolder ? names.length !== Number(inode.id !== ROOT) : names.length === 0) {
    throw new Failure(`file ${inode.id} cannot have ${names.length} names`);
  }
  if (!isFolder) inode.links = names.length;
  for (const [id, name] of names) {
    const folder = table.get(id);
    if (folder?.kind !== "directory") throw new Failure(`file ${inode.id} is in no folder`);
    if (!isFileName(name) || folder.entries?.has(name)) throw new Failure(`file ${inode.id} has an impossible name`);
    folder.entries = (folder.entries ?? new Map()).set(name, inode.id);
    if (isFolder) folder.links++;
  }
}

/** Each folder has one name, so this ends, and misses just those that are in a cycle or below one. */
function countReachable(table: InodeTable<Inode>): number {
  const folders = [table.get(ROOT)!];
  for (const { entries, links } of folders) {
    for (const id of links > 2 ? entries!.values() : []) {
      const inode = table.get(id)!;
      if (inode.kind === "directory") folders.push(inode);
    }
  }
  return folders.length;
}
