export { cat } from "./cat.ts";
