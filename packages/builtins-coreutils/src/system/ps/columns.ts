// What ps can say of a process. Time and memory are not counted for each process, and show as zero.
import { Failure, instantOf, strftime, timeZone } from "@sandshell/bashkit-base";
import type { Context, Process } from "@sandshell/bashkit-core";
import { baseName, USER_ID } from "@sandshell/bashkit-vfs";
import { nicenessOf } from "../nice.ts";

export interface Column {
  readonly heading: string;
  /** Negative to align to the left. */
  readonly width: number;
  value(process: Process, ctx: Context): string | number;
}

const MAX_NAME_LENGTH = 15;

export const nameOf = ({ argv }: Process): string => baseName(argv[0]!).slice(0, MAX_NAME_LENGTH);

const commandLineOf = ({ argv }: Process): string =>
  argv.join(" ").replace(/[^ -~\x80-\xff]/g, (byte) => (byte === "\n" ? " " : "?"));

function stateOf(process: Process, ctx: Context): string {
  return process.stopped ? "T" : process === ctx.process || process.thread.state === "runnable" ? "R" : "S";
}

/** No process is older than the call that it belongs to. */
const startOf = (_: Process, { machine, env }: Context): string =>
  strftime("%H:%M", instantOf(machine.clock.now()), timeZone(env.get("TZ")));

const COLUMNS: readonly (readonly [names: string, heading: string, width: number, value: Column["value"]])[] = [
  ["pid", "PID", 7, ({ pid }): number => pid],
  ["ppid", "PPID", 7, ({ parent }): number => (parent && parent.status === undefined ? parent.pid : 1)],
  ["pgid pgrp", "PGID", 7, ({ group }): number => group],
  ["user euser uname", "USER", -8, (_, { machine }): string => machine.username],
  ["group egroup", "GROUP", -8, (_, { machine }): string => machine.username],
  ["uid euid", "UID", 5, (): number => USER_ID],
  ["gid egid", "GID", 5, (): number => USER_ID],
  ["comm ucomm", "COMMAND", -15, nameOf],
  ["ucmd", "CMD", -15, nameOf],
  ["args command", "COMMAND", -27, commandLineOf],
  ["cmd", "CMD", -27, commandLineOf],
  ["stat", "STAT", -4, stateOf],
  ["s state", "S", -1, stateOf],
  ["ni nice", "NI", 3, nicenessOf],
  ["tty tt", "TT", -8, (): string => "?"],
  ["tname", "TTY", -8, (): string => "?"],
  ["start_time", "START", -5, startOf],
  ["stime", "STIME", -5, startOf],
  ["time cputime", "TIME", 8, (): string => "00:00:00"],
  ["bsdtime", "TIME", 6, (): string => "0:00"],
  ["c", "C", 2, (): number => 0],
  ["%cpu pcpu", "%CPU", 4, (): string => "0.0"],
  ["%mem pmem", "%MEM", 4, (): string => "0.0"],
  ["vsz vsize", "VSZ", 6, (): number => 0],
  ["rss rsz", "RSS", 5, (): number => 0],
];

export function columnNamed(name: string): Column {
  const found = COLUMNS.find(([names]) => names.split(" ").includes(name));
  if (!found) throw new Failure(`the column "${name}" is unknown, or not supported in this sandbox`);
  const [, heading, width, value] = found;
  return { heading, width, value };
}

/** `pid,comm:20,args=TITLE` */
export function readColumns(list: string): Column[] {
  return (list.match(/[^, ]+/g) ?? []).map((item) => {
    const [, name = item, width, heading] = /^([^:=]+)(?::(\d{1,3}))?(?:=(.*))?$/s.exec(item) ?? [];
    const column = columnNamed(name);
    const size = width ? Number(width) : Math.max(Math.abs(column.width), heading?.length ?? 0);
    return { ...column, heading: heading ?? column.heading, width: Math.sign(column.width) * size };
  });
}
