import { escapeRegex } from "@sandshell/bashkit-base";
import type { Reference } from "./array.ts";
import { BLANKS, parseWidths, type Splitter, splitterFor } from "./fields.ts";
import type { Runtime } from "./runtime.ts";
import { isTrue, type Scalar } from "./values.ts";
import { DEFAULT_NUMBER_FORMAT, Slot } from "./variables.ts";

type SplitBy = "FS" | "FPAT" | "FIELDWIDTHS";

const WATCHED = new Set(
  (["CONVFMT", "FIELDWIDTHS", "FPAT", "FS", "IGNORECASE", "NF", "OFMT", "OFS", "ORS", "RS", "SUBSEP"] as const).map(
    (name) => Slot[name],
  ),
);

/** Whether assigning to a global has an effect beyond its value. */
export const isWatched = (slot: number): boolean => WATCHED.has(slot);

export function globalReference(awk: Runtime, slot: number): Reference {
  return isWatched(slot) ? new WatchedVariable(awk, slot) : awk.globals[slot]!;
}

class WatchedVariable implements Reference {
  constructor(
    private readonly awk: Runtime,
    private readonly slot: number,
  ) {}

  read(): Scalar {
    return this.slot === Slot.NF ? this.awk.record.fieldCount() : this.awk.globals[this.slot]!.read();
  }

  write(value: Scalar): void {
    this.awk.set(this.slot, value);
    this.awk.settings.apply(this.slot, value);
  }
}

/** What the built-in variables ask for, in the form that the hot paths want. */
export class Settings {
  conversionFormat = DEFAULT_NUMBER_FORMAT;
  outputFormat = DEFAULT_NUMBER_FORMAT;
  outputFieldSeparator = " ";
  outputRecordSeparator = "\n";
  subscriptSeparator = "\x1c";
  recordSeparator = "\n";
  ignoreCase = false;
  /** For the records to come: the current one keeps its own. */
  splitter: Splitter = BLANKS;
  /** The last of them to be assigned. */
  private splitBy: SplitBy = "FS";

  constructor(private readonly awk: Runtime) {}

  apply(slot: number, value: Scalar): void {
    const { awk } = this;
    const text = awk.text(value);
    if (slot === Slot.NF) awk.record.setFieldCount(awk.number(value));
    else if (slot === Slot.CONVFMT) this.conversionFormat = text;
    else if (slot === Slot.OFMT) this.outputFormat = text;
    else if (slot === Slot.ORS) this.outputRecordSeparator = text;
    else if (slot === Slot.SUBSEP) this.subscriptSeparator = text;
    else if (slot === Slot.OFS) {
      // A record whose fields were changed keeps the separator of that time.
      awk.record.text(0);
      this.outputFieldSeparator = text;
    } else {
      if (slot === Slot.RS) this.recordSeparator = text;
      else if (slot === Slot.IGNORECASE) this.ignoreCase = isTrue(value);
      else this.splitBy = slot === Slot.FS ? "FS" : slot === Slot.FPAT ? "FPAT" : "FIELDWIDTHS";
      this.splitter = this.chooseSplitter();
      awk.builtInArray("PROCINFO")?.set("FS", this.splitBy);
    }
  }

  private chooseSplitter(): Splitter {
    const { awk, splitBy } = this;
    const value = awk.globals[Slot[splitBy]]!.read();
    if (splitBy === "FPAT") return { kind: "contents", regex: awk.regex(value) };
    if (splitBy === "FIELDWIDTHS") return parseWidths(awk, awk.text(value));
    const splitter = splitterFor(awk, awk.separator(value));
    if (splitter.kind !== "byte" || this.recordSeparator !== "") return splitter;
    // In a paragraph, a newline separates fields too.
    return { kind: "separator", regex: awk.regex(`${escapeRegex(splitter.byte)}|\n`) };
  }
}
