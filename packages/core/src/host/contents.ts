import { fromBytes, fromUnicode } from "@sandshell/bashkit-base";

/** Text, which is stored as UTF-8, or exact bytes. */
export type FileContents = string | Uint8Array;

export const isContents = (value: unknown): value is FileContents =>
  typeof value === "string" || value instanceof Uint8Array;

export const bytesIn = (contents: FileContents): string =>
  typeof contents === "string" ? fromUnicode(contents) : fromBytes(contents);
