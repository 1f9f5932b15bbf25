import type * as Fs from "node:fs";

/** `node:fs`, where the runtime has it. It is not imported, so a bundle for browsers needs no stand-in. */
export const nodeFs = (): typeof Fs | undefined => globalThis.process?.getBuiltinModule?.("node:fs");

export const isWindows = (): boolean => globalThis.process?.platform === "win32";
