// The words and letters that the tools use for what a file is.
import { findUnprintable, formatPermissions, splitChars } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { type NodeKind, type Stat, USER_ID } from "@sandshell/bashkit-vfs";

export const IO_BLOCK_SIZE = 4096;

const KINDS: Readonly<Record<NodeKind, { letter: string; noun: string; bits: number; indicator: string }>> = {
  file: { letter: "f", noun: "regular file", bits: 0o100000, indicator: "" },
  directory: { letter: "d", noun: "directory", bits: 0o40000, indicator: "/" },
  symlink: { letter: "l", noun: "symbolic link", bits: 0o120000, indicator: "@" },
  fifo: { letter: "p", noun: "fifo", bits: 0o10000, indicator: "|" },
  device: { letter: "c", noun: "character special file", bits: 0o20000, indicator: "" },
};

const MEMORY_DEVICES: Readonly<Record<string, number>> = { null: 3, zero: 5, full: 7, random: 8, urandom: 9 };

/** As find's `-type` has it. */
export const kindLetter = ({ kind }: Stat): string => KINDS[kind].letter;

export const kindNoun = ({ kind, size }: Stat): string =>
  kind === "file" && size === 0 ? "regular empty file" : KINDS[kind].noun;

/** `st_mode`: the kind and the permissions. */
export const rawMode = ({ kind, mode }: Stat): number => KINDS[kind].bits | mode;

/** `drwxr-xr-x` */
export const modeText = (stat: Stat): string =>
  (stat.kind === "file" ? "-" : kindLetter(stat)) + formatPermissions(stat.mode);

export const octalMode = (mode: number): string => mode.toString(8).padStart(4, "0");

/** `0644 (rw-r--r--)` */
export const describeMode = (mode: number): string => `${octalMode(mode)} (${formatPermissions(mode)})`;

export const isExecutable = ({ kind, mode }: Stat): boolean => kind === "file" && (mode & 0o111) !== 0;

/** What `ls -F` puts after a name. */
export const indicatorOf = (stat: Stat): string => (isExecutable(stat) ? "*" : KINDS[stat.kind].indicator);

/** Linux's numbers for a device, and zeros for anything else. */
export function deviceNumbers({ kind, target = "" }: Stat): readonly [major: number, minor: number] {
  if (kind !== "device") return [0, 0];
  return target === "tty" ? [5, 0] : [1, MEMORY_DEVICES[target] ?? 0];
}

/** Whether a listing shows a time of day rather than a year. */
export const isRecent = (time: number, now: number): boolean => time <= now && now - time < 15_778_476_000;

/** The name of a user, and so of a group. */
export const ownerName = (ctx: Context, owner: number): string => (owner === 0 ? "root" : ctx.machine.username);

/** A name with `?` for each character that cannot be printed. */
export const hideUnprintable = (name: string): string =>
  findUnprintable(name) < 0
    ? name
    : splitChars(name)
        .map((char) => (findUnprintable(char) < 0 ? char : "?"))
        .join("");

/** The number of a user or group, given by name or number. */
export function ownerId(ctx: Context, text: string): number | undefined {
  if (text === ctx.machine.username) return USER_ID;
  return text === "root" ? 0 : /^\+?\d{1,10}$/.test(text) ? Number(text) : undefined;
}
