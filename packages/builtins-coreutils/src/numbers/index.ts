export { expr } from "./expr.ts";
export { seq } from "./seq/seq.ts";
