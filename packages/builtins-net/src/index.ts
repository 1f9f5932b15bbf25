import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export * from "./commands.ts";
export { type Body, Exchange, exchanging, type Request } from "./exchange.ts";
export { type Fault, NetworkError } from "./network-error.ts";
export { fetchTransport } from "./transport/fetch.ts";

/** curl, wget and http. They reach only what the option `network` allows. */
export const net: Extension = { name: "net", builtins: /* @__PURE__ */ Object.values(commands) };
