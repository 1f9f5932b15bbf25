import { type Bash, FileError } from "@sandshell/bashkit-core";

export interface Completion {
  /** What all the choices go on with, ready to insert. */
  readonly insertion: string;
  readonly choices: readonly string[];
}

const LAST_WORD = /(?:\\.|"[^"]*"?|'[^']*'?|[^\s;|&()<>=`\\"'])*$/s;
const AT_COMMAND = /(?:^|[;|&(`{!]|\b(?:if|then|else|elif|do|while|until|time|xargs|exec|command))\s*$/;
const VARIABLE = /\$(\{?)(\w*)$/;

/** Completes the command, path or variable that `before` ends with. */
export async function complete(bash: Bash, before: string): Promise<Completion> {
  const { variables, arrays, assocArrays, functions, aliases } = bash.shellState();
  const [, brace, variable] = VARIABLE.exec(before) ?? [];
  if (variable !== undefined)
    return choose(Object.keys({ ...variables, ...arrays, ...assocArrays }), variable, brace ? "}" : "");

  const written = LAST_WORD.exec(before)![0];
  const word = written.replace(/\\(.)|["']/gs, "$1");
  const openQuote = /^["']/.exec(written.replace(/\\.|"[^"]*"|'[^']*'|[^"']/gs, ""))?.[0];
  if (!word.includes("/") && AT_COMMAND.test(before.slice(0, before.length - written.length))) {
    const scripts = await Promise.all((variables.PATH ?? "").split(":").map((folder) => namesIn(bash, folder)));
    return choose(
      [...bash.builtinNames(), ...Object.keys({ ...functions, ...aliases }), ...scripts.flat()],
      word,
      " ",
      escapeWord,
    );
  }
  const start = word.lastIndexOf("/") + 1;
  const folder = word.slice(0, start).replace(/^~(?=\/)/, () => variables.HOME ?? "~");
  const prefix = word.slice(start);
  const names = (await namesIn(bash, folder, prefix)).filter((name) => prefix !== "" || !name.startsWith("."));
  return choose(names, prefix, `${openQuote ?? ""} `, openQuote ? (text) => escapeWithin(openQuote, text) : escapeWord);
}

const escapeWord = (text: string): string => text.replace(/[^\w\-./+,:@%\u0080-\uffff]/g, "\\$&");
const escapeWithin = (quote: string, text: string): string =>
  quote === "'" ? text.replaceAll("'", "'\\''") : text.replace(/["$`\\]/g, "\\$&");

/** A folder's name ends with a slash. */
async function namesIn(bash: Bash, folder: string, prefix = ""): Promise<string[]> {
  const { promises } = bash;
  try {
    const entries = (await promises.readDir(folder || ".")).filter(({ name }) => name.startsWith(prefix));
    const isFolder = async ({ name, metadata }: (typeof entries)[number]): Promise<boolean> =>
      metadata.fileType === "directory" ||
      (metadata.fileType === "symlink" && (await promises.exists(`${folder || "."}/${name}/`)));
    return await Promise.all(entries.map(async (entry) => entry.name + ((await isFolder(entry)) ? "/" : "")));
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** `ending` follows the only choice, unless that is a folder. A name with a control character is never offered. */
function choose(
  names: readonly string[],
  prefix: string,
  ending: string,
  quote = (text: string): string => text,
): Completion {
  const choices = [...new Set(names)].filter((name) => name.startsWith(prefix) && !/\p{Cc}/u.test(name)).sort();
  const [first = prefix, last = first] = [choices[0], choices.at(-1)];
  let shared = "";
  for (const character of first) {
    if (!last.startsWith(shared + character)) break;
    shared += character;
  }
  const isDone = choices.length === 1 && !first.endsWith("/");
  return { insertion: quote(shared.slice(prefix.length)) + (isDone ? ending : ""), choices };
}
