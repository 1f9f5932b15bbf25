export { file } from "./file/file.ts";
export { egrep, fgrep, grep } from "./grep/grep.ts";
export { rg } from "./rg/rg.ts";
