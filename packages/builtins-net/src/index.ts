import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export type { Body } from "./body.ts";
export * from "./commands.ts";
export { Exchange, exchanging, type Request } from "./exchange.ts";
export { type Fault, NetworkError } from "./network-error.ts";
export { addressesOf } from "./policy/addresses.ts";
export { fetchTransport } from "./transport/fetch.ts";
export { nodeTransport, pinnedLookup } from "./transport/node.ts";

/** curl, wget and http. They reach only what the option `network` allows. */
export const net: Extension = { name: "net", builtins: /* @__PURE__ */ Object.values(commands) };
