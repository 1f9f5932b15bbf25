export * from "./awk/awk.ts";
export * from "./bytes/index.ts";
export * from "./compare/index.ts";
export * from "./files/index.ts";
export * from "./numbers/index.ts";
export * from "./search/index.ts";
export { sed } from "./sed/sed.ts";
export * from "./system/index.ts";
export * from "./text/index.ts";
