import { escapeMatches, instantOf, strftime, timeZone } from "@sandshell/bashkit-base";
import { baseName, isWithin } from "@sandshell/bashkit-vfs";
import type { Shell } from "../state/shell.ts";

const ESCAPE_STEPS = 100;
const TIME_FORMATS: Readonly<Record<string, string>> = {
  d: "%a %b %d",
  t: "%H:%M:%S",
  T: "%I:%M:%S",
  "@": "%I:%M %p",
  A: "%H:%M",
};
// biome-ignore format: a table
const CONSTANTS: Readonly<Record<string, string>> = {
  a: "\x07", e: "\x1b", n: "\n", r: "\r", v: "5.2", V: "5.2.15", l: "tty", "#": "0", "!": "1", "[": "", "]": "",
  $: "\\$", "\\": "\\",
};

/** Replaces a prompt's backslash escapes. The result has yet to be expanded. */
export function decodePrompt(shell: Shell, prompt: string): string {
  let size = prompt.length;
  return escapeMatches(prompt, /\\(?:[0-7]{3}|D\{[^}]*\}?|.)/gs, (written) => {
    const text = decodeEscape(shell, written);
    size += text.length;
    shell.process.admitText(size);
    shell.process.step(ESCAPE_STEPS + text.length);
    return text;
  });
}

function decodeEscape(shell: Shell, written: string): string {
  const [, octal, format, letter = ""] = /^\\(?:([0-7]{3})|D\{([^}]*)|(.))/s.exec(written)!;
  if (octal) return String.fromCharCode(Number.parseInt(octal, 8) & 0xff);
  const text = format === undefined ? factOf(shell, letter) : now(shell, format || "%X");
  return text === undefined ? (CONSTANTS[letter] ?? written) : escapeMatches(text, /[$`\\]/g);
}

function factOf(shell: Shell, letter: string): string | undefined {
  const { username, hostname } = shell.process.kernel.machine;
  const home = shell.setting("HOME");
  const folder = shell.setting("PWD") ?? shell.folder;
  const abbreviated = home && home !== "/" && isWithin(folder, home) ? `~${folder.slice(home.length)}` : folder;
  const facts: Readonly<Record<string, string | undefined>> = {
    u: username,
    h: hostname.split(".")[0],
    H: hostname,
    j: `${shell.jobs.length}`,
    s: baseName(shell.name),
    w: abbreviated,
    W: baseName(abbreviated),
  };
  return TIME_FORMATS[letter] ? now(shell, TIME_FORMATS[letter]) : facts[letter];
}

function now(shell: Shell, format: string): string {
  return strftime(format, instantOf(shell.process.kernel.machine.clock.now()), timeZone(shell.setting("TZ")), "c");
}
