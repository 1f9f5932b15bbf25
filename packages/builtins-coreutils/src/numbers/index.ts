export { seq } from "./seq/seq.ts";
