// From flags to a session.
import { basename, resolve } from "node:path";
import type { BashOptions, ExecutionProfile, MountOptions } from "@sandshell/bashkit";
import type { Flags } from "./flags.ts";
import { usageError } from "./refusal.ts";

const SIZE_UNITS: Readonly<Record<string, number>> = { "": 1, K: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };
const TIME_UNITS: Readonly<Record<string, number>> = { "": 1000, ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** `profile` is for when the flags name none. */
export function optionsOf(flags: Flags, profile: ExecutionProfile = "standard"): BashOptions {
  const amount = (name: keyof Flags, units: Readonly<Record<string, number>> = { "": 1 }): number | undefined => {
    const text = flags[name] as string | undefined;
    if (text === undefined || text === "none") return text ? Number.POSITIVE_INFINITY : undefined;
    const [, number, unit = "?"] = /^([0-9]*\.?[0-9]+)(ms|[a-zA-Z]?)$/.exec(text) ?? [];
    const value = Number(number) * (units[unit] ?? Number.NaN);
    if (!(value > 0)) throw usageError(`--${name}: invalid limit '${text}'`);
    return value;
  };
  const mounts = mountsOf(flags);
  const stray = flags["allow-url"]?.find((url) => !/^https?:\/\//.test(url));
  if (stray !== undefined) throw usageError(`--allow-url: '${stray}' does not start with http:// or https://`);
  return {
    mounts,
    allowedMountPaths: flags["allow-mount"],
    cwd: flags.cwd ?? (mounts.length === 1 ? mounts[0]!.path : undefined),
    env: Object.fromEntries((flags.env ?? []).flatMap(variableOf)),
    network:
      flags["allow-url"] || flags["http-allow-all"]
        ? { allow: flags["allow-url"], allowAll: flags["http-allow-all"], blockPrivateIps: !flags["allow-private-ips"] }
        : undefined,
    profile: (flags.profile as ExecutionProfile | undefined) ?? profile,
    timeoutMs: amount("timeout", TIME_UNITS),
    maxMemory: amount("max-memory", SIZE_UNITS),
    maxOutputBytes: amount("max-output-bytes", SIZE_UNITS),
    maxCommands: amount("max-commands"),
    maxLoopIterations: amount("max-loop-iterations"),
    maxCallDepth: amount("max-call-depth"),
    maxProcesses: amount("max-processes"),
  };
}

function mountsOf(flags: Flags): MountOptions[] {
  const all = (specs: readonly string[] = [], mode: Partial<MountOptions> = {}): MountOptions[] =>
    specs.map((spec) => {
      // The colon of a Windows drive is not a separator.
      const [, host = spec, path] = /^((?:[A-Za-z]:[\\/])?.+):(\/.*)$/s.exec(spec) ?? [];
      return { root: resolve(host), path: path ?? `/mnt/${basename(resolve(host))}`, ...mode };
    });
  const mounts = [
    ...all(flags["mount-ro"]),
    ...all(flags["mount-rw"], { writable: true }),
    ...all(flags["mount-overlay"], { overlay: true }),
  ];
  // One mount may lie inside another.
  return mounts.sort((a, b) => a.path.length - b.path.length);
}

function variableOf(assignment: string): [string, string][] {
  const [name = "", value = process.env[name]] = assignment.split(/=(.*)/s);
  return value === undefined ? [] : [[name, value]];
}
