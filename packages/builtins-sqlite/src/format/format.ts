/** In the order in which `.mode` tries a prefix, with the separators that each sets. */
export const MODES = {
  line: { rowSeparator: "\n" },
  column: { rowSeparator: "\n" },
  list: { separator: "|", rowSeparator: "\n" },
  html: {},
  tcl: { separator: " ", rowSeparator: "\n" },
  csv: { separator: ",", rowSeparator: "\r\n" },
  tabs: { separator: "\t", mode: "list" },
  insert: {},
  quote: { separator: ",", rowSeparator: "\n" },
  ascii: { separator: "\x1f", rowSeparator: "\x1e" },
  markdown: {},
  table: {},
  box: {},
  json: {},
} as const;

export type Mode = Exclude<keyof typeof MODES, "tabs">;
export type GridMode = "column" | "markdown" | "table" | "box";

export const isGrid = (mode: Mode): mode is GridMode => ["column", "markdown", "table", "box"].includes(mode);

/** How rows are printed. */
export class Format {
  mode: Mode = "list";
  /** Undefined until the user has chosen. */
  headers: boolean | undefined;
  separator = "|";
  rowSeparator = "\n";
  nullValue = "";
  /** For `insert`. */
  table = "table";
  /** Whether `insert` leaves line ends as they are. */
  rawNewlines = false;
  /** For the grids. A negative width aligns to the right, and a `wrap` of 0 is none. */
  widths: readonly number[] = [];
  grid = { wrap: 0, atWords: false, quoted: false };

  choose(name: keyof typeof MODES): void {
    Object.assign(this, { mode: name }, MODES[name]);
  }

  /** A flag sets less than the `.mode` of the same name: `-csv` leaves rows ending in LF. */
  applyFlag(name: string, value: string): void {
    if (name === "header" || name === "noheader") this.headers = name === "header";
    else if (name === "separator") this.separator = value;
    else if (name === "newline") this.rowSeparator = value;
    else if (name === "nullvalue") this.nullValue = value;
    else if (name === "csv") Object.assign(this, { mode: name, separator: "," });
    else if (name === "tabs" || name === "quote" || name === "ascii") this.choose(name);
    else if (name in MODES) this.mode = name as Mode;
  }

  describeMode(): string {
    const { wrap, atWords, quoted } = this.grid;
    if (!isGrid(this.mode)) return this.mode;
    return `${this.mode} --wrap ${wrap} --wordwrap ${atWords ? "on" : "off"} --${quoted ? "" : "no"}quote`;
  }
}
