import type { Environment } from "@sandshell/bashkit-core";

/**
 * What can be coloured, by its name in `GREP_COLORS`: a match in a selected or a context line, the rest of such a line,
 * a file's name, a line number, a byte offset and a separator.
 */
export type Part = "ms" | "mc" | "sl" | "cx" | "fn" | "ln" | "bn" | "se";

const DEFAULTS = "ms=01;31:mc=01;31:fn=35:ln=32:bn=32:se=36";

export class Palette {
  private readonly codes = new Map<string, string>();
  private readonly erase: string;

  constructor(env: Environment, invert: boolean) {
    const { codes } = this;
    const legacy = env.get("GREP_COLOR");
    for (const setting of `${DEFAULTS}:${legacy ? `mt=${legacy}:` : ""}${env.get("GREP_COLORS") ?? ""}`.split(
      ":",
      256,
    )) {
      const [name = "", code = ""] = setting.split("=", 2);
      if (!/^[0-9;]*$/.test(code)) break;
      for (const part of name === "mt" ? ["ms", "mc"] : [name]) codes.set(part, code);
    }
    if (invert && codes.has("rv")) {
      const selected = codes.get("sl") ?? "";
      codes.set("sl", codes.get("cx") ?? "").set("cx", selected);
    }
    this.erase = codes.has("ne") ? "" : "\x1b[K";
  }

  has(part: Part): boolean {
    return Boolean(this.codes.get(part));
  }

  /** Turns a colour on, and leaves it on. */
  start(part: Part): string {
    return this.has(part) ? `\x1b[${this.codes.get(part)}m${this.erase}` : "";
  }

  paint(part: Part, text: string): string {
    return this.has(part) && text !== "" ? `${this.start(part)}${text}\x1b[m${this.erase}` : text;
  }
}
