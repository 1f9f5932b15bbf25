import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export * from "./commands.ts";

/** Commands for structured data. Each is also exported by itself. */
export const data: Extension = { name: "data", builtins: /* @__PURE__ */ Object.values(commands) };
