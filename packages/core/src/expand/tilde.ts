import type { Shell } from "../state/shell.ts";
import type { WordPart } from "../syntax/tree.ts";
import type { Tildes } from "./compiler.ts";

export interface Tilde {
  readonly kind: "tilde";
  /** What follows the `~`. */
  readonly prefix: string;
}

const AT_START = /^~([^/:]*)/;
const AT_START_OR_AFTER_COLON = /(?:^|(?<=:))~([^/:]*)/;
const AFTER_COLON = /(?<=:)~([^/:]*)/;

/** Splits the tilde prefixes out of a word's literal text. A prefix that runs into quotes or an expansion is not one. */
export function findTildes(parts: readonly WordPart[], tildes: Tildes): readonly (WordPart | Tilde)[] {
  if (tildes === "none" || !parts.some((part) => part.kind === "literal" && part.text.includes("~"))) return parts;
  return parts.flatMap((part, index): (WordPart | Tilde)[] => {
    if (part.kind !== "literal" || (index > 0 && tildes === "start")) return [part];
    // Splitting on a group gives text, prefix, text, and so on.
    const pieces = part.text.split(tildes === "start" ? AT_START : index > 0 ? AFTER_COLON : AT_START_OR_AFTER_COLON);
    const runsOn = index < parts.length - 1 && pieces.at(-1) === "";
    return pieces.map((text, at) => {
      if (at % 2 === 0) return { kind: "literal", text };
      return runsOn && at === pieces.length - 2
        ? { kind: "literal", text: `~${text}` }
        : { kind: "tilde", prefix: text };
    });
  });
}

export const homeOf = (username: string): string => (username === "root" ? "/root" : `/home/${username}`);

/** Undefined if the prefix means nothing, and so stays as it is. */
export function expandTilde(shell: Shell, prefix: string): string | undefined {
  const { username } = shell.process.kernel.machine;
  if (prefix === "") return shell.setting("HOME") ?? homeOf(username);
  if (prefix === "+") return shell.setting("PWD");
  if (prefix === "-") return shell.setting("OLDPWD");
  if (prefix === username || prefix === "root") return homeOf(prefix);
  if (!/^[-+]?[0-9]+$/.test(prefix)) return undefined;
  const stack = [shell.folder, ...shell.folderStack];
  return stack[prefix[0] === "-" ? stack.length - 1 + Number(prefix) : Number(prefix)];
}
