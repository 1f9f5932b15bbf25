// The files are stored as the inode table is, so a commit hashes only the branches that have changed since the last.
import { detach, ENTRY_BYTES, Failure, type Quota } from "@sandshell/bashkit-base";
import { Contents, Inode, type MemoryBackend, type NodeKind } from "@sandshell/bashkit-vfs";
import { type Fields, listField, textField } from "./fields.ts";
import type { Hashed, ObjectReader, ObjectWriter, StoredObject } from "./objects.ts";

const KINDS: readonly NodeKind[] = ["file", "directory", "symlink", "fifo"];
/** A longer block is an object of its own, which copies of a file and later commits share. */
const LONGEST_INLINE = 1024;
export const MAX_INODE = 2 ** 31;
const MAX_DEPTH = 7;
/** No table owns a restored inode, so each copies one before changing it. */
const NOBODY = {};

const hashedBranches = new WeakMap<object, Hashed>();

export function writeFiles(store: MemoryBackend, writer: ObjectWriter): Hashed {
  return store.inodes.fold(
    hashedBranches,
    (inodes) => writeInodes(inodes, writer),
    // A table never gets lower, so the same files may lie under any number of single branches.
    (parts) => (parts.length === 1 ? parts[0]! : writer.add("branch", parts, noFields)),
  );
}

const noFields = (): string => "";

function writeInodes(all: readonly Inode[], writer: ObjectWriter): Hashed {
  const inodes = all.filter(({ links }) => links > 0);
  const blocks: Hashed[] = [];
  for (const { contents } of inodes) {
    if (contents && contents.stored > LONGEST_INLINE) writeBlocks(contents, writer, blocks);
  }
  return writer.add("inodes", blocks, () => listField(inodes, inodeFields));
}

function writeBlocks(contents: Contents, writer: ObjectWriter, blocks: Hashed[]): void {
  contents.blockIds ??= new Map();
  for (const [offset, data] of contents.blocks()) {
    if (data.length <= LONGEST_INLINE) continue;
    const block = writer.add("block", [], () => textField(data), contents.blockIds.get(offset));
    contents.blockIds.set(offset, block.id);
    blocks.push(block);
  }
}

function inodeFields(inode: Inode): string {
  const { id, kind, mode, atime, mtime, ctime, contents } = inode;
  const names = listField(inode.names(), nameFields);
  const common = `${id} ${KINDS.indexOf(kind)} ${mode} ${atime} ${mtime} ${ctime} ${names}`;
  if (kind === "symlink") return common + textField(inode.target!);
  return kind === "file" ? `${common}${inode.size} ${listField(contents?.blocks() ?? [], blockFields)}` : common;
}

const nameFields = ([folder, name]: [number, string]): string => `${folder} ${textField(name)}`;

/** An empty text stands for the next of the object's parts. */
const blockFields = ([offset, data]: [number, string]): string =>
  `${offset} ${textField(data.length > LONGEST_INLINE ? "" : data)}`;

/** Reads inodes one at a time, so that the quota stops a bomb before it has gone off. */
export class InodeReader {
  private readonly visited = new Set<string>();
  private readonly blocks = new Map<string, string>();

  constructor(
    private readonly objects: ObjectReader,
    private readonly quota: Quota,
    private readonly nextId: number,
  ) {}

  *read(id: string, depth = 0): Generator<Inode> {
    if (depth > MAX_DEPTH || this.visited.has(id)) throw new Failure("the branches do not form a tree");
    this.visited.add(id);
    const object = this.objects.read(id, "branch", "inodes");
    if (object.kind === "branch") for (const part of object.parts) yield* this.read(part, depth + 1);
    else yield* this.inodesIn(object);
    object.fields.end();
  }

  private *inodesIn({ fields, parts }: StoredObject): Generator<Inode> {
    const blockIds = parts.values();
    for (let left = fields.count(); left > 0; left--) yield this.inode(fields, blockIds);
    if (!blockIds.next().done) throw new Failure("a block belongs to no file");
  }

  private inode(fields: Fields, blockIds: Iterator<string, undefined>): Inode {
    const id = fields.integer(this.nextId - 1);
    const kind = KINDS[fields.integer(KINDS.length - 1)]!;
    const mode = fields.integer(0o7777);
    const atime = fields.number();
    const mtime = fields.number();
    const ctime = fields.number();
    const count = fields.count();
    this.quota.admit(count * ENTRY_BYTES);
    const names: [number, string][] = [];
    while (names.length < count) names.push([fields.integer(MAX_INODE), detach(fields.text())]);
    const target = kind === "symlink" ? detach(fields.textWithoutNul()) : undefined;
    if (id === 0 || target === "") throw new Failure(`file ${id} is impossible`);
    const inode = new Inode(NOBODY, id, kind, mode, target, ctime);
    inode.atime = atime;
    inode.mtime = mtime;
    for (const [folder, name] of names) inode.addName(folder, name);
    if (kind === "file") inode.contents = this.contents(fields, blockIds);
    return inode;
  }

  private contents(fields: Fields, blockIds: Iterator<string, undefined>): Contents {
    const contents = new Contents();
    const size = fields.integer(Number.MAX_SAFE_INTEGER);
    for (let left = fields.count(); left > 0; left--) {
      const offset = fields.integer(size);
      const data = detach(fields.text()) || this.block(blockIds.next().value);
      if (offset < contents.size || data === "" || offset + data.length > size)
        throw new Failure("a block is out of place");
      contents.adopt(offset, data, this.quota);
    }
    contents.truncate(size, this.quota);
    return contents;
  }

  private block(id: string | undefined): string {
    if (id === undefined) throw new Failure("a file lacks a block");
    return this.blocks.getOrInsertComputed(id, () => {
      const { fields } = this.objects.read(id, "block");
      const text = fields.text();
      fields.end();
      return text;
    });
  }
}
