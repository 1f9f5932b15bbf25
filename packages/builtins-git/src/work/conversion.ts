// How a file of the work tree differs from its blob: in its line ends, by core.autocrlf and the attributes text and eol.
import { mapPieces, type Task } from "@sandshell/bashkit-base";
import { unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isBinary } from "../text.ts";
import { Attributes } from "./attributes.ts";

interface LineEnds {
  /** Only if the file looks like text. */
  readonly isGuessed: boolean;
  readonly checksOutCrlf: boolean;
}

export class Conversion {
  readonly attributes: Attributes;
  private readonly autocrlf: boolean | "input";

  constructor(private readonly repo: Repository) {
    this.attributes = new Attributes(repo);
    this.autocrlf = repo.config.get("core.autocrlf") === "input" ? "input" : repo.config.flag("core.autocrlf") === true;
  }

  *toBlob(path: string, contents: string): Task<string> {
    const ends = yield* this.lineEndsOf(path);
    if (!ends || !contents.includes("\r\n")) return contents;
    if (ends.isGuessed && (isBinary(contents) || /\r(?!\n)/.test(contents) || (yield* this.isStagedWithCrlf(path))))
      return contents;
    // With each CRLF found by its CR, a piece may end between the two.
    let at = 0;
    return yield* mapPieces(this.repo.meter, contents, (piece) => {
      at += piece.length;
      return (contents[at] === "\n" ? piece.replace(/\r$/, "") : piece).replaceAll("\r\n", "\n");
    });
  }

  *toFile(path: string, blob: string): Task<string> {
    const ends = yield* this.lineEndsOf(path);
    if (!ends?.checksOutCrlf || (ends.isGuessed && (isBinary(blob) || blob.includes("\r")))) return blob;
    let at = 0;
    return yield* mapPieces(this.repo.meter, blob, (piece) => {
      const converted = piece.replace(/\r?\n/g, "\r\n");
      const followsCr = blob[at - 1] === "\r" && piece[0] === "\n";
      at += piece.length;
      return followsCr ? converted.slice(1) : converted;
    });
  }

  /** What git says on storing a file that would come back with other line ends. */
  *warningFor(path: string, contents: string, blob: string): Task<string | undefined> {
    const ends = yield* this.lineEndsOf(path);
    if (!ends || this.repo.config.get("core.safecrlf") === "false" || (yield* this.toFile(path, blob)) === contents)
      return undefined;
    const change = ends.checksOutCrlf ? "LF will be replaced by CRLF" : "CRLF will be replaced by LF";
    return `warning: in the working copy of '${path}', ${change} the next time Git touches it\n`;
  }

  private *isStagedWithCrlf(path: string): Task<boolean> {
    const entry = (yield* this.repo.index()).entries.get(path);
    return entry !== undefined && (yield* this.repo.objects.blob(entry.id)).includes("\r\n");
  }

  private *lineEndsOf(path: string): Task<LineEnds | undefined> {
    const { autocrlf, repo } = this;
    const values = yield* this.attributes.of(path);
    const [text, eol, filter] = [values.get("text"), values.get("eol"), values.get("filter")];
    if (typeof filter === "string" && repo.config.subsections("filter").includes(filter))
      throw unsupported(`${path}: the filter '${filter}'`);
    for (const name of ["ident", "working-tree-encoding"])
      if (values.get(name)) throw unsupported(`${path}: the attribute '${name}'`);
    if (text === false || !(text || eol || autocrlf)) return undefined;
    const usesCrlf = autocrlf === true || (!autocrlf && repo.config.get("core.eol") === "crlf");
    return { isGuessed: text === "auto" || !(text || eol), checksOutCrlf: eol ? eol === "crlf" : usesCrlf };
  }
}
