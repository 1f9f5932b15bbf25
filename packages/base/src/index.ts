export { TextCache } from "./cache.ts";
export { Failure } from "./failure.ts";
export * from "./meter.ts";
export * from "./task.ts";
export * from "./text/ascii.ts";
export * from "./text/bytes.ts";
export * from "./text/case.ts";
export * from "./text/utf8.ts";
