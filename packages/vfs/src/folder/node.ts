import type { NodeStyleFs } from "./node-style-fs.ts";

/** `node:fs`, where the runtime has it. It is not imported, so a bundle for browsers needs no stand-in. */
export const nodeFs = (): NodeStyleFs | undefined => globalThis.process?.getBuiltinModule?.("node:fs");

export const isWindows = (): boolean => globalThis.process?.platform === "win32";
