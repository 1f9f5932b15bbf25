import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export * from "./commands.ts";

/** GNU coreutils and their neighbours. Each command is also exported by itself. */
export const coreutils: Extension = { name: "coreutils", builtins: /* @__PURE__ */ Object.values(commands) };
