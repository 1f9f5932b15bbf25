import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { type Bash, FileError, type InvokeOptions } from "@sandshell/bashkit";
import {
  BaseSandbox,
  type EditResult,
  type ExecuteResponse,
  type FileDownloadResponse,
  type FileOperationError,
  type FileUploadResponse,
} from "deepagents";

/** Why a file tool could not do its job, in words for the model. */
export class Refusal extends Error {}

/** Deep Agents gives a backend no signal or context, but the graph that is calling has them. */
export function currentCall(): InvokeOptions {
  const { signal, context } = AsyncLocalStorageProviderSingleton.getRunnableConfig() ?? {};
  return { signal, context };
}

/** Deep Agents' own file tools, which it builds on `find`, `grep` and `awk`. */
export class FileTools extends BaseSandbox {
  constructor(
    readonly id: string,
    private readonly bash: Bash,
  ) {
    super();
  }

  /** The output is parsed, so it must be whole. A new shell keeps out the model's functions, and takes any `exit`. */
  async execute(command: string): Promise<ExecuteResponse> {
    const script = 'command -p env -i PATH=/usr/bin bash -c "$1"';
    const { stdout, stderr, exitCode, error, stdoutTruncated } = await this.bash.execute(script, {
      ...currentCall(),
      args: [command],
    });
    if (error) throw new Refusal(error);
    if (stdoutTruncated) throw new Refusal("there is too much output: ask for less");
    return { output: stdout + stderr, exitCode, truncated: false };
  }

  uploadFiles(files: [string, Uint8Array][]): Promise<FileUploadResponse[]> {
    const upload = ([path, content]: [string, Uint8Array]): Promise<FileUploadResponse> =>
      this.bash.promises.writeFile(path, content).then(
        () => ({ path, error: null }),
        (error) => ({ path, error: codeOf(error) }),
      );
    return Promise.all(files.map(upload));
  }

  downloadFiles(paths: string[]): Promise<FileDownloadResponse[]> {
    const download = (path: string): Promise<FileDownloadResponse> =>
      this.bash.promises.readFileBytes(path).then(
        (content) => ({ path, content, error: null }),
        (error) => ({ path, content: null, error: codeOf(error) }),
      );
    return Promise.all(paths.map(download));
  }

  /** The inherited one drops a BOM, spoils bytes that are not UTF-8, and expands `$&` in the new text. */
  override async edit(path: string, oldText: string, newText: string, replaceAll = false): Promise<EditResult> {
    const text = strictText(await this.bash.promises.readFileBytes(path), path);
    if (oldText === "" && text !== "") throw new Refusal("the text to replace may be empty only if the file is");
    const pieces = oldText === "" ? ["", ""] : text.split(oldText);
    const occurrences = pieces.length - 1;
    if (occurrences === 0) {
      const hint = oldText.includes("\n") && text.includes("\r\n") ? ", whose lines end in CRLF" : "";
      throw new Refusal(`the text to replace is not in ${path}${hint}`);
    }
    if (occurrences > 1 && !replaceAll)
      throw new Refusal(`the text occurs ${occurrences} times in ${path}: give more of it, or set replace_all`);
    await this.bash.promises.writeFile(path, pieces.join(newText));
    return { path, occurrences };
  }
}

function strictText(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Refusal(`${path} is not UTF-8 text: edit it with sed`);
  }
}

function codeOf(error: unknown): FileOperationError {
  if (!(error instanceof FileError)) throw error;
  if (error.code === "ENOENT") return "file_not_found";
  if (error.code === "EISDIR") return "is_directory";
  // The protocol has no code for a full disk.
  return ["EACCES", "EPERM", "EROFS", "ENOSPC"].includes(error.code) ? "permission_denied" : "invalid_path";
}
