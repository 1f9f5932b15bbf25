export { od } from "./od/od.ts";
