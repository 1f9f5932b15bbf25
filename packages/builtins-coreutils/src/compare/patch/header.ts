// Finds the next file's patch amid whatever else the input holds, and reads its headers.
import { PAUSE, type Task, type TimeZone, trim } from "@sandshell/bashkit-base";
import type { Format } from "./hunk.ts";
import { readGitNames, readNamedFile, readWholeName } from "./names.ts";
import { NORMAL_COMMAND } from "./read-hunk.ts";
import { fatal, measureIndent, type Source } from "./source.ts";

/** What a patch says of a file, before or after. */
export interface Version {
  name?: string | undefined;
  stamp?: string;
  /** "lines" if it is empty, and the patch does not say whether it exists. */
  lacks?: "file" | "lines" | undefined;
  mode?: number;
}

export interface Header {
  format: Format;
  old: Version;
  fresh: Version;
  index?: string | undefined;
  /** A word that the file must hold. */
  prerequisite?: string | undefined;
  isGit?: boolean;
  isBinary?: boolean;
  operation?: "rename" | "copy";
  /** The line where the hunks start, counted from 1. */
  line: number;
}

export interface HeaderRules {
  readonly format: Format | undefined;
  readonly strip: number | undefined;
  readonly zone: TimeZone;
  /** Whether a hunk counts only after a file name. */
  readonly needsName: boolean;
  readonly keepsCarriageReturns: boolean;
}

const GIT_LINE = /^(old mode|new mode|deleted file mode|new file mode|index|(?:rename|copy) (?:from|to)) ([^\n]*)/;
const ED_COMMAND = /^\d+(?:,\d+)?[acd]\n/;
const EMPTY_BLOB = "e69de29bb2d1d6434b8b29ae775ad8c2e48c5391";

/** Leaves the source at the first hunk. Undefined if there is no more patch. */
export function readHeader(source: Source, rules: HeaderRules): Task<Header | undefined> {
  return new HeaderReader(source, rules).read();
}

class HeaderReader {
  private readonly header: Header = { format: "unified", old: {}, fresh: {}, line: 0 };
  private hasName = false;
  private hasCarriageReturn = false;
  /** A git patch may consist of headers alone, as for a rename. */
  private isComplete = false;

  constructor(
    private readonly source: Source,
    private readonly rules: HeaderRules,
  ) {}

  *read(): Task<Header | undefined> {
    const { source, header, rules } = this;
    source.indent = 0;
    source.stripsCarriageReturns = false;
    for (let whole = source.next(); whole !== ""; whole = source.next()) {
      const { length, columns } = measureIndent(whole);
      const line = whole.slice(length);
      const format = this.hasName || !rules.needsName ? this.formatStartedBy(line) : undefined;
      if (format || (this.isComplete && line.startsWith("diff --git "))) {
        header.line = source.position--;
        header.format = format ?? "unified";
        source.indent = columns;
        source.stripsCarriageReturns = this.hasCarriageReturn && !rules.keepsCarriageReturns;
        return header;
      }
      if (header.isGit && line.startsWith("GIT binary patch")) return { ...header, isBinary: true };
      this.readLine(line);
      if (source.meter.step(4)) yield PAUSE;
    }
    return this.isComplete ? { ...header, line: source.position } : undefined;
  }

  private formatStartedBy(line: string): Format | undefined {
    const { old, fresh } = this.header;
    const allows = (format: Format): boolean => (this.rules.format ?? format) === format;
    const peeked = this.source.peek();
    const next = peeked.slice(measureIndent(peeked).length);
    if (allows("unified") && line.startsWith("@@ -")) {
      if (/^@@ -0\b/.test(line)) old.lacks ??= "lines";
      if (/^@@ -[\d,]+ \+0\b/.test(line)) fresh.lacks ??= "lines";
      return "unified";
    }
    if (allows("context") && line.startsWith("********") && next.startsWith("*** ")) {
      if (/^\*\*\* 0\b/.test(next)) old.lacks ??= "lines";
      if (this.emptiesFile(next)) fresh.lacks ??= "lines";
      this.hasCarriageReturn = next.endsWith("\r\n");
      return "context";
    }
    if (allows("normal") && NORMAL_COMMAND.test(line) && /^[<>] /.test(next)) {
      this.hasCarriageReturn = line.endsWith("\r\n");
      return "normal";
    }
    if (!this.rules.format && ED_COMMAND.test(line)) throw fatal("ed scripts are not supported in this sandbox");
    return undefined;
  }

  /** A context hunk gives its new range only after its old lines. */
  private emptiesFile(oldRange: string): boolean {
    const { lines, position } = this.source;
    const at = position + 1 + Number(/^\*\*\* 1,(\d+)/.exec(oldRange)?.[1] ?? 1);
    return at < lines.count && lines.at(at).startsWith("--- 0 ");
  }

  private readLine(line: string): void {
    const { header, rules } = this;
    if (/^(?:\*\*\*|---|\+\+\+) /.test(line)) this.readFileLine(line);
    else if (line.startsWith("Index:")) {
      header.index = readWholeName(line.slice("Index:".length), rules.strip);
      this.hasName = true;
    } else if (line.startsWith("Prereq:")) header.prerequisite = /[^ \t-\r]+/.exec(line.slice("Prereq:".length))?.[0];
    else if (line.startsWith("diff --git ")) {
      [header.old.name, header.fresh.name] = readGitNames(line.slice("diff --git ".length), rules.strip);
      header.isGit = this.hasName = true;
    } else if (header.isGit) this.readGitLine(line);
  }

  /** `---` names the old file of a unified diff, and the new one of a context diff. */
  private readFileLine(line: string): void {
    const { header, rules } = this;
    const isNew = line[0] === "+" || (line[0] === "-" && this.source.peek().includes("********"));
    const version = isNew ? header.fresh : header.old;
    const { name, stamp, isAbsent } = readNamedFile(line.slice(4), rules.strip, rules.zone);
    version.name = name ?? (header.isGit ? version.name : undefined);
    version.stamp = stamp;
    if (isAbsent || !header.isGit) version.lacks = isAbsent ? "file" : undefined;
    this.hasCarriageReturn = line.endsWith("\r\n");
    this.hasName = true;
  }

  private readGitLine(line: string): void {
    const { header } = this;
    const { old, fresh } = header;
    const [, keyword, value = ""] = GIT_LINE.exec(line) ?? [];
    if (!keyword) return;
    this.isComplete = true;
    const version = /^(?:old|deleted)|from$/.test(keyword) ? old : fresh;
    if (keyword === "index") {
      const [, before, after, mode] = /^([\da-f]+)\.\.([\da-f]+)(?: ([0-7]+))?/.exec(value) ?? [];
      old.lacks ??= lacksByHash(before);
      fresh.lacks ??= lacksByHash(after);
      if (mode) old.mode = fresh.mode = Number.parseInt(mode, 8);
    } else if (keyword.endsWith("mode")) {
      version.mode = Number.parseInt(trim(value), 8);
      if (keyword.includes("file")) (version === old ? fresh : old).lacks = "file";
    } else {
      header.operation = keyword.startsWith("rename") ? "rename" : "copy";
      // These names have no `a/` or `b/` before them.
      version.name ??= readWholeName(value, this.rules.strip && this.rules.strip - 1);
    }
  }
}

const lacksByHash = (hash = "?"): Version["lacks"] =>
  /^0+$/.test(hash) ? "file" : EMPTY_BLOB.startsWith(hash) ? "lines" : undefined;
