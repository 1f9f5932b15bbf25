// Reads a patch. Its hunks and names are read by the code of our `patch`; the headers are git's own.
import { ENTRY_BYTES, Failure, indexLines, type Meter, PAUSE, type Task, timeZone } from "@sandshell/bashkit-base";
import {
  type Hunk,
  PatchSource,
  readGitNames,
  readHunk,
  readNamedFile,
  readWholeName,
} from "@sandshell/bashkit-builtins-coreutils";
import { error } from "../errors.ts";
import { type BinaryHunk, readBinaryHunk } from "./binary.ts";

export interface FilePatch {
  /** Undefined for a file that is created; `to` is so for one that is deleted. */
  from: string | undefined;
  to: string | undefined;
  oldMode?: number;
  newMode?: number;
  /** The start of the id of the blob that it was made from. */
  oldId?: string;
  newId?: string;

  isGit?: boolean;
  isCopy?: boolean;
  /** For a binary file: the way forward and the way back, if it has them. */
  binary?: readonly (BinaryHunk | undefined)[] | undefined;
  /** Each with the number of its header's line. */
  readonly hunks: (Hunk & { readonly line: number })[];
}

const FACT =
  /^(old mode|new mode|deleted file mode|new file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) ([^\r\n]*)/;

export function* parsePatch(text: string, strip: number, meter: Meter): Task<FilePatch[]> {
  const source = new PatchSource(yield* indexLines(text, meter), meter);
  const patches: FilePatch[] = [];
  for (let line = source.next(); line !== ""; line = source.next()) {
    if (meter.step(2)) yield PAUSE;
    if (/^@@ -\d/.test(line))
      throw error(`patch fragment without header at line ${source.position}: ${line.slice(0, -1)}`, 128);
    const patch: FilePatch = { from: undefined, to: undefined, hunks: [] };
    if (line.startsWith("diff --git ")) yield* readGitHeader(source, line.slice("diff --git ".length), strip, patch);
    else if (line.startsWith("--- ") && source.peek().startsWith("+++ "))
      readPlainHeader(line, source.next(), strip, patch);
    else continue;
    if (!(patch.from ?? patch.to)) throw error(`unable to find filename in patch at line ${source.position - 1}`, 128);
    while (source.peek().startsWith("@@ -")) patch.hunks.push(yield* readWholeHunk(source));
    meter.hold(4 * ENTRY_BYTES);
    patches.push(patch);
  }
  return patches;
}

/** Corrects the counts in each hunk's header, which are often wrong in a patch that was not made by a program. */
export function* recount(text: string, meter: Meter): Task<string> {
  const lines = yield* indexLines(text, meter);
  const pieces: string[] = [];
  let [old, fresh, copied] = [0, 0, lines.count];
  for (let at = lines.count - 1; at >= 0; at--) {
    const line = lines.at(at);
    const [header, from, to] = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? /.exec(line) ?? [];
    if (header) {
      pieces.push(lines.between(at + 1, copied), `@@ -${from},${old} +${to},${fresh} ${line.slice(header.length)}`);
      copied = at;
    }
    const startsFile = line.startsWith("--- ") && lines.at(at + 1).startsWith("+++ ");
    if (startsFile || !/^[-+ \n\\]/.test(line)) [old, fresh] = [0, 0];
    else [old, fresh] = [old + (/^[- \n]/.test(line) ? 1 : 0), fresh + (/^[+ \n]/.test(line) ? 1 : 0)];
    if (meter.step(3)) yield PAUSE;
  }
  return lines.between(0, copied) + pieces.reverse().join("");
}

function* readWholeHunk(source: PatchSource): Task<FilePatch["hunks"][number]> {
  const line = source.position + 1;
  try {
    const hunk = yield* readHunk(source, "unified");
    source.meter.hold((hunk.old.lines.length + hunk.fresh.lines.length + 4) * ENTRY_BYTES);
    if (!source.hasRunOut) return { ...hunk, line };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
  }
  throw error(`corrupt patch at line ${source.position + (source.hasRunOut ? 1 : 0)}`, 128);
}

function readPlainHeader(minus: string, plus: string, strip: number, patch: FilePatch): void {
  const [old, fresh] = [minus, plus].map((line) => {
    const named = readNamedFile(line.slice(4), strip, timeZone("UTC"));
    // A bare name has no folder to strip.
    return named.name || named.isAbsent || strip !== 1 ? named : readNamedFile(line.slice(4), 0, timeZone("UTC"));
  });
  const name = fresh!.name?.startsWith(old!.name ?? "\0") ? old!.name : (fresh!.name ?? old!.name);
  [patch.from, patch.to] = [old!.isAbsent ? undefined : name, fresh!.isAbsent ? undefined : name];
}

function* readGitHeader(source: PatchSource, names: string, strip: number, patch: FilePatch): Task<void> {
  patch.isGit = true;
  [patch.from, patch.to] = readGitNames(names, strip);
  for (let found = FACT.exec(source.peek()); found; found = FACT.exec(source.peek())) {
    const [, fact = "", value = ""] = found;
    source.next();
    if (fact.endsWith("mode")) patch[fact.startsWith("new") ? "newMode" : "oldMode"] = Number.parseInt(value, 8);
    if (fact.endsWith("file mode")) patch[fact.startsWith("new") ? "from" : "to"] = undefined;
    if (/ (?:from|to)$/.test(fact))
      patch[fact.endsWith("to") ? "to" : "from"] = readWholeName(value, Math.max(0, strip - 1));
    if (fact === "copy to") patch.isCopy = true;

    if (fact === "index") [patch.oldId, patch.newId] = value.split(/\.\.| /);
    if (source.meter.step(2)) yield PAUSE;
  }
  for (const [start, side] of [
    ["--- ", "from"],
    ["+++ ", "to"],
  ] as const)
    if (source.peek().startsWith(start)) {
      const name = source.next().slice(start.length);
      patch[side] = name.startsWith("/dev/null") ? undefined : readWholeName(name, strip);
    }

  if (!/^(?:Binary files |GIT binary patch)/.test(source.peek())) return;
  source.next();
  patch.binary = [yield* readBinaryHunk(source), yield* readBinaryHunk(source)];
}
