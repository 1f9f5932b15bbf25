// What a runtime's worker module imports.
export type { Errno, OpenOptions, Stat } from "@sandshell/bashkit-vfs";
export { CallError, Guest, type Remote, type System } from "./guest.ts";
export { serve } from "./node/serve.ts";
export { POLL } from "./poll-events.ts";
