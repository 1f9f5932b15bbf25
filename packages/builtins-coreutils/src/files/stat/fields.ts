// What stat's directives stand for.
import {
  type Directive,
  formatInteger,
  formatString,
  instantOf,
  pad,
  QUOTING_STYLES,
  quoteInStyle,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";
import { deviceNumbers, IO_BLOCK_SIZE, kindNoun, modeText, ownerName, rawMode } from "../describe.ts";
import { FILESYSTEM_TYPE, type Filesystem } from "../filesystem.ts";
import { FULL_ISO, showTime } from "../time-style.ts";

/** Text, a decimal number, a number in another base, or a moment. Undefined for a directive that stat lacks. */
export type Value =
  | string
  | number
  | { readonly base: "o" | "x"; readonly number: number }
  | { readonly milliseconds: number }
  | undefined;

const hex = (number: number): Value => ({ base: "x", number });

export function fileField(ctx: Context, conversion: string, name: string, stat: Stat): Value {
  const [major, minor] = deviceNumbers(stat);
  switch (conversion) {
    case "a":
      return { base: "o", number: stat.mode };
    case "A":
      return modeText(stat);
    case "b":
      return stat.blocks;
    case "B":
      return 512;
    case "d":
    case "Ld":
      return stat.device;
    case "D":
      return hex(stat.device);
    case "Hd":
    case "W":
      return 0;
    case "f":
      return hex(rawMode(stat));
    case "F":
      return kindNoun(stat);
    case "g":
    case "u":
      return stat.owner;
    case "G":
    case "U":
      return ownerName(ctx, stat.owner);
    case "h":
      return stat.links;
    case "i":
      return stat.inode;
    case "n":
      return name;
    case "N":
      return linkedName(name, stat, (text) => quoted(ctx, text));
    case "o":
      return IO_BLOCK_SIZE;
    case "r":
      return major * 256 + minor;
    case "R":
      return hex(major * 256 + minor);
    case "Hr":
      return major;
    case "Lr":
      return minor;
    case "s":
      return stat.size;
    case "t":
      return hex(major);
    case "T":
      return hex(minor);
    case "w":
      return "-";
    case "x":
      return showTime(ctx, FULL_ISO, stat.atime);
    case "X":
      return { milliseconds: stat.atime };
    case "y":
      return showTime(ctx, FULL_ISO, stat.mtime);
    case "Y":
      return { milliseconds: stat.mtime };
    case "z":
      return showTime(ctx, FULL_ISO, stat.ctime);
    case "Z":
      return { milliseconds: stat.ctime };
    default:
      return undefined;
  }
}

export function filesystemField(conversion: string, name: string, filesystem: Filesystem): Value {
  const { bytes, freeBytes, files, freeFiles, device } = filesystem;
  switch (conversion) {
    case "a":
    case "f":
      return Math.floor(freeBytes / IO_BLOCK_SIZE);
    case "b":
      return Math.floor((bytes + freeBytes) / IO_BLOCK_SIZE);
    case "c":
      return files + freeFiles;
    case "d":
      return freeFiles;
    case "i":
      return hex(device);
    case "l":
      return 255;
    case "n":
      return name;
    case "s":
    case "S":
      return IO_BLOCK_SIZE;
    case "t":
      return hex(0);
    case "T":
      return FILESYSTEM_TYPE;
    default:
      return undefined;
  }
}

export const linkedName = (name: string, { kind, target }: Stat, quote: (text: string) => string): string =>
  kind === "symlink" ? `${quote(name)} -> ${quote(target!)}` : quote(name);

const quoted = ({ env }: Context, text: string): string =>
  quoteInStyle(text, QUOTING_STYLES.find((style) => style === env.get("QUOTING_STYLE")) ?? "shell-escape-always");

export function formatValue({ meter }: Context, directive: Directive, value: Value): string {
  if (value === undefined) return "?";
  if (typeof value === "string") return formatString(directive, value, meter);
  if (typeof value === "number") return formatInteger({ ...directive, conversion: "u" }, value, meter);
  if ("base" in value) return formatInteger({ ...directive, conversion: value.base }, value.number, meter);
  const { seconds, nanoseconds } = instantOf(value.milliseconds);
  const decimals = /\..$/.test(directive.source) ? 9 : (directive.precision ?? 0);
  if (decimals === 0) return formatInteger({ ...directive, conversion: "d", precision: undefined }, seconds, meter);
  meter.admit(decimals);
  return pad(
    directive,
    `${seconds}.${`${nanoseconds}`.padStart(9, "0").slice(0, decimals).padEnd(decimals, "0")}`,
    meter,
  );
}
