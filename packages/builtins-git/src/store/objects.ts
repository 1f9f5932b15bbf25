// The four kinds of object, to and from their stored text.
import { ENTRY_BYTES, type Meter, PAUSE, SHA1, startHash, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import { ID_BYTES, packId, readId } from "./binary.ts";

export type ObjectType = "commit" | "tree" | "blob" | "tag";

export interface GitObject {
  readonly type: ObjectType;
  readonly data: string;
}

export const Mode = {
  Tree: 0o40000,
  File: 0o100644,
  Executable: 0o100755,
  Link: 0o120000,
  Submodule: 0o160000,
} as const;

export const NO_ID = "0000000000000000000000000000000000000000";
export const EMPTY_TREE = "4b825dc642cb6eb9a060e54bf8d69288fbee4904";

/** What a path holds at some time. */
export interface Version {
  readonly mode: number;
  readonly id: string;
}

export interface TreeEntry extends Version {
  readonly name: string;
}

export interface Signature {
  readonly name: string;
  readonly email: string;
  readonly seconds: number;
  /** Such as "+0100". */
  readonly zone: string;
}

export interface CommitFields {
  readonly tree: string;
  readonly parents: readonly string[];
  readonly author: Signature;
  readonly committer: Signature;
  readonly message: string;
}

export interface Commit extends CommitFields {
  readonly id: string;
}

export interface Tag {
  readonly object: string;
  readonly type: string;
  readonly name: string;
  readonly tagger: Signature | undefined;
  readonly message: string;
}

export const isId = (text: string): boolean => /^[0-9a-f]{40}$/.test(text);
export const isRegular = (mode: number): boolean => mode >> 12 === 8;
export const isSameKind = (a: Version, b: Version): boolean => a.mode >> 12 === b.mode >> 12;
export const isSame = (a: Version | undefined, b: Version | undefined): boolean =>
  a?.id === b?.id && a?.mode === b?.mode;
export const showMode = (mode = 0): string => mode.toString(8).padStart(6, "0");
export const headerOf = ({ type, data }: GitObject): string => `${type} ${data.length}\0`;

export function* sha1(meter: Meter, ...parts: string[]): Task<string> {
  const digest = startHash(SHA1, SHA1.bits);
  for (const part of parts) {
    for (let at = 0; at < part.length; at += CHUNK_SIZE) {
      const chunk = part.slice(at, at + CHUNK_SIZE);
      digest.update(chunk);
      if (meter.step(10 + stepsFor(chunk.length))) yield PAUSE;
    }
  }
  return digest.result();
}

export const idOf = (object: GitObject, meter: Meter): Task<string> => sha1(meter, headerOf(object), object.data);

export function* parseTree(id: string, data: string, meter: Meter): Task<TreeEntry[]> {
  const entries: TreeEntry[] = [];
  for (let at = 0; at < data.length;) {
    const space = data.indexOf(" ", at);
    const nul = data.indexOf("\0", at);
    const mode = Number.parseInt(data.slice(at, space), 8);
    if (!mode || space < 0 || nul <= space + 1 || nul + ID_BYTES >= data.length) throw fatal(`corrupt tree ${id}`);
    const canonical = isRegular(mode) ? (mode & 0o100 ? Mode.Executable : Mode.File) : mode & 0o170000;
    entries.push({ name: data.slice(space + 1, nul), mode: canonical, id: readId(data, nul + 1) });
    meter.admit(entries.length * 2 * ENTRY_BYTES);
    if (meter.step(4 + stepsFor(nul - at))) yield PAUSE;
    at = nul + 1 + ID_BYTES;
  }
  return entries;
}

export const formatTreeEntry = (name: string, { mode, id }: Version): string =>
  `${mode.toString(8)} ${name}\0${packId(id)}`;

export function parseSignature(text = ""): Signature {
  const open = text.indexOf("<");
  const [seconds, zone = "+0000"] = text.slice(text.lastIndexOf(">") + 2).split(" ", 2);
  const name = text.slice(0, Math.max(open, 0)).replace(/ $/, "");
  return { name, email: text.slice(open + 1, text.indexOf(">", open)), seconds: Number(seconds) || 0, zone };
}

export const showPerson = ({ name, email }: Signature): string => `${name} <${email}>`;
export const formatSignature = (who: Signature): string => `${showPerson(who)} ${who.seconds} ${who.zone}`;

function splitObject(data: string): { header: string; field(name: string): string | undefined; message: string } {
  const end = data.indexOf("\n\n");
  const header = `\n${end < 0 ? data : data.slice(0, end)}\n`;
  const field = (name: string): string | undefined => {
    const at = header.indexOf(`\n${name} `);
    return at < 0 ? undefined : header.slice(at + name.length + 2, header.indexOf("\n", at + 1));
  };
  return { header, field, message: end < 0 ? "" : data.slice(end + 2) };
}

export function parseCommit(id: string, data: string): Commit {
  const { header, field, message } = splitObject(data);
  const tree = field("tree") ?? "";
  if (!isId(tree)) throw fatal(`corrupt commit ${id}`);
  const parents = Array.from(header.matchAll(/\nparent ([0-9a-f]{40})/g), ([, parent]) => parent!);
  const [author, committer] = [parseSignature(field("author")), parseSignature(field("committer"))];
  return { id, tree, parents, author, committer, message };
}

export function formatCommit({ tree, parents, author, committer, message }: CommitFields): string {
  const people = `author ${formatSignature(author)}\ncommitter ${formatSignature(committer)}\n`;
  return `tree ${tree}\n${parents.map((parent) => `parent ${parent}\n`).join("")}${people}\n${message}`;
}

export function parseTag(id: string, data: string): Tag {
  const { field, message } = splitObject(data);
  const [object = "", type = "", name = "", tagger] = ["object", "type", "tag", "tagger"].map(field);
  if (!isId(object)) throw fatal(`corrupt tag ${id}`);
  return { object, type, name, tagger: tagger === undefined ? undefined : parseSignature(tagger), message };
}

export const formatTag = ({ object, type, name, tagger, message }: Tag): string =>
  `object ${object}\ntype ${type}\ntag ${name}\ntagger ${formatSignature(tagger!)}\n\n${message}`;
