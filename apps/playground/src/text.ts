// How names and numbers are put into words.

export const HOME = "/home/user";

/** Control characters, and those that turn the direction of text, could make one name look like another. */
export const visible = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, (character) => {
    const code = character.codePointAt(0)!;
    return code < 0x20 ? String.fromCodePoint(0x2400 + code) : `\\u${code.toString(16).padStart(4, "0")}`;
  });

/** A path as the prompt would show it. */
export const shortPath = (path: string): string =>
  visible(`${path}/`.startsWith(`${HOME}/`) ? `~${path.slice(HOME.length)}` : path);

export const pathIn = (folder: string, name: string): string => `${folder === "/" ? "" : folder}/${name}`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export function sizeOf(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20 ? `${(bytes / 1024).toFixed(1)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}
