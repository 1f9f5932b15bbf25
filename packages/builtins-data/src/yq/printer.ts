import type { Meter, Task } from "@sandshell/bashkit-base";
import { writeCsv } from "./formats/csv.ts";
import type { Format } from "./formats/index.ts";
import { writeJson } from "./formats/json.ts";
import { writeProperties } from "./formats/properties.ts";
import { writeToml } from "./formats/toml.ts";
import { type Document, type Node, nodeAt, typeOfPlain } from "./node.ts";
import { readYaml } from "./yaml/read.ts";
import { exploded, prettified, type Restyler } from "./yaml/restyle.ts";
import { YamlWriter } from "./yaml/write.ts";

export interface Layout {
  readonly format: Format;
  readonly indent: number;
  readonly unwrapsScalars: boolean;
  readonly separatesDocuments: boolean;
  readonly pretty: boolean;
  readonly explodes: boolean;
  readonly csvSeparator: string;
}

export interface Result {
  /** Which document it came from. */
  readonly number: number;
  readonly document: Document | undefined;
  /** Where in that document, if that is known. */
  readonly path: readonly unknown[] | null;
  readonly json: string;
}

/** Turns jq's results into text. */
export class Printer {
  private lastNumber: number | undefined;

  constructor(
    private readonly layout: Layout,
    private readonly restyler: Restyler,
    private readonly meter: Meter,
  ) {}

  *print(result: Result): Task<string> {
    const { format, indent, unwrapsScalars, csvSeparator } = this.layout;
    const { json } = result;
    if (format === "json")
      return unwrapsScalars && json[0] === '"' ? `${JSON.parse(json)}\n` : writeJson(json, indent, this.meter);
    const node = "[{".includes(json[0]!) ? (yield* readYaml(json, this.meter, false))[0]!.root : scalarOf(json);
    const old = result.document && result.path ? nodeAt(result.document.root, result.path, this.meter) : undefined;
    if (format !== "yaml") {
      // An empty cell or a date is spelt as it was read.
      const spelt = exploded(this.restyler.restyle(node, old), this.meter);
      if (format === "toml") return writeToml(spelt);
      return format === "props" ? writeProperties(spelt) : writeCsv(spelt, format === "tsv" ? "\t" : csvSeparator);
    }
    const text = this.yamlOf(node, old, result);
    const isNewDocument = this.lastNumber !== undefined && this.lastNumber !== result.number;
    this.lastNumber = result.number;
    if (!this.layout.separatesDocuments) return text.replace(/^---\n/, "");
    return isNewDocument && !/^---\n/.test(text) ? `---\n${text}` : text;
  }

  private yamlOf(fresh: Node, old: Node | undefined, { document, path }: Result): string {
    const { indent, unwrapsScalars, pretty, explodes } = this.layout;
    if (fresh.kind === "scalar" && unwrapsScalars && !old) return `${fresh.text}\n`;
    const node = this.restyler.restyle(fresh, old && explodes ? exploded(old, this.meter) : old);
    const isWhole = old !== undefined && path!.length === 0;
    const text =
      node.kind === "scalar" && unwrapsScalars
        ? `${node.text}\n`
        : new YamlWriter(indent < 2 ? 4 : indent, isWhole, this.meter).write(pretty ? prettified(node) : node);
    return isWhole ? document!.header + text + document!.footer : text;
  }
}

function scalarOf(json: string): Node {
  return json[0] === '"'
    ? { kind: "scalar", type: "str", text: JSON.parse(json) }
    : { kind: "scalar", type: typeOfPlain(json), text: json };
}
