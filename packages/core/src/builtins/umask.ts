import { applyMode, Failure, formatPermissions, MAX_MODE_LENGTH, parseMode } from "@sandshell/bashkit-base";
import { SUCCESS } from "../state/jumps.ts";
import { printed, shellBuiltin } from "./define.ts";

const PERMISSIONS = 0o777;

/** Bash takes less than chmod does: one operator in each clause, and only r, w and x. */
function checkClause(clause: string, following: string): void {
  const [operator = following, ...letters] = clause.replace(/^[ugoa]+/, "");
  if (!"+-=".includes(operator)) throw new Failure(`\`${operator}': invalid symbolic mode operator`);
  const stray = letters.find((letter) => !"rwx".includes(letter));
  if (stray) throw new Failure(`\`${stray}': invalid symbolic mode character`);
}

function maskFrom(text: string, old: number): number {
  if (/^[0-9]/.test(text)) {
    if (!/^0*[0-7]{1,4}$/.test(text)) throw new Failure(`${text}: octal number out of range`);
    return Number.parseInt(text, 8) & PERMISSIONS;
  }
  if (text.length > MAX_MODE_LENGTH) throw new Failure("the mode is too long");
  const clauses = text.split(",");
  for (const [index, clause] of clauses.entries()) checkClause(clause, index < clauses.length - 1 ? "," : "\0");
  return ~applyMode(parseMode(text)!, ~old & PERMISSIONS, { isDirectory: false, umask: 0 }) & PERMISSIONS;
}

function symbolic(mask: number): string {
  const letters = formatPermissions(~mask & PERMISSIONS);
  return `u=${letters.slice(0, 3)},g=${letters.slice(3, 6)},o=${letters.slice(6)}`.replaceAll("-", "");
}

export const umask = shellBuiltin({
  name: "umask",
  usage: "[-p] [-S] [mode]",
  summary: "Set or show the permissions that new files are denied.",
  options: {
    reusable: { short: "p", help: "show it as a command" },
    symbolic: { short: "S", help: "show what is allowed, in letters" },
  },
  run(shell, { options, operands: [mode] }) {
    const { files } = shell.process;
    if (mode !== undefined) files.umask = maskFrom(mode, files.umask);
    if (mode !== undefined && !options.symbolic) return SUCCESS;
    const command = options.reusable && mode === undefined ? `umask ${options.symbolic ? "-S " : ""}` : "";
    return printed(
      shell,
      `${command}${options.symbolic ? symbolic(files.umask) : files.umask.toString(8).padStart(4, "0")}\n`,
    );
  },
});
