// An overlay's changes as `git diff --binary` would give them.
import {
  diffLines,
  escapeInOctal,
  finish,
  fromUnicode,
  groupHunks,
  indexLines,
  toUnicode,
  UNMETERED,
  unifiedHeader,
  unifiedLines,
} from "@sandshell/bashkit-base";
import { componentsOf, type Layers, type Stamp, textOf } from "@sandshell/bashkit-vfs";
import { binaryPatch } from "./binary-patch.ts";
import { changesIn, type Edit, originalText } from "./changes.ts";
import { isGitFolder } from "./hazards.ts";

const CONTEXT = 3;
const SYMLINK = "120000";

/** One side of a change, as git would store it. */
interface Blob {
  readonly mode: string;
  readonly text: string;
}

/** git has no form for folders, FIFOs, most mode bits or what lies in `.git`, so those are left out. */
export function patchOf(layers: Layers): string {
  const edits = changesIn(layers).filter(({ path }) => !componentsOf(path).some(isGitFolder));
  // Holes and hard links let a few bytes of memory stand for any size.
  const size = edits.reduce((sum, { before, after }) => sum + sizeOf(before) + sizeOf(after), 0);
  if (size > layers.quota.limit)
    throw new RangeError(
      `the patch would cover ${size} bytes, over the limit of ${layers.quota.limit}; maxMemory raises it`,
    );
  return toUnicode(edits.map((edit) => patchEdit(layers, edit)).join(""));
}

const isTracked = (node: Stamp | undefined): node is Stamp => node?.kind === "file" || node?.kind === "symlink";
const sizeOf = (node: Stamp | undefined): number => (isTracked(node) ? node.size : 0);
const modeOf = ({ kind, mode }: Stamp): string => (kind === "symlink" ? SYMLINK : mode & 0o100 ? "100755" : "100644");

function patchEdit(layers: Layers, edit: Edit): string {
  const { path } = edit;
  const before = isTracked(edit.before) ? { mode: modeOf(edit.before), text: textBefore(layers, edit) } : undefined;
  const after = isTracked(edit.after)
    ? { mode: modeOf(edit.after), text: textOf(layers.upper, edit.after) }
    : undefined;
  if (before && after && (before.mode === SYMLINK) !== (after.mode === SYMLINK))
    return patchFile(path, before, undefined) + patchFile(path, undefined, after);
  return patchFile(path, before, after);
}

function textBefore(layers: Layers, edit: Edit): string {
  const text = originalText(layers, edit);
  if (text !== undefined) return text;
  throw new Error(`cannot make a patch: ${toUnicode(edit.path.slice(1))} has changed on disk meanwhile`);
}

function patchFile(path: string, before: Blob | undefined, after: Blob | undefined): string {
  const [oldName, newName] = [quoted(`a${path}`), quoted(`b${path}`)];
  const header = `diff --git ${oldName} ${newName}\n${modeLines(before?.mode, after?.mode)}`;
  const [oldText, newText] = [before?.text ?? "", after?.text ?? ""];
  if (oldText === newText) return before?.mode === after?.mode ? "" : header;
  if (!isText(oldText) || !isText(newText)) return header + binaryPatch(before?.text, after?.text);
  return `${header}--- ${before ? oldName : "/dev/null"}\n+++ ${after ? newName : "/dev/null"}\n${hunks(oldText, newText)}`;
}

function modeLines(before: string | undefined, after: string | undefined): string {
  if (before === after) return "";
  if (!before) return `new file mode ${after}\n`;
  return after ? `old mode ${before}\nnew mode ${after}\n` : `deleted file mode ${before}\n`;
}

function hunks(oldText: string, newText: string): string {
  const before = finish(indexLines(oldText, UNMETERED));
  const after = finish(indexLines(newText, UNMETERED));
  const changes = finish(diffLines(before, after, UNMETERED));
  return Array.from(
    groupHunks(changes, before, after, CONTEXT),
    (hunk) => `${unifiedHeader(hunk)}\n${[...unifiedLines(hunk, before, after)].join("")}`,
  ).join("");
}

/** The patch is handed over as a string, which only UTF-8 would survive. */
const isText = (bytes: string): boolean => !bytes.includes("\0") && fromUnicode(toUnicode(bytes)) === bytes;

function quoted(name: string): string {
  const escaped = name.replace(/[^ -~]|["\\]/g, escapeInOctal);
  return escaped === name && !name.includes(" ") ? name : `"${escaped}"`;
}
