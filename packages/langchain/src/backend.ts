import { type BashTool, FileError, formatOutput } from "@sandshell/bashkit";
import type {
  DeleteResult,
  EditResult,
  ExecuteResponse,
  FileDownloadResponse,
  FileUploadResponse,
  GlobResult,
  GrepResult,
  LsResult,
  ReadRawResult,
  ReadResult,
  SandboxBackendProtocolV2,
  WriteResult,
} from "deepagents";
import { currentCall, FileTools, Refusal } from "./file-tools.ts";

/** A Deep Agents sandbox. Its operations take turns, so parallel edits of one file all land. */
export class BashkitBackend implements SandboxBackendProtocolV2 {
  readonly id: string = `bashkit-${crypto.randomUUID()}`;
  readonly #files: FileTools;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(readonly bash: BashTool) {
    this.#files = new FileTools(this.id, bash);
  }

  execute(commands: string): Promise<ExecuteResponse> {
    return this.#inTurn(async () => {
      const output = await this.bash.invoke({ commands }, currentCall());
      // Deep Agents adds the status itself, and an output that was cut says so in place.
      return { output: formatOutput({ ...output, exit_code: 0 }), exitCode: output.exit_code, truncated: false };
    });
  }

  ls(path: string): Promise<LsResult> {
    return this.#attempt(path, () => this.#files.ls(path));
  }

  read(path: string, offset?: number, limit?: number): Promise<ReadResult> {
    return this.#attempt(path, () => this.#files.read(path, offset, limit));
  }

  readRaw(path: string): Promise<ReadRawResult> {
    return this.#attempt(path, () => this.#files.readRaw(path));
  }

  grep(pattern: string, path?: string | null, glob?: string | null, maxCount?: number | null): Promise<GrepResult> {
    return this.#attempt(path, () => this.#files.grep(pattern, path ?? "/", glob, maxCount));
  }

  glob(pattern: string, path?: string): Promise<GlobResult> {
    return this.#attempt(path, () => this.#files.glob(pattern, path));
  }

  write(path: string, content: string): Promise<WriteResult> {
    return this.#attempt(undefined, () => this.#files.write(path, content));
  }

  edit(path: string, oldText: string, newText: string, replaceAll?: boolean): Promise<EditResult> {
    return this.#attempt(path, () => this.#files.edit(path, oldText, newText, replaceAll));
  }

  delete(path: string): Promise<DeleteResult> {
    return this.#attempt(undefined, () => this.#files.delete(path));
  }

  uploadFiles(files: [string, Uint8Array][]): Promise<FileUploadResponse[]> {
    return this.#inTurn(() => this.#files.uploadFiles(files));
  }

  downloadFiles(paths: string[]): Promise<FileDownloadResponse[]> {
    return this.#inTurn(() => this.#files.downloadFiles(paths));
  }

  /** A path that must exist is looked at first: the commands would find nothing there, and not say why. */
  #attempt<Result>(
    existing: string | null | undefined,
    work: () => Promise<Result>,
  ): Promise<Result | { error: string }> {
    return this.#inTurn(async () => {
      try {
        if (existing) await this.bash.promises.stat(existing);
        return await work();
      } catch (error) {
        if (error instanceof FileError || error instanceof Refusal) return { error: error.message };
        throw error;
      }
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
