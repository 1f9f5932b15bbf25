// Files from the visitor's own machine.
import { type Bash, FileError } from "@sandshell/bashkit";
import { MAX_MEMORY } from "./sample.ts";
import type { Shell } from "./shell.ts";
import { counted, shortPath, sizeOf, visible } from "./text.ts";

const MAX_BYTES = MAX_MEMORY / 2;
const MAX_FILES = 10_000;

/** A path below the working folder, and what goes there. */
export type Upload = readonly [path: string, file: Blob];

/** Puts files in the working folder, as one step. Gives a sentence about how it went. */
export async function addFiles(shell: Shell, source: AsyncIterable<Upload> | Iterable<Upload>): Promise<string> {
  const files: [string, Uint8Array][] = [];
  let total = 0;
  for await (const [path, file] of source) {
    total += file.size;
    if (total > MAX_BYTES || files.length === MAX_FILES)
      return `Nothing was added: the most at once is ${sizeOf(MAX_BYTES)}, in ${counted(MAX_FILES, "file")}.`;
    files.push([path, new Uint8Array(await file.arrayBuffer())]);
  }
  return shell.edit("Files from your device", (session) => write(session, files));
}

function write(session: Bash, files: readonly [string, Uint8Array][]): string {
  // A write that fails can leave a file cut short, so all of them are tried on a fork first.
  try {
    for (const target of [session.fork(), session]) for (const [path, bytes] of files) target.writeFile(path, bytes);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return `Nothing was added: ${visible(error.message)}.`;
  }
  return `Added ${counted(files.length, "file")} to ${shortPath(session.shellState().cwd)}.`;
}

/** What was dropped, with all that is in its folders. The browser allows this only during the event. */
export function droppedFiles({ items }: DataTransfer): AsyncIterable<Upload> {
  return filesIn(Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? []));
}

async function* filesIn(entries: readonly (FileSystemEntry | File)[]): AsyncGenerator<Upload> {
  for (const entry of entries) {
    if (entry instanceof File) yield [entry.name, entry];
    else if (entry.isFile) yield [entry.fullPath.slice(1), await fileOf(entry as FileSystemFileEntry)];
    else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      for (let batch = await nextBatch(reader); batch.length > 0; batch = await nextBatch(reader))
        yield* filesIn(batch);
    }
  }
}

const fileOf = (entry: FileSystemFileEntry): Promise<File> => new Promise((done, fail) => entry.file(done, fail));

const nextBatch = (reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> =>
  new Promise((done, fail) => reader.readEntries(done, fail));
