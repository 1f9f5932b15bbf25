// The realm: the part of Node that we rebuild inside QuickJS. It loads once, at build time, and may ask nothing then.
import "./globals/install.ts";

export { start } from "./main.ts";
export { loadImport, resolveImport } from "./modules/esm.ts";
export { trackRejection } from "./rejections.ts";
