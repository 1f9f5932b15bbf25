import type { Extension } from "@sandshell/bashkit-core";
import { jq } from "./jq/jq.ts";

/** Commands for structured data. */
export const data: Extension = { name: "data", builtins: [jq] };
