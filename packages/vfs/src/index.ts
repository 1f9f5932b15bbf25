export * from "./backend.ts";
export * from "./errors.ts";
export * from "./files.ts";
export * from "./fixed-backend.ts";
export { MemoryBackend } from "./memory/memory-backend.ts";
export * from "./mounts.ts";
export * from "./paths.ts";
export { EXECUTE, type Place, pathOf, permits, READ, WRITE } from "./resolve.ts";
export * from "./stat.ts";
