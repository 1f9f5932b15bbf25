import { type Task, trim } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { FolderRules, folderOf } from "./folder-rules.ts";

/** True for `name`, false for `-name`, and the text for `name=text`. */
export type AttributeValues = ReadonlyMap<string, string | boolean | undefined>;

const wordsOf = (line: string): string[] => trim(line).split(/[ \t]+/);

/** What .gitattributes says. */
export class Attributes {
  readonly rules: FolderRules;

  constructor(repo: Repository) {
    this.rules = new FolderRules(repo, ".gitattributes", [repo.path("info/attributes")], (line) => wordsOf(line)[0]!);
  }

  *of(path: string): Task<AttributeValues> {
    const values = new Map<string, string | boolean | undefined>();
    for (const { glob, depth, text } of yield* this.rules.within(folderOf(path))) {
      if (!(yield* glob.verdict(path.split("/").slice(depth), false))) continue;
      const words = wordsOf(text).slice(1);
      for (const word of words.flatMap((it) => (it === "binary" ? ["-diff", "-merge", "-text"] : it)).reverse()) {
        const [, sign, name, value] = /^([-!]?)([^=]*)(?:=(.*))?/.exec(word)!;
        if (!values.has(name!)) values.set(name!, sign === "!" ? undefined : (value ?? sign === ""));
      }
    }
    return values;
  }
}
