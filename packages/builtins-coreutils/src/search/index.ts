export { file } from "./file/file.ts";
export { find } from "./find/find.ts";
export { egrep, fgrep, grep } from "./grep/grep.ts";
export { rg } from "./rg/rg.ts";
export { tree } from "./tree/tree.ts";
export { which } from "./which.ts";
export { xargs } from "./xargs/xargs.ts";
