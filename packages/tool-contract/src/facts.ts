// What a model is told of a session. Every sentence is made from the session itself, so that it is true.
import type { SessionOverview } from "@sandshell/bashkit-core";

/** What models reach for, and so should know that they have or lack. The rest are only counted. */
const SOUGHT = "grep rg sed awk find xargs sort diff patch jq yq bc tar gzip zip curl git python3 node sqlite3";

export function commandFacts({ programs, added }: SessionOverview): string[] {
  const sought = SOUGHT.split(" ").filter((name) => !added.includes(name));
  const present = sought.filter((name) => programs.has(name));
  const absent = sought.filter((name) => !programs.has(name));
  const among = present.length > 0 ? `, among them ${present.join(", ")}` : "";
  return [
    `Commands: bash's builtins and the ${programs.size} in /usr/bin${among}. Most take --help.`,
    absent.length > 0 ? `Not in /usr/bin: ${absent.join(", ")}.` : "",
    "Nothing can be installed.",
  ];
}

const MOUNT_MODES = {
  "read-only": "read-only",
  writable: "writable: changes there are real",
  overlay: "an overlay: changes there stay in the sandbox",
} as const;

export function fileFacts({ cwd, mounts, readonlyFilesystem }: SessionOverview): string[] {
  return [
    `The first working folder is ${cwd}.`,
    readonlyFilesystem ? "Every file is read-only." : "",
    ...mounts.map(({ path, mode }) => `${path} is mounted from outside (${MOUNT_MODES[mode]}).`),
  ];
}

export function networkFacts({ network: { allow, allowAll, placeholders }, programs }: SessionOverview): string[] {
  const ssh = programs.has("ssh") ? ["`ssh --help` lists the hosts that ssh may reach."] : [];
  if (!allowAll && allow.length === 0) return [`There is no ${ssh.length > 0 ? "HTTP" : "network"}.`, ...ssh];
  const places = allow.map((entry) =>
    typeof entry === "string" ? entry : `${entry.url}${entry.methods ? ` (${entry.methods.join(", ")})` : ""}`,
  );
  return [
    allowAll ? "HTTP requests may go to any public URL." : `HTTP requests may go only to ${places.join(", ")}.`,
    ...placeholders.map(({ env, pattern }) => `$${env} works as a secret in the headers of requests to ${pattern}.`),
    ...ssh,
  ];
}

export function limitFacts({ limits }: SessionOverview, maxOutputLength: number): string[] {
  const bounds: [number, string][] = [
    [limits.timeoutMs, `${limits.timeoutMs / 1000} s a call`],
    [limits.maxMemory, `${Number((limits.maxMemory / 2 ** 20).toPrecision(4))} MiB of files and variables`],
    [limits.maxCommands, `${limits.maxCommands} commands a call`],
    [limits.maxLoopIterations, `${limits.maxLoopIterations} turns of a loop`],
    [maxOutputLength, `${maxOutputLength} characters of output (more is cut in the middle)`],
  ];
  const finite = bounds.filter(([limit]) => Number.isFinite(limit)).map(([, words]) => words);
  return finite.length > 0 ? [`Limits: ${finite.join(", ")}.`] : [];
}

/** One line for each group of sentences. */
export const paragraph = (...groups: readonly (readonly string[])[]): string =>
  groups
    .map((sentences) => sentences.filter(Boolean).join(" "))
    .filter(Boolean)
    .join("\n");
