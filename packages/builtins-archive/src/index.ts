import type { Extension } from "@sandshell/bashkit-core";
import * as commands from "./commands.ts";

export * from "./commands.ts";
export { crc32 } from "./deflate/crc32.ts";
export { deflate, inflate } from "./deflate/deflate.ts";
export { decodeGzip, encodeGzip } from "./deflate/gzip.ts";
export { CorruptData, type Sink, type Source, TextSink, textSource } from "./streams.ts";

/** tar, zip and the compressors. Each command is also exported by itself. */
export const archive: Extension = { name: "archive", builtins: /* @__PURE__ */ Object.values(commands) };
