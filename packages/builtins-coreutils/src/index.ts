import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export * from "./commands.ts";
export { Editor } from "./compare/patch/editor.ts";
export { contextOf, type Hunk, interleave, reversed as reversedHunk } from "./compare/patch/hunk.ts";
export { readGitNames, readNamedFile, readWholeName } from "./compare/patch/names.ts";
export { readHunk } from "./compare/patch/read-hunk.ts";
export { Source as PatchSource } from "./compare/patch/source.ts";
export { type Line, type LineFinder, LineSearch } from "./search/lines/line-search.ts";
export { eachMatch } from "./search/lines/matches.ts";
export { Rules as IgnoreRules } from "./search/rg/rules.ts";

/** GNU coreutils and their neighbours. Each command is also exported by itself. */
export const coreutils: Extension = { name: "coreutils", builtins: /* @__PURE__ */ Object.values(commands) };
