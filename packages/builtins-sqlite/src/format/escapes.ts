// Text, as each of the output's languages needs it.
import { toBytes } from "@sandshell/bashkit-base";
import type { Engine } from "../engine/engine.ts";

const ENTITIES: Readonly<Record<string, string>> = { "<": "lt", ">": "gt", "&": "amp", '"': "quot", "'": "#39" };
const LETTERS: Readonly<Record<string, string>> = { "\t": "t", "\n": "n", "\r": "r", '"': '"', "\\": "\\" };

export const doubleSingles = (text: string): string => text.replaceAll("'", "''");
export const doubleDoubles = (text: string): string => text.replaceAll('"', '""');
export const hex = (bytes: string): string => toBytes(bytes).toHex();
export const escapeJson = (text: string): string => JSON.stringify(text).slice(1, -1);
export const escapeHtml = (text: string): string => text.replace(/[<>&"']/g, (char) => `&${ENTITIES[char]};`);

export const escapeC = (text: string): string =>
  text.replace(/[^ -~]|["\\]/g, (char) => `\\${LETTERS[char] ?? char.charCodeAt(0).toString(8).padStart(3, "0")}`);

export const quoteText = (text: string): string => `'${doubleSingles(text)}'`;
export const quoteName = (name: string): string => `"${doubleDoubles(name)}"`;

/** Quoted only if it must be. */
export const spellName = (engine: Engine, name: string): string =>
  /^[A-Za-z_]\w*$/.test(name) && !engine.isKeyword(name) ? name : quoteName(name);
