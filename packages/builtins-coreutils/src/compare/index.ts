export { comm } from "./comm.ts";
