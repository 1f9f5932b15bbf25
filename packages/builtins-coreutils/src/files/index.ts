export { rmdir } from "./rmdir.ts";
