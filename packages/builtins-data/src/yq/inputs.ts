// Everything that an evaluation reads: its files, and what `env` and `load` ask for.
import { Failure, finish, fromUnicode, type Task, toLowerCase, toUnicode } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { SystemError } from "@sandshell/bashkit-vfs";
import { evaluate } from "./evaluate.ts";
import type { Outside } from "./filter/translate.ts";
import { decode, type Format, readDocuments } from "./formats/index.ts";
import { type Document, jsonOf, type Node } from "./node.ts";
import { readYaml } from "./yaml/read.ts";

const EMPTY: Node = { kind: "scalar", type: "null", text: "", style: "plain" };

export class Inputs implements Outside {
  /** Undefined for JSON, which has no looks to keep. */
  readonly documents: (Document | undefined)[] = [];
  /** The roots of all that was read as YAML. */
  readonly roots: Node[] = [];
  /** Whether writing a file back would lose its comments. */
  hasUnkeptComments = false;
  private readonly rows: string[] = [];
  private readonly wanted: { readonly path: string; readonly asText: boolean }[] = [];

  constructor(private readonly ctx: Context) {}

  env(name: string, asText: boolean): string {
    const value = this.ctx.env.get(fromUnicode(name));
    if (asText) return JSON.stringify(toUnicode(value ?? ""));
    if (!value) throw new Failure(`value for env variable '${name}' not provided in env()`);
    return jsonOf(finish(readYaml(toUnicode(value), this.ctx.meter))[0]?.root ?? EMPTY, this.ctx.meter);
  }

  load(path: string, asText: boolean): string {
    return `$loaded[${this.wanted.push({ path: fromUnicode(path), asText }) - 1}]`;
  }

  addNull(): void {
    this.add(0, 0, "", "null", undefined);
  }

  *addFile(name: string, fileIndex: number, format: Format, csvSeparator: string): Task<void> {
    const { meter } = this.ctx;
    try {
      const text = decode(yield* this.read(name));
      if (format === "json") {
        for (const [index, json] of (yield* splitJson(this.ctx, text)).entries())
          this.add(fileIndex, index, name, json, undefined);
        return;
      }
      this.hasUnkeptComments ||= (format === "toml" || format === "props") && /^[ \t]*#| #[^"']*$/m.test(text);
      const documents = yield* readDocuments(text, format, csvSeparator, meter);
      if (documents.length === 0) documents.push({ root: EMPTY, header: text, footer: "" });
      for (const [index, document] of documents.entries())
        this.add(fileIndex, index, name, jsonOf(document.root, meter), document);
      if (format === "yaml") for (const { root } of documents) this.roots.push(root);
    } catch (thrown) {
      throw thrown instanceof Failure && !(thrown instanceof Unreadable)
        ? new Failure(`bad file '${toUnicode(name)}': ${thrown.message}`)
        : thrown;
    }
  }

  /** `[$documents, $loaded]`, in bytes. */
  *json(): Task<string> {
    const { meter } = this.ctx;
    const loaded: string[] = [];
    for (const { path, asText } of this.wanted) {
      const text = decode(yield* this.read(path));
      const roots = asText ? [] : (yield* readYaml(text, meter)).map(({ root }) => root);
      const values = roots.map((root) => jsonOf(root, meter));
      this.roots.push(...roots.slice(0, 1));
      loaded.push(asText ? JSON.stringify(text) : values.length > 1 ? `[${values.join(",")}]` : (values[0] ?? "null"));
    }
    return fromUnicode(`[[${this.rows.join(",")}],[${loaded.join(",")}]]`);
  }

  private add(fileIndex: number, index: number, name: string, json: string, document: Document | undefined): void {
    this.rows.push(`[${this.rows.length},${fileIndex},${index},${JSON.stringify(toUnicode(name))},${json}]`);
    this.documents.push(document);
  }

  private *read(name: string): Task<string> {
    try {
      return yield* this.ctx.readFile(name);
    } catch (thrown) {
      throw thrown instanceof SystemError
        ? new Unreadable(`open ${toUnicode(name)}: ${toLowerCase(thrown.message)}`)
        : thrown;
    }
  }
}

class Unreadable extends Failure {}

/** A file may hold several JSON values. jq checks them, and puts each on a line. */
function* splitJson(ctx: Context, text: string): Task<string[]> {
  return (yield* evaluate(ctx, ".", fromUnicode(text))).map(toUnicode);
}
