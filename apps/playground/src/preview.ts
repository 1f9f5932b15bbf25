// What the viewer shows of a file or of a change. The sandbox's own diff and xxd do the work.
import { Bash, FileError } from "@sandshell/bashkit";
import { counted, sizeOf, visible } from "./text.ts";
import type { Change, Step } from "./timeline.ts";

const MAX_ROWS = 1000;
const MAX_TEXT_BYTES = 2 ** 17;
const MAX_DUMP_BYTES = 1024;
const MAX_DIFF_BYTES = 2 ** 22;

export interface Row {
  readonly kind: "plain" | "added" | "removed" | "remark";
  readonly text: string;
  readonly number?: number;
}

export interface Preview {
  readonly rows: readonly Row[];
  /** The whole file, if there is one. */
  readonly bytes?: Uint8Array;
}

const remark = (text: string): Row => ({ kind: "remark", text });
const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));

export function previewFile(session: Bash, path: string): Promise<Preview> {
  return explainingErrors(async () => {
    const { fileType, mode } = session.stat(path);
    if (fileType !== "file") return { rows: [remark(`A ${fileType}, with mode ${mode.toString(8)}.`)] };
    const bytes = session.readFileBytes(path);
    return { bytes, rows: bytes.length === 0 ? [remark("An empty file.")] : await rowsOf(bytes) };
  });
}

export function previewChange({ before, after }: Step, { kind, path }: Change): Promise<Preview> {
  return explainingErrors(async () => {
    if (kind !== "modified") {
      const { bytes, rows } = await previewFile(kind === "added" ? after : before, path);
      return { bytes, rows: rows.map((row) => (row.number ? { ...row, kind } : row)) };
    }
    const [old, now] = [before.stat(path), after.stat(path)];
    const modes = old.mode === now.mode ? [] : [remark(`Mode ${old.mode.toString(8)} → ${now.mode.toString(8)}`)];
    if (old.fileType !== "file" || now.fileType !== "file")
      return { rows: [...modes, ...(await previewFile(after, path)).rows] };
    const bytes = after.readFileBytes(path);
    return { bytes, rows: [...modes, ...(await diffRows(before.readFileBytes(path), bytes))] };
  });
}

async function explainingErrors(preview: () => Promise<Preview>): Promise<Preview> {
  try {
    return await preview();
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { rows: [remark(visible(error.message))] };
  }
}

const isBinary = (bytes: Uint8Array): boolean => bytes.subarray(0, MAX_TEXT_BYTES).includes(0);

async function rowsOf(bytes: Uint8Array): Promise<Row[]> {
  if (isBinary(bytes)) {
    const { stdout } = await new Bash().execute("xxd", { stdin: bytes.subarray(0, MAX_DUMP_BYTES) });
    const rows = linesOf(stdout).map((text): Row => ({ kind: "plain", text }));
    return cut(rows, bytes.length > MAX_DUMP_BYTES);
  }
  const lines = linesOf(new TextDecoder().decode(bytes.subarray(0, MAX_TEXT_BYTES)));
  const rows = lines.map((text, index): Row => ({ kind: "plain", text, number: index + 1 }));
  return cut(rows, bytes.length > MAX_TEXT_BYTES);
}

async function diffRows(old: Uint8Array, now: Uint8Array): Promise<Row[]> {
  if (isBinary(old) || isBinary(now) || old.length + now.length > MAX_DIFF_BYTES)
    return [remark(`Binary, or too large to compare here: ${sizeOf(old.length)} → ${sizeOf(now.length)}`)];
  const scratch = new Bash({ files: { old, now }, maxOutputBytes: MAX_TEXT_BYTES });
  const { stdout, stdoutTruncated, error } = await scratch.execute("diff -au old now | tail -n +3");
  if (error) return [remark(error)];
  let number = 0;
  const rows = linesOf(stdout).map((line): Row => {
    const text = line.slice(1);
    if (line.startsWith("-")) return { kind: "removed", text };
    if (/^[+ ]/.test(line)) return { kind: line.startsWith("+") ? "added" : "plain", text, number: number++ };
    if (line.startsWith("@")) number = Number(/\+(\d+)/.exec(line)?.[1]);
    return remark(line);
  });
  return cut(rows, stdoutTruncated);
}

function cut(rows: Row[], isPartial: boolean): Row[] {
  if (!isPartial && rows.length <= MAX_ROWS) return rows;
  const shown = rows.slice(0, MAX_ROWS);
  return [...shown, remark(`There is more after ${counted(shown.length, "line")}. Use the terminal, or download it.`)];
}
