export { bc } from "./bc/bc.ts";
export { expr } from "./expr.ts";
export { factor } from "./factor.ts";
export { numfmt } from "./numfmt/numfmt.ts";
export { seq } from "./seq/seq.ts";
