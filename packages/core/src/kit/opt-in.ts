/** The commands of the heavy packages, which a host has to plug in. */
const PACKAGES: Readonly<Record<string, readonly string[]>> = {
  git: ["git"],
  python: ["python", "python3"],
  sqlite: ["sqlite", "sqlite3"],
  ssh: ["ssh", "scp", "sftp"],
  typescript: ["node", "ts", "typescript", "deno", "bun"],
};

/** What to add to "command not found". */
export function hintFor(command: string): string {
  const folder = Object.keys(PACKAGES).find((name) => PACKAGES[name]!.includes(command));
  return folder ? ` (it needs the extension @sandshell/bashkit-builtins-${folder})` : "";
}
