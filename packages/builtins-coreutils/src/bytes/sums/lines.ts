// The lines of a list of checksums: `DIGEST  name`, or `TAG (name) = DIGEST` in the BSD style.
import { BLAKE2B, HASHES, type Hash, toLowerCase } from "@sandshell/bashkit-base";

export interface Entry {
  readonly hash: Hash;
  readonly digest: string;
  readonly name: string;
}

export interface LineStyle {
  readonly tagged: boolean;
  readonly binary: boolean;
  /** Lines end with NUL, so names need no escapes. */
  readonly zero: boolean;
}

const TAGGED = /^[ \t]*(\\?)([A-Z][A-Za-z\d]*)(?:-(\d+))? {0,2}\((.*)\)[ \t]*=[ \t]*([\da-fA-F]+)$/s;
const UNTAGGED = /^[ \t]*(\\?)([\da-fA-F]+)[ \t](.+)$/s;

export const escapeName = (name: string): string =>
  name.replaceAll("\\", "\\\\").replaceAll("\n", "\\n").replaceAll("\r", "\\r");

export function formatEntry({ hash, digest, name }: Entry, { tagged, binary, zero }: LineStyle): string {
  const shown = zero ? name : escapeName(name);
  const bits = digest.length * 4;
  const tag = bits === hash.bits ? hash.tag : `${hash.tag}-${bits}`;
  const line = tagged ? `${tag} (${shown}) = ${digest}` : `${digest} ${binary ? "*" : " "}${shown}`;
  return `${shown === name ? "" : "\\"}${line}${zero ? "\0" : "\n"}`;
}

export class EntryReader {
  /** Whether names follow a mark for text or binary. The first line decides, so that no name can pass for another. */
  private marked: boolean | undefined = undefined;

  /** With no hash, each line must have a tag. */
  constructor(private readonly hash: Hash | undefined) {}

  /** Undefined if the line is malformed. */
  read(line: string): Entry | undefined {
    return this.readTagged(line) ?? this.readUntagged(line);
  }

  private readTagged(line: string): Entry | undefined {
    const [, escaped, tag, bits, name = "", digest = ""] = TAGGED.exec(line) ?? [];
    const hash = (this.hash ? [this.hash] : HASHES).find((candidate) => candidate.tag === tag);
    if (!hash || digest.length * 4 !== Number(bits ?? hash.bits) || !fits(digest, hash)) return undefined;
    return entryOf(hash, digest, escaped ? unescapeName(name) : name);
  }

  private readUntagged(line: string): Entry | undefined {
    const [, escaped, digest = "", rest = ""] = UNTAGGED.exec(line) ?? [];
    if (!this.hash || !fits(digest, this.hash)) return undefined;
    const hasMark = /^[ *]./s.test(rest);
    this.marked ??= hasMark;
    if (this.marked && !hasMark) return undefined;
    const name = this.marked ? rest.slice(1) : rest;
    return entryOf(this.hash, digest, escaped ? unescapeName(name) : name);
  }
}

function fits({ length }: string, hash: Hash): boolean {
  return hash === BLAKE2B ? length > 0 && length % 2 === 0 && length * 4 <= hash.bits : length * 4 === hash.bits;
}

function entryOf(hash: Hash, digest: string, name: string | undefined): Entry | undefined {
  return name === undefined ? undefined : { hash, digest: toLowerCase(digest), name };
}

function unescapeName(name: string): string | undefined {
  const pieces = name.split("\\\\").map((piece) => piece.replaceAll("\\n", "\n").replaceAll("\\r", "\r"));
  return pieces.some((piece) => piece.includes("\\")) ? undefined : pieces.join("\\");
}
