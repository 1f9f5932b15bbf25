import { decodeEscapes, toLowerCase } from "@sandshell/bashkit-base";
import type { Environment } from "@sandshell/bashkit-core";
import type { Stat } from "@sandshell/bashkit-vfs";

const STANDARD = "di=01;34:ln=01;36:pi=33:cd=01;33:ex=01;32:su=37;41:sg=30;43:st=37;44:ow=34;42:tw=30;42";
const COLOUR_TERMINALS = /color|direct|^(ansi|cygwin|gnome|konsole|linux|putty|rxvt|screen|st$|tmux|vt100|xterm)/;
const RESET = "\x1b[0m";

/** For each kind, the keys of `LS_COLORS` that may apply, most telling first, with the mode bits that each needs. */
const KEYS: Readonly<Record<Stat["kind"], Readonly<Record<string, number>>>> = {
  file: { su: 0o4000, sg: 0o2000, ex: 0o100 },
  directory: { tw: 0o1002, ow: 0o002, st: 0o1000, di: 0 },
  symlink: { ln: 0 },
  fifo: { pi: 0 },
  device: { cd: 0 },
};

/** The colours that `LS_COLORS` gives to names. */
export class Palette {
  private readonly colours = new Map<string, string>();
  private isUsed = false;

  private constructor(definitions: string) {
    for (const [, key = "", colour = ""] of `${STANDARD}:${definitions}`.matchAll(/(?<=^|:)([^:=]+)=([^:]*)/g))
      this.colours.set(toLowerCase(key, true), /^0*$/.test(colour) ? "" : decodeEscapes(colour, "ansi-c").text);
  }

  /** Undefined if nothing says that colours can be shown. */
  static from(env: Environment): Palette | undefined {
    const definitions = env.get("LS_COLORS") ?? "";
    const isWanted = definitions || env.get("COLORTERM") || COLOUR_TERMINALS.test(env.get("TERM") ?? "");
    return isWanted ? new Palette(definitions) : undefined;
  }

  /** `stat` is undefined for a file that is missing. */
  paint(text: string, name: string, stat: Stat | undefined, isDangling: boolean): string {
    const { colours } = this;
    const colour = stat
      ? (isDangling && colours.get("or")) || this.colourOf(name, stat)
      : colours.get("mi") || colours.get("or");
    return colour ? `\x1b[${colour}m${text}${RESET}` : text;
  }

  /** The first colour of all is preceded by a reset. */
  begin(output: string): string {
    if (this.isUsed || !output.includes("\x1b[")) return output;
    this.isUsed = true;
    return output.replace("\x1b[", `${RESET}\x1b[`);
  }

  private colourOf(name: string, { kind, mode }: Stat): string | undefined {
    const { colours } = this;
    for (const [key, bits] of Object.entries(KEYS[kind]))
      if ((mode & bits) === bits && colours.get(key)) return colours.get(key);
    if (kind !== "file") return undefined;
    const lower = toLowerCase(name, true);
    for (let at = 0; at < lower.length; at++)
      if (colours.has(`*${lower.slice(at)}`)) return colours.get(`*${lower.slice(at)}`);
    return colours.get("fi");
  }
}
